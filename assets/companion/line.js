// The connection to the game. A locked phone drops it within seconds, so losing it is the usual case.

const STORE = "felt-and-flagon-tokens";
const MOST_TOKENS = 8;
const PING_MS = 4000;
const PATIENCE_MS = 4000;
const RETRY_MS = [100, 500, 1000, 2000];

let unstored = [];

function tokens() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORE)) || [];
    return [...new Set([...stored, ...unstored])].slice(-MOST_TOKENS);
  } catch {
    return unstored;
  }
}

function keep(token) {
  unstored = [...tokens(), token].slice(-MOST_TOKENS);
  try {
    localStorage.setItem(STORE, JSON.stringify(unstored));
  } catch {
    // With storage refused, the seat lasts until the page is closed.
  }
}

export class Line {
  /** `hear` gets each message. `report` gets "open", "lost", or the reason that the game hung up. */
  constructor(hear, report) {
    Object.assign(this, { hear, report, socket: null, failures: 0, timer: 0 });
    const wake = () => document.hidden || this.connect();
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
    window.addEventListener("hashchange", wake);
    window.addEventListener("pageshow", (event) => event.persisted && wake());
    this.connect();
  }

  /** Never trusts the old socket, which may look open long after it has died. */
  connect() {
    if (location.hash.length > 1) {
      keep(location.hash.slice(1, 200));
      history.replaceState(null, "", "/");
    }
    this.drop();
    const socket = (this.socket = new WebSocket(`ws://${location.host}/line`));
    socket.onopen = () => this.send({ type: "hello", tokens: tokens() });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.fresh = true;
    this.after(PATIENCE_MS, () => this.retry());
  }

  /** Says whether it went. */
  send(message) {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket.send(JSON.stringify(message));
    return open;
  }

  receive(message) {
    if (message.final) {
      this.drop();
      this.report(message.text);
      return;
    }
    if (this.fresh) this.report("open");
    [this.fresh, this.failures] = [false, 0];
    this.after(PING_MS, () => {
      this.send({ type: "ping" });
      this.after(PATIENCE_MS, () => this.retry());
    });
    if (message.type === "admitted") keep(message.token);
    else this.hear(message);
  }

  retry() {
    this.drop();
    this.report("lost");
    this.after(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)], () => this.connect());
  }

  drop() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  after(milliseconds, act) {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, milliseconds);
  }
}
