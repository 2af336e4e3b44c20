// The tabs along the foot, and the drawers that they open. On the DM's laptop, most are always open.

import { button, byId, make, picture, press, redraw, text } from "./dom.js";
import { note } from "./table.js";

const TABS = {
  player: [
    ["actions", "Do something", "sword"],
    ["log", "Log", "quill"],
    ["rules", "Rules", "book"],
  ],
  dm: [
    ["actions", "Rulings", "crown"],
    ["secrets", "Secrets", "seal"],
    ["log", "Log", "quill"],
    ["rules", "Rules", "book"],
  ],
};

let opened = "";

export function openDrawer(name) {
  opened = name;
  for (const drawer of document.querySelectorAll(".drawer"))
    drawer.classList.toggle("open", drawer.id === name);
  for (const tab of byId("tabs").children) press(tab, tab.name === name);
  if (name === "log") toTheEnd();
}

export function drawerHead(title) {
  const close = () => openDrawer("");
  return make(
    "header",
    {},
    text("h2", title),
    button(".quiet", close, "Close"),
    button(".main", close, "Your turn"),
  );
}

export function showDrawers({ role, table, question }, send) {
  const tab = ([name, label, icon]) => {
    const element = button(
      "",
      () => openDrawer(name === opened ? "" : name),
      picture("", `/pictures/${icon}`),
      label,
    );
    return press(Object.assign(element, { name }), name === opened);
  };
  const lines = (title, all = [], ...more) => [
    drawerHead(title),
    make(
      ".scroll",
      {},
      all.length ? all.map((line) => text("p.line", line)) : text("p.note", "Nothing yet."),
      more,
    ),
  ];
  const leave = () =>
    confirm("Give up this seat? The DM would have to let you in again.") && send({ type: "leave" });
  redraw(byId("tabs"), role, () => TABS[role]?.map(tab));
  byId("tabs").classList.toggle("wanted", Boolean(question));
  if (redraw(byId("log"), table?.log, () => lines("The log", table?.log))) toTheEnd();
  redraw(byId("rules"), [table?.rules], () =>
    lines("The rules", table?.rules, button(".quiet", leave, "Give up this seat")),
  );
  redraw(byId("secrets"), [table?.secrets], () => [
    drawerHead("Behind the screen"),
    make(
      ".scroll",
      {},
      table?.secrets.length ? table.secrets.map(note) : text("p.note", "Nothing is hidden."),
    ),
  ]);
}

function toTheEnd() {
  const lines = byId("log").querySelector(".scroll");
  if (lines) lines.scrollTop = lines.scrollHeight;
}
