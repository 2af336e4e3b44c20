// The page: it shows what the game sends, and sends back what is tapped. It decides nothing.

import { Actions } from "./actions.js";
import { Asking } from "./asking.js";
import { button, byId, fill, text } from "./dom.js";
import { showDoor } from "./door.js";
import { showDrawers } from "./drawers.js";
import { Line } from "./line.js";
import { showTable } from "./table.js";

const TOAST_MS = 6000;
const LOST = "Finding the table again. Your seat is safe.";

let toastTimer = 0;

const line = new Line(hear, report);
const actions = new Actions(send);
const asking = new Asking(send, actions);

function send(message) {
  const sent = line.send(message);
  if (sent) byId("toast").hidden = true;
  else toast("That did not reach the table. Try again in a moment.");
  return sent;
}

function hear(message) {
  if (message.type === "notice") {
    toast(message.text);
    tryAgain();
  } else if (message.type !== "pong") {
    byId("door").hidden = message.type !== "door";
    byId("room").hidden = message.type !== "page";
    if (message.type === "door") showDoor(message, send);
    showPage(message.type === "page" ? message : { you: null, actions: [] });
  }
}

function showPage(page) {
  document.body.className = page.role || "";
  showTable(page);
  actions.show(page);
  asking.show(page);
  showDrawers(page, send);
}

function report(state) {
  const banner = byId("offline");
  banner.hidden = state === "open";
  if (state === "open") tryAgain();
  else if (state === "lost") fill(banner, text("span", LOST));
  else
    fill(
      banner,
      text("span", state),
      button(".main", () => line.connect(), "Connect"),
    );
}

function tryAgain() {
  asking.unlock();
  actions.unlock();
}

function toast(words) {
  const element = fill(byId("toast"), words);
  const hide = () => (element.hidden = true);
  Object.assign(element, { hidden: false, onclick: hide });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hide, TOAST_MS);
}
