// Who you are, the contest, its seats, and your dice on the felt.

import { row } from "./dice.js";
import { byId, make, picture, redraw, text } from "./dom.js";

const LATELY = 3;
const MOST_IN_ONE_ROW = 3;
const MOST_BESIDE_THE_FELT = 15;

export function showTable({ you, table, question, campaign, role, busy }) {
  const room = byId("room");
  const rows = table ? table.rows.filter((each) => !isBeingPicked(each, question)) : [];
  room.style.setProperty("--felt", table ? `url("${table.felt}")` : "none");
  room.classList.toggle("bare", !rows.length);
  room.classList.toggle("idle", !table);
  room.classList.toggle("intimate", table?.seats.length <= MOST_IN_ONE_ROW);
  room.classList.toggle("crowded", role === "player" && question?.options?.length > MOST_BESIDE_THE_FELT);
  document.title = `${question ? "Your turn · " : ""}Felt & Flagon`;
  redraw(byId("head"), [you, campaign], () => you && head(you, campaign));
  redraw(byId("tags"), you?.tags, () => you?.tags.map(tag));
  redraw(byId("banner"), [table?.title, table?.headline, table?.pot, table?.poster, !table && busy], () =>
    banner(table, busy),
  );
  redraw(byId("seats"), table?.seats, () => table?.seats.map(role === "dm" ? lair : seat));
  redraw(byId("felt"), rows, () => rows.map(row));
  const lately = table?.log.length && !rows.length && !question && role !== "dm";
  const notes = [
    ...(table?.notes || []),
    ...(lately ? [{ title: "Lately", lines: table.log.slice(-LATELY) }] : []),
  ];
  redraw(byId("notes"), notes, () => notes.map(note));
}

export const note = ({ title, lines }) =>
  make(
    ".card",
    {},
    text("h3", title),
    lines.map((line) => text("p", line)),
  );

const isBeingPicked = ({ dice, worth }, question) =>
  question?.kind === "pick" &&
  !worth &&
  dice.every(({ id }) => question.dice.some((other) => other.id === id));

const purse = (amount) => amount && make("span.purse", {}, picture("", "/pictures/coin"), amount);

const tag = ({ text: words, note: detail, tone }) =>
  make(`span.tag.${tone}`, {}, words, text("small", detail));

function head(you, campaign) {
  return [
    picture(".token", you.token),
    make(".who", {}, text("h1", you.name), text("p", you.status || campaign)),
    purse(you.purse),
  ];
}

function banner(table, busy) {
  return [
    picture(".poster", table ? table.poster : "/pictures/taproom"),
    make(
      ".caption",
      {},
      make(
        "",
        {},
        text("h2", table ? table.title : busy ? "Take your seats" : "Between games"),
        text("p", table?.headline),
      ),
      table?.pot && purse(`Pot ${table.pot}`),
    ),
  ];
}

function seat({ name, token, status, awaited, out, won }) {
  return make(
    ".seat",
    { is: { awaited, out, won } },
    picture(".token", token),
    text("b", name),
    text("small", status),
  );
}

function lair({ name, token, status, awaited, out, won, colour, rows, chance, gain, tags, purse: amount }) {
  const share = `${Math.round(100 * chance)}%`;
  return make(
    ".lair",
    { is: { awaited, out, won }, css: { "--colour": colour } },
    make(
      ".plate",
      {},
      picture(".token", token),
      make(".who", {}, text("b", name), text("small", status)),
      purse(amount),
    ),
    tags.length > 0 && make(".marks", {}, tags.map(tag)),
    make(".cloth", {}, rows.map(row)),
    chance !== null &&
      make(
        ".chance",
        { css: { "--share": share } },
        make("i"),
        text("span", `Wins ${share} · on average ${gain}`),
      ),
  );
}
