// Before the DM has let this device in: the names on offer, and then the wait.

import { button, byId, make, picture, redraw, text } from "./dom.js";

export function showDoor(door, send) {
  redraw(byId("door"), door, () => [
    make(".inn", {}, picture(".crest", "/pictures/icon"), text("h1", "Felt & Flagon")),
    door.asked ? waiting(door, send) : names(door, send),
  ]);
}

function names(door, send) {
  const join = (character) => () => send({ type: "join", character });
  const plate = ([id, name]) =>
    button(".name", join(id), make("i", { "aria-hidden": true }, [...name][0]), text("span", name));
  return make(
    ".porch",
    {},
    text("h2", "Who are you?"),
    door.names.length ? door.names.map(plate) : text("p.note", "This campaign has no player characters yet."),
    button(".quiet", join(null), "I am the DM"),
  );
}

function waiting(door, send) {
  return make(
    ".porch",
    {},
    text("h2", door.asked),
    text("p.note", "Tell the DM that your phone says"),
    make(".sign", {}, text("strong", door.sign)),
    text("p.note.breathing", "Waiting to be let in"),
    button(".quiet", () => send({ type: "leave" }), "That is not me"),
  );
}
