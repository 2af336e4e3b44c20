// The panel under the thumb: the question when it is yours, and otherwise who is being waited for.

import { bet, wager } from "./stakes.js";
import { choose, pick, write } from "./choices.js";
import { button, byId, holdOffTaps, make, picture, redraw, text } from "./dom.js";
import { faces, flick } from "./throws.js";

const KINDS = { choose, pick, write, bet, wager, faces, throw: flick };

export class Asking {
  constructor(send, actions) {
    Object.assign(this, { send, actions, panel: byId("ask") });
  }

  show(page) {
    const { question, table, answered, busy } = page;
    const urgent = page.actions.filter((action) => action.urgent);
    const state = question || [
      table?.waiting,
      table?.news,
      table?.finished,
      table?.rows.length,
      answered,
      busy,
      urgent,
    ];
    if (
      !redraw(this.panel, state, () => (question ? this.ask(question, page.role) : this.wait(page, urgent)))
    )
      return;
    this.panel.className = question ? `asking ${question.kind}` : "";
    if (!question) return;
    holdOffTaps(this.panel);
    if (page.role !== "dm") byId("main").scrollTop = byId("felt").offsetTop - byId("main").offsetTop;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }

  unlock() {
    this.panel.classList.remove("sent");
  }

  ask(question, role) {
    const reply = (message) => {
      if (this.panel.classList.contains("sent")) return;
      if (this.send({ ...message, ticket: question.ticket })) this.panel.classList.add("sent");
    };
    const suggested = role === "dm" && question.suggestion;
    return [
      make("", {}, text("h2", question.prompt), text("p.note", question.hint)),
      (question.aside || question.offers.length > 0) && curtain(question, reply),
      make(".controls", { is: { advised: suggested } }, KINDS[question.kind](question, reply)),
      suggested && button(".main", () => reply({ type: "suggested" }), `Suggested: ${question.suggestion}`),
    ];
  }

  wait({ table, answered, busy, role }, urgent) {
    if (answered) {
      const words = make("", {}, text("h2", answered), text("p.note", `Sealed. ${table.waiting}.`));
      return make(".sealed", {}, picture("", "/pictures/seal"), words);
    }
    if (busy) return text("h2.breathing", "Eyes on the table");
    if (!table) {
      const advice =
        role === "dm" ? "Begin a contest on the big screen." : "Your hand will be here when you sit down.";
      return text("p.note", advice);
    }
    return [
      text(table.finished ? "h2.verdict" : "h2.breathing", table.waiting),
      !table.finished && (table.rows.length > 0 || role === "dm") && text("p.note", table.news),
      urgent.length > 0 &&
        make(
          ".buttons",
          {},
          urgent.map((action) => this.actions.opener(action)),
        ),
    ];
  }
}

function curtain({ aside, offers }, reply) {
  const offer = ({ key, label }) =>
    button(".offer", () => reply({ type: "accept", offer: key }), label.replace(": ", ":\n"));
  return make(
    ".curtain",
    {},
    text("small", "For your eyes alone"),
    text("p", aside),
    text("p.terms", offers[0]?.hint),
    make(".buttons", {}, offers.map(offer)),
  );
}
