// What may be done out of turn: a list of cards, and one form for whichever is tapped.

import { button, byId, DOUBLE_TAP_MS, fill, grouped, holdOffTaps, make, press, redraw, text } from "./dom.js";
import { drawerHead, openDrawer } from "./drawers.js";

export class Actions {
  constructor(send) {
    Object.assign(this, {
      send,
      ticket: "",
      sent: null,
      lastTap: -DOUBLE_TAP_MS,
      cards: [],
      form: byId("form"),
    });
  }

  show({ actions, ticket, role, table }) {
    if (!table || (this.sent !== null && ticket !== this.sent)) {
      if (this.sent !== null && role !== "dm") openDrawer("");
      this.close();
    }
    [this.ticket, this.cards] = [ticket, actions];
    const group = ([name, cards]) => [
      text("h3", name),
      make(
        ".buttons",
        {},
        cards.map((card) => this.opener(card)),
      ),
    ];
    const labels = actions.map(({ key, tone }) => [key, tone]);
    redraw(byId("actions"), labels, () => [
      drawerHead(role === "dm" ? "The DM’s chair" : "Do something"),
      make(
        ".scroll",
        {},
        actions.length ? grouped(actions).map(group) : text("p.note", "There is nothing to do just now."),
      ),
    ]);
  }

  opener({ key, label, tone }) {
    const open = () => {
      const card = this.cards.find((each) => each.key === key);
      if (performance.now() - this.lastTap < DOUBLE_TAP_MS) return;
      this.lastTap = performance.now();
      if (card.at_once) this.perform(card, {});
      else this.open(card);
    };
    return button(`.${tone}`, open, label);
  }

  unlock() {
    this.sent = null;
    this.form.classList.remove("sent");
  }

  close() {
    this.unlock();
    fill(this.form).hidden = true;
  }

  open(card) {
    const values = Object.fromEntries(card.blanks.map(({ key, value }) => [key, value]));
    const onsubmit = (event) => {
      event.preventDefault();
      this.perform(card, values);
    };
    const form = make(
      "form.sheet",
      { onsubmit, role: "dialog", "aria-label": card.label },
      text("h2", card.label),
      make(
        ".scroll",
        {},
        text("p.note", card.note),
        card.blanks.map((each) => blank(each, values)),
      ),
      make(
        ".buttons.lopsided",
        {},
        button("", () => this.close(), "Cancel"),
        make("button.main", { type: "submit" }, "Do it"),
      ),
    );
    fill(this.form, form).hidden = false;
    holdOffTaps(form);
  }

  perform({ key }, values) {
    if (this.sent !== null) return;
    if (!this.send({ type: "perform", ticket: this.ticket, action: key, values })) return;
    this.sent = this.ticket;
    this.form.classList.add("sent");
  }
}

function blank({ key, label, value, options }, values) {
  if (!options.length) {
    const oninput = (event) => (values[key] = event.target.value);
    const field = make("input", {
      type: "text",
      value,
      oninput,
      maxLength: 200,
      autocomplete: "off",
      "aria-label": label,
    });
    return [text("h3", label), field];
  }
  const chips = options.map(([option, words]) => button(".chip", () => select(option), words));

  function select(chosen) {
    values[key] = chosen;
    chips.forEach((chip, place) => press(chip, options[place][0] === chosen));
  }

  select(value);
  return [text("h3", label), make(".options", { role: "group", "aria-label": label }, chips)];
}
