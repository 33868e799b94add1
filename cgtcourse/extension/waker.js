// Runs a notebook of the course when it is opened, and offers a button for any other that sleeps.
// Only code that the server says was shipped for this very path is ever run unasked. A notebook
// that is neither shipped nor imports the library is left alone.

const VIEW = "application/vnd.jupyter.widget-view+json";
const GONE = ["restarting", "autorestarting", "dead"];
const OFFERS = {
  waking: ["Waking…"],
  asleep: ["Python has stopped, so nothing here can answer.", "Wake it"],
  offline: ["Jupyter is not answering. If it has stopped, start it again.", "Wake it"],
  unrun: ["This notebook is asleep. If you trust its code, run it.", "Run it"],
  changed: ["Cells that you changed or added have not been run.", "Run them"],
};

// A kernel imports from its notebook's folder before the installed packages, so a file there could
// pose as one. The folder is out of reach from a waking until the learner runs a cell, and then last.
const PATH = '__import__("sys").path';
const WITHOUT_FOLDER = `${PATH}[:] = filter(None, ${PATH})`;
const WITH_FOLDER = `"" in ${PATH} or ${PATH}.append("")`;

const sourceOf = (cell) => cell.model.sharedModel.getSource();

export class Waker {
  shipped = null; // The id, source and folding of each code cell as shipped, if this is the course's.
  // What has run in one kernel process: for each cell's id, its source and its widgets' outputs.
  run = { process: null, cells: {} };
  passedOver = []; // The learner's own cells, which the last waking left alone.

  constructor(app, panel, jupyter, note, place) {
    Object.assign(this, { app, panel, jupyter, note, place, session: panel.sessionContext });
    this.bar = Object.assign(document.createElement("div"), { className: "cgt-wake" });
    this.bar.role = "status";
    panel.node.append(this.bar);
  }

  get kernel() {
    return this.session.session?.kernel;
  }

  get cells() {
    return this.panel.content.widgets.filter((c) => c.model.type === "code" && sourceOf(c).trim());
  }

  // The first cell that imports the library, if any does.
  get importer() {
    return this.cells.find((cell) => /\b(from|import) cgtlib\b/.test(sourceOf(cell)));
  }

  get ours() {
    return Boolean(this.shipped || this.importer);
  }

  // Find out whose notebook this is, and mark it for the styles, the keys and the links.
  async identify() {
    [this.shipped] = await Promise.all([this.ask(), this.panel.context.ready]);
    this.panel.toggleClass("cgt-course", Boolean(this.shipped));
    this.panel.toggleClass("cgt-ours", this.ours);
  }

  async start() {
    const { panel, session } = this;
    const { NotebookActions } = this.jupyter;
    if (this.ours) this.place.resume();
    else this.note.erase();
    // Tabs that JupyterLab restores behind this one wait until they are looked at.
    await new Promise((seen) =>
      new IntersectionObserver(
        (changes, observer) => changes.at(-1).isIntersecting && seen(observer.disconnect()),
      ).observe(panel.node),
    );
    NotebookActions.executed.connect((_, { notebook, cell }) => {
      if (notebook === panel.content && cell.model.type === "code") this.ranByHand(cell);
    }, panel);
    NotebookActions.executionScheduled.connect((_, { notebook }) => {
      if (notebook === panel.content && this.shipped && this.kernel) this.quietly(WITH_FOLDER);
    }, panel);
    panel.node.addEventListener("cgt-run-again", () => this.working(() => this.runAgain(), false));
    const forget = () => ((this.run = { process: null, cells: {} }), this.offer());
    session.kernelChanged.connect(forget, panel);
    session.statusChanged.connect((_, status) => GONE.includes(status) && forget(), panel);
    session.connectionStatusChanged.connect(() => this.offer(), panel);
    await this.working(async () => {
      await session.ready;
      if (this.ours) await this.rejoin();
      if (this.shipped) await this.runShipped();
    }, Boolean(this.shipped));
  }

  async ask() {
    const { ServerConnection } = this.jupyter;
    const settings = this.app.serviceManager.serverSettings;
    const query = new URLSearchParams({ path: this.panel.context.path });
    const url = `${settings.baseUrl}cgtlib/cells?${query}`;
    const reply = await ServerConnection.makeRequest(url, {}, settings);
    return reply.ok ? reply.json() : null;
  }

  // Do a job that may lose its kernel half way. Running is no edit, so it leaves nothing to save.
  async working(job, announced = true) {
    const { model } = this.panel;
    const text = () => model.sharedModel.cells.map((cell) => cell.getSource()).join();
    const [before, dirty] = [text(), model.dirty];
    this.place.waking = true;
    if (announced) this.say("waking");
    await job().catch(console.warn);
    this.place.waking = false;
    if (this.panel.isDisposed) return;
    if (!dirty && text() === before) model.dirty = false;
    this.place.release();
    this.offer();
  }

  quietly(code) {
    return this.kernel.requestExecute({ code, silent: true, stop_on_error: false }).done;
  }

  // Return what tells this kernel process from the one before a restart, once it can be asked.
  async process() {
    const { kernel } = this;
    while (kernel.connectionStatus === "connecting") await new Promise((go) => setTimeout(go, 20));
    return (await kernel.requestKernelInfo()).header.session;
  }

  // After a reload the kernel still holds its games: show those, rather than start new ones.
  async rejoin() {
    const process = await this.process();
    const noted = this.note.read();
    const known = this.run.process === process;
    this.run.process = process;
    if (known || noted?.process !== process) return;
    for (const cell of this.cells) {
      const ran = noted.cells[cell.model.id];
      if (ran?.source !== sourceOf(cell) || cell.model.id in this.run.cells) continue;
      this.run.cells[cell.model.id] = ran;
      if (!ran.outputs) continue;
      const saved = cell.model.outputs.toJSON();
      const outputs = structuredClone(ran.outputs);
      outputs.forEach((output, n) => (output.data &&= { ...saved[n]?.data, ...output.data }));
      this.place.prop(cell);
      cell.model.outputs.clear();
      cell.model.trusted = true;
      cell.model.outputs.fromJSON(outputs);
    }
    this.run.defined = noted.defined;
  }

