// Betting against rivals, and against the House.

import { coins, GP, SP } from "./coins.js";
import { button, fill, make, picture, press, text } from "./dom.js";

const USUAL_CHIPS = [SP, GP, 5 * GP, 25 * GP];

export function bet(question, reply) {
  const decide = (answer) => reply({ type: "decide", answer });
  const holder = make(".stack");
  const raise = button(
    "",
    () => fill(holder, raising(question, decide, offer)),
    question.owed ? "Raise…" : "Bet…",
  );
  raise.disabled = !question.raises;

  function offer() {
    return fill(
      holder,
      make(
        ".buttons",
        {},
        button("", () => decide("fold"), "Fold"),
        raise,
      ),
      button(".main", () => decide(question.call), question.call_label),
    );
  }

  return offer();
}

function raising({ owed, purse, chip, raises: [least, most, step] }, decide, back) {
  let total = 0;
  const amount = make("output");
  const confirm = button(".main", () => decide(total));
  const slider = make("input", { type: "range", min: least, max: most, step, "aria-label": "How much" });
  const stride = Math.max(step, Math.round(chip / step) * step);
  const grain = most - least >= 4 * chip ? stride : step;

  function set(wanted) {
    total = Math.min(most, least + Math.max(0, Math.round((wanted - least) / step)) * step);
    slider.value = total;
    fill(amount, picture("", "/pictures/coin"), coins(total - owed));
    fill(
      confirm,
      total === purse ? `All in, ${coins(total)}` : `${owed ? "Raise" : "Bet"} ${coins(total - owed)}`,
    );
  }

  slider.oninput = () => {
    const slid = Number(slider.value);
    set(slid === most ? most : owed + Math.round((slid - owed) / grain) * grain);
  };
  set(owed + chip);
  return [
    make(
      ".stepper",
      {},
      button("", () => set(total - stride), "−"),
      amount,
      button("", () => set(total + stride), "+"),
    ),
    slider,
    owed > 0 && text("p.hint", `On top of the ${coins(owed)} to call.`),
    make(".buttons.lopsided", {}, button("", back, "Back"), confirm),
  ];
}

export function wager({ spots, purse, chip: usual, last }, reply) {
  let bets = {};
  let chip = usual || GP;
  const sum = (placed) => Object.values(placed).reduce((total, copper) => total + copper, 0);
  const again = sum(last) > 0 && sum(last) <= purse;
  const sizes = [...new Set([chip, ...USUAL_CHIPS])].sort((a, b) => a - b);
  const chips = sizes.map((size) => button(".chip", () => change(bets, size), coins(size)));
  const stakes = spots.map(() => make("b"));
  const squares = spots.map((spot, place) => {
    const add = () =>
      change({ ...bets, [spot.key]: (bets[spot.key] || 0) + Math.min(chip, purse - sum(bets)) });
    return button(
      ".spot",
      add,
      spot.picture && picture("", spot.picture),
      text("span", spot.label),
      stakes[place],
    );
  });
  const other = button("", () => change(sum(bets) ? {} : last));
  const confirm = button(".main", () => reply({ type: "decide", answer: bets }));

  function change(placed, size = chip) {
    [bets, chip] = [placed, size];
    chips.forEach((element, place) => press(element, sizes[place] === chip));
    spots.forEach(({ key }, place) => {
      fill(stakes[place], bets[key] && coins(bets[key]));
      press(squares[place], bets[key] > 0);
    });
    fill(other, again && !sum(bets) ? "As before" : "Clear").disabled = !(again || sum(bets));
    fill(confirm, sum(bets) ? `Bet ${coins(sum(bets))}` : "No bet");
  }

  change({});
  return [
    make(".scroll", {}, make(".cloth.spots", {}, squares)),
    make(".chips", { role: "group", "aria-label": "Each tap bets" }, chips),
    make(".buttons.lopsided", {}, other, confirm),
  ];
}
