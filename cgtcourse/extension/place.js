// The reader's place: kept while outputs change above it, remembered, and named by links.

const INPUTS = ["wheel", "keydown", "pointerdown", "touchstart"];
const UNDRAWN = `.jp-OutputArea-output.lm-Panel:not(:has(.lm-Widget)),
  .jp-OutputArea-output .cgt-screen:not([data-redraws])`;
const LOOKS = 300; // How often to look for a page at rest, before giving up.
const MARGIN = 12; // Pixels left above what a link names.

const pause = (milliseconds) => new Promise((go) => setTimeout(go, milliseconds));
const isLabel = (text) => /^(Exercise|Challenge|Warm-up)\b/.test(text);
const sourceOf = (cell) => cell.model.sharedModel.getSource();

export class Place {
  wanted = null; // While the page is held still: a function that gives how far it has strayed.
  waking = true;

  constructor(panel, note, identified) {
    Object.assign(this, { panel, note, notebook: panel.content, scroller: panel.content.outerNode });
    const letGo = () => (this.wanted = null);
    INPUTS.forEach((type) => panel.node.addEventListener(type, letGo, { capture: true }));
    const setFragment = panel.setFragment.bind(panel);
    panel.setFragment = async (fragment) => {
      if (fragment) this.linked = true;
      await identified;
      if (!panel.hasClass("cgt-ours") || !this.follow(fragment)) setFragment(fragment);
    };
    // The page's own address names a place, as in Notebook 7 after a link.
    if (location.hash && decodeURI(location.pathname).endsWith(`/${panel.context.path}`)) {
      panel.setFragment(location.hash);
    }
  }

  // Go back to where the reader last was, and remember from now on.
  resume() {
    const { notebook, panel } = this;
    if (!this.linked) this.recall();
    const remember = () => {
      const [cell, offset] = this.top();
      const active = notebook.activeCell?.model.id;
      if (cell && !this.wanted) this.note.write({ id: cell.model.id, offset, active });
    };
    this.scroller.addEventListener("scrollend", remember);
    notebook.activeCellChanged.connect(() => this.presenting && (this.wanted = null), panel);
    notebook.activeCellChanged.connect(remember, panel);
  }

  recall() {
    const { notebook } = this;
    const { id, offset, active } = this.note.read() ?? {};
    const find = (id) => notebook.widgets.findIndex((cell) => cell.model.id === id);
    if (find(active) >= 0) notebook.activeCellIndex = find(active);
    if (find(id) >= 0) this.pin(notebook.widgets[find(id)], offset);
  }

  get presenting() {
    return this.panel.hasClass("jp-Deck");
  }

  // Return the first cell in view, and how far below the top of the page it starts.
  top() {
    const { top } = this.scroller.getBoundingClientRect();
    const cell = this.notebook.widgets.find((c) => c.node.getBoundingClientRect().bottom > top + 1);
    return [cell, cell?.node.getBoundingClientRect().top - top];
  }

  hold() {
    const [cell, offset] = this.top();
    if (cell) this.pin(cell, offset);
  }

  // Keep a cell, or the part of it that `part` finds, `offset` pixels below the top of the page.
  pin(cell, offset, part = () => null) {
    const { scroller, notebook } = this;
    const wanted = (this.wanted = () => {
      const { top } = (part(cell.node) ?? cell.node).getBoundingClientRect();
      return top - scroller.getBoundingClientRect().top - offset;
    });
    const keep = () => {
      if (this.wanted !== wanted || cell.isDisposed) return;
      if (!this.panel.isVisible || this.presenting) return setTimeout(keep, 100);
      if (!cell.node.isConnected) notebook.scrollToItem(notebook.widgets.indexOf(cell)).catch(() => {});
      else if (Math.abs(wanted()) > 1) scroller.scrollTop += wanted();
      requestAnimationFrame(keep);
    };
    keep();
  }

  // Keep a cell's height while its output is replaced, so that nothing below it moves.
  prop(cell) {
    const { style } = cell.outputArea.node;
    style.minHeight ||= `${cell.outputArea.node.offsetHeight}px`;
  }