  // Return each shipped cell with the notebook's copy of it, unless that was changed or deleted.
  pairs() {
    const free = new Set(this.cells);
    return this.shipped.map(({ id, source }) => {
      const same = [...free].filter((cell) => sourceOf(cell) === source);
      const cell = same.find((cell) => cell.model.id === id) ?? same[0];
      free.delete(cell);
      return { source, cell };
    });
  }

  async runShipped() {
    const { run } = this;
    const { content } = await this.quietly(WITHOUT_FOLDER);
    if (content.status !== "ok" || run !== this.run) return;
    const pairs = this.pairs();
    const jobs = pairs.map(({ source, cell }) => {
      if (cell) return cell.model.id in run.cells || this.execute(cell);
      // Later cells may need the names that this one defined as shipped, unless it is an exercise.
      if (run.defined || /\bcheck\.\w+\(/.test(source)) return null;
      return this.quietly(source);
    });
    this.passedOver = this.cells.filter((cell) => !pairs.some((pair) => pair.cell === cell));
    await Promise.all(jobs);
    run.defined = true;
    this.note.write(run);
  }

  // The student has given her ID, on which the questions depend. Only what has run is run again.
  runAgain() {
    const again = this.cells.filter((cell) => this.run.cells[cell.model.id]?.source === sourceOf(cell));
    return Promise.all(again.map((cell) => this.execute(cell)));
  }

  // Send a cell at once, so that its source is the one just checked, and queue behind it. Its
  // still picture stays until the first output comes.
  async execute(cell) {
    const { run } = this;
    const { model, outputArea } = cell;
    const [code, earlier] = [sourceOf(cell), outputArea.future];
    // The kernel finds a pad's drawing, and frees old widgets, only for a request that names its cell.
    const future = this.kernel.requestExecute({ code, stop_on_error: false }, false, { cellId: model.id });
    future.registerMessageHook(({ header }) => {
      // The learner may have run or deleted the cell while it waited.
      if (header.msg_type === "execute_input" && !cell.isDisposed && outputArea.future === earlier) {
        this.place.prop(cell);
        outputArea.future = future;
        model.trusted = true;
      }
      return true;
    });
    const reply = await future.done;
    if (cell.isDisposed || outputArea.future !== future) return;
    model.executionCount = reply.content.execution_count;
    this.record(cell, run, code);
  }

  record(cell, run, source) {
    const outputs = cell.model.outputs.toJSON();
    for (const { data = {} } of outputs) {
      delete data["image/png"]; // The file has the stills.
      if (String(data["text/html"]).startsWith('<img src="data:')) delete data["text/html"];
    }
    const live = outputs.some(({ data }) => data?.[VIEW]);
    run.cells[cell.model.id] = { source, outputs: live ? outputs : null };
    this.note.write(run);
  }

  async ranByHand(cell) {
    this.panel.toggleClass("cgt-ours", this.ours);
    if (!this.ours || !this.kernel || cell.model.executionCount === null) return;
    this.record(cell, this.run, sourceOf(cell));
    this.offer();
    if (this.run.process) return;
    const { run } = this;
    run.process = await this.process().catch(console.warn);
    this.note.write(run);
  }

  state() {
    const unrun = (cell) => cell && !cell.isDisposed && !(cell.model.id in this.run.cells);
    if (!this.ours) return "";
    if (this.kernel?.connectionStatus !== "connected" && this.kernel && this.run.process) {
      return "offline";
    }
    if (!this.shipped) return unrun(this.importer) ? "unrun" : "";
    if (!this.run.defined && this.pairs().some(({ cell }) => unrun(cell))) return "asleep";
    return this.passedOver.some(unrun) ? "changed" : "";
  }

  offer() {
    if (this.panel.isDisposed) return;
    const state = this.state();
    if (!this.place.waking || state === "offline") this.say(state);
  }

  say(state) {
    if (this.bar.dataset.state === state) return;
    this.bar.dataset.state = state;
    const [words, label] = OFFERS[state] ?? [""];
    const button = (textContent, onclick, more) =>
      Object.assign(document.createElement("button"), { textContent, onclick, ...more });
    this.bar.replaceChildren(words);
    if (label) this.bar.append(button(label, () => this.working(() => this.wake(state))));
    if (["unrun", "changed"].includes(state)) {
      this.bar.append(button("×", () => this.bar.replaceChildren(), { ariaLabel: "Not now" }));
    }
  }

  async wake(state) {
    const { session } = this;
    this.place.hold();
    // This fails if the server is down, and drops a kernel that the server no longer has.
    await this.app.serviceManager.kernels.refreshRunning();
    await this.app.serviceManager.sessions.refreshRunning();
    if (!this.kernel || this.kernel.isDisposed || this.kernel.status === "dead") {
      await session.changeKernel({ name: session.kernelPreference.name || "python3" });
    } else if (this.kernel.connectionStatus !== "connected") await this.kernel.reconnect();
    await this.rejoin();
    if (this.shipped && state !== "changed") return this.runShipped();
    if (this.shipped) this.quietly(WITH_FOLDER);
    const asked = this.shipped ? this.passedOver : this.cells;
    const left = asked.filter((cell) => !cell.isDisposed && !(cell.model.id in this.run.cells));
    await Promise.all(left.map((cell) => this.execute(cell)));
  }
}
