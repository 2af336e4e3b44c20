// Whole copper pieces, as the game writes them.

export const [SP, GP] = [10, 100];

/** `1234` as `12 gp 3 sp 4 cp`. */
export function coins(copper) {
  const counts = { gp: Math.floor(copper / GP), sp: Math.floor((copper % GP) / SP), cp: copper % SP };
  const parts = Object.entries(counts).filter(([, count]) => count);
  return parts.map(([unit, count]) => `${count.toLocaleString("en")} ${unit}`).join(" ") || "0 gp";
}
