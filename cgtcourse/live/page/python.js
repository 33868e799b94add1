// One life of the worker. It takes one request at a time, and can be stopped only by ending it.

import { Widgets } from "./widgets.js";

export class Python {
  started = false;
  ended = false;
  busy = null; // The request in hand, and `since` when.
  lastTouched = 0; // When the reader last did something to a widget.
  #queue = [];
  #known = []; // The stored copies of answers.json from which the worker's own was made.
  widgets = new Widgets((id, data) => this.#tell(id, data));

  constructor(address, folder, store, onCrash) {
    Object.assign(this, { store, onCrash, worker: new Worker(address, { type: "module" }) });
    this.worker.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.worker.onerror = (event) => onCrash(event.message ?? "The worker could not be loaded.");
    this.worker.postMessage({ folder });
  }

  // Return a promise of the result. It is never kept if the worker ends first.
  ask(request) {
    return new Promise((resolve) => {
      this.#queue.push({ request, resolve });
      this.#next();
    });
  }

  end() {
    this.ended = true;
    this.worker.terminate();
  }

  // Changes to a control that wait their turn are merged, so that a drag leaves no backlog.
  #tell(id, data) {
    if (data.content?.action !== "refresh") this.lastTouched = performance.now();
    const waiting = data.state && this.#queue.find(({ request }) => request.id === id && request.data?.state);
    if (waiting) Object.assign(waiting.request.data.state, data.state);
    else this.ask({ do: "tell", id, data });
  }

  #next() {
    if (this.busy || !this.started || !this.#queue.length) return;
    this.busy = { ...this.#queue.shift(), since: performance.now() };
    const copies = this.store.copies();
    const isNews = String(copies) !== String(this.#known);
    const stored = isNews ? copies.map((key) => this.store.get(key)).filter(Boolean) : undefined;
    this.#known = copies;
    this.worker.postMessage(JSON.stringify({ ...this.busy.request, stored }));
  }

  #hear(message) {
    const { kind, data } = message;
    if (this.ended) return;
    if (kind === "started") this.started = true;
    else if (kind === "save") this.#known = [this.store.save(data, this.#known)];
    else if (kind === "crash") this.onCrash(data);
    else if (kind === "bug") console.error(data);
    else if (kind === "done") this.busy = void this.busy.resolve(data);
    else this.widgets.hear(message);
    this.#next();
  }
}
