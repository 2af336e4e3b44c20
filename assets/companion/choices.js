// Choosing an option, picking dice, and writing a line.

import { die } from "./dice.js";
import { button, fill, grouped, make, press, text } from "./dom.js";

/** A secret pick takes two taps: one to read about it, and one to seal it. */
export function choose({ options, groups, secret }, reply) {
  const decide = ({ key }) => reply({ type: "decide", answer: key });
  if (!secret || options.length === 1) {
    const main = (place) => (place === 0 && options.length <= 2 ? ".main" : "");
    const buttons = options.map((option, place) =>
      button(main(place), () => decide(option), option.label, text("small.gist", option.hint)),
    );
    return make(".buttons", {}, options.length === 2 ? buttons.reverse() : buttons);
  }
  const more = (option) => (option.hint === gist(option) ? "" : option.hint);
  const longest = Math.max(...options.map((option) => more(option).length));
  const hint = make(
    "p.hint.about",
    { hidden: !longest, is: { lengthy: longest > 90 } },
    "Tap one to see how it fares.",
  );
  const seal = make("button.main", { type: "button", disabled: true }, "Choose one");
  const tiles = new Map(options.map((option) => [option, tile(option, () => select(option))]));

  function select(chosen) {
    tiles.forEach((element, option) => press(element, option === chosen));
    fill(hint, more(chosen));
    Object.assign(fill(seal, `Seal it: ${chosen.label}`), { disabled: false, onclick: () => decide(chosen) });
  }

  const group = ([name, members]) =>
    make(
      ".group",
      { css: { "--colour": members[0].colour }, is: { named: name } },
      name && make("h3", {}, name, text("small", groups[name])),
      make(
        ".tiles",
        { is: { explained: members.some(gist) } },
        members.map((option) => tiles.get(option)),
      ),
    );
  return [make(".scroll", {}, grouped(options).map(group)), hint, seal];
}

/** A hint's first sentence, which needs no tap. A group's heading speaks for its members. */
const gist = ({ hint, group }) => (group ? "" : hint.split(". ")[0]);

function tile(option, select) {
  const words = [text("span", option.label), text("b", option.figure), text("small.gist", gist(option))];
  return press(button(".tile", select, words), false);
}

export function pick({ dice, counts, verb, advised }, reply) {
  let picked = advised;
  let touched = false;
  const confirm = button(".main", () => reply({ type: "decide", answer: picked }));
  const holders = dice.map((each) => button(".holder", () => toggle(each.id), die(each)));

  function toggle(id) {
    const kept = touched || picked.includes(id) ? picked : [];
    picked = kept.includes(id)
      ? kept.filter((other) => other !== id)
      : [...kept, id].slice(-Math.max(...counts));
    touched = true;
    refresh();
  }

  function refresh() {
    holders.forEach((holder, place) => press(holder, picked.includes(dice[place].id)));
    confirm.disabled = !counts.includes(picked.length);
    const wanted = Math.min(...counts.filter((count) => count > picked.length));
    fill(
      confirm,
      confirm.disabled ? `${verb} ${picked.length} of ${wanted}` : `${verb} ${picked.length || "none"}`,
    );
  }

  refresh();
  return [make(".cloth.dice", { is: { many: dice.length > 4 } }, holders), confirm];
}

export function write({ example }, reply) {
  const field = make("input", {
    type: "text",
    maxLength: 120,
    placeholder: example,
    "aria-label": "Your own words",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    reply({ type: "decide", answer: field.value.trim() || example });
  };
  return make("form.stack", { onsubmit }, field, make("button.main", { type: "submit" }, "Done"));
}
