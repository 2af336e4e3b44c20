// Dice, cut from a sheet that the game painted. A plain numeral stands in until that has come.

import { make, text } from "./dom.js";

const sheets = new Map();

function whenLoaded(url, act) {
  if (!sheets.has(url)) sheets.set(url, Object.assign(new Image(), { src: url }));
  const sheet = sheets.get(url);
  if (sheet.complete && sheet.naturalWidth) return act();
  sheet.addEventListener("load", act, { once: true });
  sheet.addEventListener("error", () => sheets.delete(url), { once: true });
}

export function die({ sides, face, sheet, dropped, lit }) {
  const label = `d${sides}${face ? `, ${face}` : ""}${dropped ? ", dropped" : ""}`;
  const element = make(
    "span.die",
    { is: { dropped, lit }, role: "img", "aria-label": label },
    text("b", `${face || "?"}`),
  );
  whenLoaded(sheet, () => {
    element.classList.add("painted");
    element.style.setProperty("--sheet", `url("${sheet}")`);
    element.style.setProperty("--cells", sides + 1);
    element.style.setProperty("--place", face / sides);
  });
  return element;
}

export function row({ title, dice, worth }) {
  return make(
    ".row",
    { is: { many: dice.length > 4, crowd: dice.length > 8, worthy: worth } },
    text("h3", title),
    make(".dice", {}, dice.map(die)),
    text(worth.length > 28 ? "p.plaque.long" : "p.plaque", worth),
  );
}
