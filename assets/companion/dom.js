// Building elements. Words only ever go in as text, so no name can become markup.

export const DOUBLE_TAP_MS = 400;

const drawn = new WeakMap();
const arrivals = new WeakMap();

export const byId = (id) => document.getElementById(id);

/** `make("p.note", { title }, "words", child)`. Keys of `css` are style properties, and of `is` are classes. */
export function make(what, { css = {}, is = {}, ...properties } = {}, ...children) {
  const [tag, ...classes] = what.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes, ...Object.keys(is).filter((name) => is[name]));
  for (const [name, value] of Object.entries(css)) {
    if (value !== "") element.style.setProperty(name, value);
  }
  for (const [name, value] of Object.entries(properties)) {
    if (name === "role" || name.startsWith("aria-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.textContent = "";
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** Only if its data has changed, so that a half-made choice outlives other people's moves. */
export function redraw(element, data, draw) {
  const text = JSON.stringify(data);
  const changed = drawn.get(element) !== text;
  drawn.set(element, text);
  if (changed) fill(element, draw());
  return changed;
}

export const text = (what, words) => (words ? make(what, {}, words) : null);

export const picture = (what, src) => make(`img${what}`, { src, alt: "", draggable: false });

export const button = (what, onclick, ...children) =>
  make(`button${what}`, { type: "button", onclick }, children);

export function press(element, pressed) {
  element.setAttribute("aria-pressed", String(pressed));
  return element;
}

/** So that the second half of a double tap never lands on what the first half brought up. */
export function holdOffTaps(element) {
  element.classList.add("arriving");
  clearTimeout(arrivals.get(element));
  arrivals.set(
    element,
    setTimeout(() => element.classList.remove("arriving"), DOUBLE_TAP_MS),
  );
}

export function grouped(items) {
  const groups = new Map();
  for (const item of items) groups.set(item.group, [...(groups.get(item.group) || []), item]);
  return [...groups];
}