  // Wait until the page is in view, all drawn, and has stopped changing. Frames are counted rather
  // than time, since a slow machine may lay out nothing for a second.
  async rest() {
    const { panel, notebook, scroller } = this;
    for (let [looks, still, last] = [0, 0]; still < 3 && looks < LOOKS && !panel.isDisposed; ) {
      await pause(40).then(() => new Promise(requestAnimationFrame));
      if (!panel.isVisible) continue;
      const undrawn = notebook.widgets.some((c) => c.isPlaceholder()) || panel.node.querySelector(UNDRAWN);
      const now = `${scroller.scrollHeight} ${this.wanted && scroller.scrollTop}`;
      [looks, still, last] = [looks + 1, now === last && !undrawn ? still + 1 : 0, now];
    }
  }

  // Let the page move again once it is at rest, unless more cells have been sent to run.
  async release() {
    const turn = (this.turn = Symbol());
    const isOver = () => this.waking || this.turn !== turn || this.panel.isDisposed;
    this.panel.addClass("cgt-settling");
    await this.rest();
    if (isOver()) return;
    this.notebook.widgets.forEach((cell) => cell.outputArea?.node.style.removeProperty("min-height"));
    await this.rest();
    if (isOver()) return;
    this.wanted = null;
    this.panel.removeClass("cgt-settling");
  }

  // Go to `#A-heading` or `#exercise=NAME`, and say whether there is one.
  follow(fragment) {
    const [cell, part] = this.named(decodeURIComponent(fragment.slice(1)));
    if (!cell) return false;
    this.notebook.activeCellIndex = this.notebook.widgets.indexOf(cell);
    this.pin(cell, MARGIN, part);
    if (!this.waking) this.release();
    return true;
  }

  named(name) {
    const cells = this.notebook.widgets;
    const prose = (cell) => (cell.model.type === "markdown" ? sourceOf(cell) : "");
    if (!name.startsWith("exercise=")) {
      const headed = (cell) => prose(cell).match(/^#+ (.*)/)?.[1].replaceAll(" ", "-") === name;
      return [cells.find(headed)];
    }
    const argument = `name="${name.slice("exercise=".length)}"`;
    const at = cells.findIndex((cell) => sourceOf(cell).includes(argument));
    // Its question begins at the last label in bold since the exercise before.
    const since = cells.slice(0, Math.max(at, 0)).findLastIndex((c) => /answer=/.test(sourceOf(c)));
    const question = cells.slice(since + 1, at + 1).findLast((c) => prose(c).split("**").some(isLabel));
    const bold = (node) => [...node.querySelectorAll("strong")];
    return [question ?? cells[at], (node) => bold(node).findLast((b) => isLabel(b.textContent))];
  }
}

// Jupyter leaves a widget's links to the browser, and Notebook 7 drops the place from the others.
export function followLinks(app, notebooks, { PageConfig, PathExt, URLExt }) {
  const follow = async (event) => {
    const link = event.target.closest?.(".cgt-ours .jp-Notebook a[href]");
    if (!link) return;
    let { path, id } = JSON.parse(link.dataset.commandlinkerArgs ?? "{}");
    const relative = link.getAttribute("href").match(/^([^:/][^:]*\.ipynb)(#.*)?$/);
    if (!path && relative) {
      const from = notebooks.find((panel) => panel.node.contains(link)).context.path;
      [path, id] = [PathExt.join(PathExt.dirname(from), decodeURI(relative[1])), relative[2]];
    }
    if (!path?.endsWith(".ipynb")) return;
    event.preventDefault();
    event.stopPropagation();
    if (document.body.dataset.notebook) {
      open(`${PageConfig.getBaseUrl()}notebooks/${URLExt.encodeParts(path)}${id ?? ""}`);
    } else (await app.commands.execute("docmanager:open", { path }))?.setFragment(id ?? "");
  };
  addEventListener("click", follow, { capture: true });
}
