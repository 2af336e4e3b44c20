// Throwing on the big felt, and calling out real dice. A flick says which way and how hard, and never a number.

import { die } from "./dice.js";
import { button, fill, make, picture, press, text } from "./dom.js";

const FLICK_MS = 90;
const LEAST_PIXELS = 24;
const HARDEST_PIXELS_A_MS = 3;

export function flick({ dice, label }, reply) {
  const inHand = dice.length ? dice.map(die) : picture(".cup", "/pictures/cup");
  const hand = make(".dice.handful", { is: { many: dice.length > 3 } }, inHand);
  const pad = make(
    ".cloth.pad",
    {},
    make(".arrows", { "aria-hidden": true }, make("i"), make("i"), make("i")),
    hand,
    text("p", "Flick to throw"),
  );
  let trail = [];
  let grabbed = null;

  const spot = (event) => ({ x: event.clientX, y: event.clientY, at: event.timeStamp });
  const carry = (x, y) => (hand.style.transform = `translate(${x}px, ${y}px)`);

  pad.onpointerdown = (event) => {
    pad.setPointerCapture(event.pointerId);
    trail = [(grabbed = spot(event))];
    pad.classList.add("held");
  };
  pad.onpointermove = (event) => {
    if (!grabbed) return;
    trail.push(spot(event));
    while (trail.length > 2 && trail[1].at < event.timeStamp - FLICK_MS) trail.shift();
    carry(event.clientX - grabbed.x, event.clientY - grabbed.y);
  };
  pad.onpointercancel = () => {
    grabbed = null;
    pad.classList.remove("held");
    carry(0, 0);
  };
  pad.onpointerup = (event) => {
    const [start, end] = [grabbed, spot(event)];
    pad.onpointercancel();
    if (!start || Math.hypot(end.x - start.x, end.y - start.y) < LEAST_PIXELS) return;
    const thrown = gesture(trail[0], end, pad.getBoundingClientRect());
    pad.style.setProperty(
      "--away",
      `translate(${600 * thrown.direction[0]}px, ${600 * thrown.direction[1]}px)`,
    );
    reply({ type: "flick", ...thrown });
  };
  return [pad, button(".main", () => reply({ type: "flick" }), label)];
}

function gesture(from, to, box) {
  const share = (value) => Math.min(1, Math.max(0, value));
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return {
    across: share((to.x - box.left) / box.width),
    direction: length ? [(to.x - from.x) / length, (to.y - from.y) / length] : [0, -1],
    force: share(length / Math.max(8, to.at - from.at) / HARDEST_PIXELS_A_MS),
  };
}

export function faces({ dice }, reply) {
  const typed = {};
  const holders = dice.map((_, place) => button(".holder", () => turnTo(place)));
  const keys = make(".keypad");
  const confirm = button(".main", () => reply({ type: "faces", faces: typed }), "Use these");

  function turnTo(place) {
    const { id, sides } = dice[place];
    const key = (_, index) =>
      button(
        "",
        () => {
          typed[id] = index + 1;
          const next = dice.findIndex((each) => !typed[each.id]);
          turnTo(next < 0 ? place : next);
        },
        `${index + 1}`,
      );
    holders.forEach((holder, at) =>
      press(fill(holder, die({ ...dice[at], face: typed[dice[at].id] || 0 })), at === place),
    );
    fill(keys, Array.from({ length: sides }, key)).classList.toggle("few", sides <= 6);
    confirm.disabled = dice.some((each) => !typed[each.id]);
  }

  turnTo(0);
  return [
    make(
      ".scroll.stack",
      {},
      make(".cloth.dice.many", {}, holders),
      text("p.hint", "Tap what your own dice show."),
      keys,
    ),
    make(
      ".buttons.lopsided",
      {},
      button("", () => reply({ type: "flick" }), "On the felt"),
      confirm,
    ),
  ];
}
