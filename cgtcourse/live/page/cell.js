// A code cell of the page: its outputs and, if its code is in view, its editor.
// Only the `source` that was exported ever runs unasked. The reader's `text` runs when she says.

import { make } from "./widgets.js";

const UNDRAWN = ".cgt-screen:not([data-redraws])";
const GLIDES = matchMedia("(prefers-reduced-motion: no-preference)");

export class Cell {
  pending = true; // Whether it has yet to run in this worker.
  asked = null; // The text that the reader has asked to have run next.
  #running = null;
  #why = ""; // Why her last run came to nothing.
  #ending = new AbortController();
  #turn = 0;

  constructor(told, el, store, draftKey, onAsk) {
    Object.assign(this, told, { el, store, draftKey, onAsk, text: told.source, ran: told.source });
    this.holder = el.querySelector(".outputs");
    this.note = el.appendChild(make("div", { className: "note", role: "status" }));
    this.code = el.querySelector(".highlight");
    if (!this.code) return;
    this.reset = make("button", { onclick: () => this.setText(this.source) }, "Reset");
    const run = make("button", { className: "run", onclick: () => this.run() }, "Run");
    this.state = make("span");
    this.code.after(make("div", { className: "run-bar" }, run, make("kbd", {}, "Shift+Enter"), this.state, this.reset));
    this.text = this.draft.text ?? this.source;
    this.#compare();
  }

  get draft() {
    return JSON.parse(this.store.get(this.draftKey) ?? "{}");
  }

  // How many pixels lie between the cell and the part of the page that is in view.
  get distance() {
    const { top, bottom } = this.el.getBoundingClientRect();
    return Math.max(0, top - innerHeight, -bottom);
  }

  edit(editor) {
    const [dom, setText] = editor(this.text, (text) => this.#keep(text), () => this.run());
    this.setText = setText;
    this.code.replaceChildren(dom);
  }

  // Show the code that answers.json holds for this exercise, unless she has typed since.
  offer(stored) {
    if (!stored || stored.text === this.text || stored.at < this.draft.at) return;
    this.setText(stored.text);
    this.#keep(stored.text, stored.at);
  }

  #keep(text, at = Date.now()) {
    this.text = text;
    this.store.set(this.draftKey, JSON.stringify({ text, at }));
    this.#compare();
  }

  #compare() {
    this.reset.hidden = this.text === this.source;
    this.state.textContent = this.asked !== null ? "Running…" : this.text !== this.ran ? "Not run yet" : "";
    this.el.classList.toggle("edited", this.text !== this.ran);
  }

  run() {
    Object.assign(this, { pending: true, asked: this.text });
    this.note.replaceChildren((this.#why = ""));
    if (this.code) this.#compare();
    this.onAsk();
  }

  sleep() {
    this.pending = true;
    this.#turn++;
    this.#enter("asleep");
  }

  // A sleeping widget is out of reach, unless it has links, as the index's map does. Those work at once.
  #enter(state) {
    this.el.dataset.state = state;
    this.holder.inert = state === "asleep" && this.holder.matches(":has(.widget):not(:has(a[href]))");
  }

  // Give up on the run in hand. If that was of her own code, later cells may need the source run.
  abandon(why) {
    [this.pending, this.asked, this.#why] = [this.#running !== this.source, null, why];
    if (!this.pending) this.el.dataset.state = "stopped";
    this.note.replaceChildren(why, ...(this.code ? [] : [make("button", { onclick: () => this.run() }, "Try again")]));
    if (this.code) this.#compare();
  }

  async wake(python) {
    const { asked } = this;
    const source = (this.#running = asked ?? this.source);
    this.pending = false;
    const outputs = await python.ask({ do: "run", id: this.id, source });
    const failure = asked === null && !this.raises && outputs.at(-1)?.error;
    this.note.replaceChildren(failure ? `This stays as it was saved, since it cannot run here. ${failure.split("\n").at(-1)}` : this.#why);
    this.ran = source;
    if (!this.pending) this.asked = null;
    if (this.code) asked === null ? this.#compare() : this.#keep(this.text);
    if (failure) return void (this.el.dataset.state = "failed");
    if (asked !== null) this.el.ariaLive = "polite";
    this.show(outputs, python.widgets, "awake").then(() => asked !== null && this.holder.scrollIntoView({ block: "nearest" }));
  }

  // Draw outputs out of sight, and only then put them in place of the old ones.
  async show(outputs, widgets, state) {
    const [turn, ending] = [++this.#turn, new AbortController()];
    const parts = outputs.map((output) => make("div", { className: "output" }, drawn(output, widgets, ending.signal)));
    const holder = make("div", { className: "outputs arriving" }, ...parts);
    this.holder.after(holder);
    await Promise.allSettled([...holder.querySelectorAll("img")].map((image) => image.decode()));
    while (holder.querySelector(UNDRAWN) && turn === this.#turn) await new Promise((go) => setTimeout(go, 15));
    if (turn !== this.#turn) return (ending.abort(), holder.remove());
    const [before, was] = [this.el.getBoundingClientRect(), this.el.dataset.state];
    this.#ending.abort();
    this.holder.remove();
    holder.classList.remove("arriving");
    [this.holder, this.#ending] = [holder, ending];
    this.#enter(state);
    const { bottom, height } = this.el.getBoundingClientRect();
    if (before.bottom <= 0) scrollBy(0, bottom - before.bottom); // Not every browser holds the reader's place.
    else if (was !== state && height > before.height && !this.distance && GLIDES.matches) {
      // A card that was answered on an earlier visit needs more room than was rehearsed.
      this.el.animate({ height: [`${before.height}px`, `${height}px`], overflowY: ["clip", "clip"] }, { duration: 250, easing: "ease" });
    }
  }
}

function drawn({ widget, html, svg, alt, width, text, error }, widgets, signal) {
  if (widget) return widgets.view(widget, signal);
  if (html) return make("div", { innerHTML: html });
  if (svg) return make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt, tabIndex: -1, ...(width && { width }) });
  return make("pre", { className: error ? "error" : "" }, error ?? text);
}
