// On a page, and in a slide show, nothing can be edited but the code that is in view.

const GUARDED = ".cgt-page, .cgt-ours.jp-Deck";
const MUTE = "data-lm-suppress-shortcuts"; // Jupyter ignores a key whose target has this.
const ON_CELLS = /^(notebook|editmenu|runmenu|kernelmenu|viewmenu):/;
const HARMLESS = /^notebook:(run-cell|enter-(edit|command)-mode|move-cursor-(up|down))$/;
const RUN_AND_GO_ON = /^(runmenu:run|notebook:run-cell-and-select-next)$/;
const UNDO = /^editmenu:(undo|redo)$/;

// Keep prose from opening as Markdown, and folded code from unfolding.
export function guard(panel) {
  const { node, content: notebook } = panel;
  const selectOnly = (event) => {
    if (node.matches(GUARDED) && event.target.closest(".jp-MarkdownCell")) event.stopPropagation();
  };
  node.addEventListener("dblclick", selectOnly, { capture: true });
  // Enter opens a cell, and so does an arrow at the edge of the cell before. Both set the mode.
  const isShut = (cell) => node.matches(GUARDED) && (cell?.model.type !== "code" || cell.inputHidden);
  const inherited = Object.getPrototypeOf(notebook);
  Object.defineProperty(notebook, "mode", {
    get: () => Reflect.get(inherited, "mode", notebook),
    set: (mode) => Reflect.set(inherited, "mode", isShut(notebook.activeCell) ? "command" : mode, notebook),
  });
  notebook.activeCellChanged.connect((_, cell) => isShut(cell) && (notebook.mode = "command"), panel);
}

// Hide from Jupyter each key that it would use to change cells. Keys are judged by the commands
// that they are bound to, so a reader's own shortcuts count too. Widgets and the browser hear all.
export function guardKeys({ commands }, notebooks) {
  let muted = null;
  const judge = (event) => {
    const { target } = event;
    const notebook = notebooks.find(({ node }) => node.matches(GUARDED) && node.contains(target))?.content;
    if (!notebook || target.hasAttribute(MUTE)) return;
    const stroke = commands.constructor.keystrokeForKeydownEvent(event);
    const bound = commands.keyBindings
      .filter(({ keys, selector }) => keys[0] === stroke && target.closest(selector))
      .map(({ command }) => command)
      .filter((command) => ON_CELLS.test(command));
    const typing = target.closest(".cm-editor, input, textarea");
    const atTheEnd = notebook.activeCell === notebook.widgets.at(-1); // Going on would add a cell.
    const isSafe = (command) =>
      HARMLESS.test(command) || (UNDO.test(command) && typing) || (RUN_AND_GO_ON.test(command) && !atTheEnd);
    // The arrows scroll a page. A widget may press one of its own, to go on to the next cell.
    const scrolls = /^Arrow(Up|Down)$/.test(stroke) && event.isTrusted && !typing && !target.closest(".jp-Deck");
    if (!scrolls && bound.every(isSafe)) return;
    (muted = target).setAttribute(MUTE, "");
    if (!bound.some((command) => RUN_AND_GO_ON.test(command))) return;
    event.preventDefault();
    commands.execute("notebook:run-cell");
  };
  // Widgets claim their own keys at the window, between these two.
  addEventListener("keydown", () => (muted?.removeAttribute(MUTE), (muted = null)), { capture: true });
  document.addEventListener("keydown", judge, { capture: true });
}
