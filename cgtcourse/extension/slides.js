// What jupyterlab-deck lacks: keys that always turn the slide, and a show of one notebook only.

const CLICKER = { PageDown: "deck:forward", PageUp: "deck:back" };
const KEYS = { ArrowRight: "deck:forward", " ": "deck:forward", ArrowLeft: "deck:back" };
const TYPED_IN = "input, textarea, select, [contenteditable=true]";
const SHOW = "cgtlib show"; // The notebook whose show was started in this tab.

const presenting = () => document.body.dataset.jpDeckMode === "presenting";
const presentingOurs = () => presenting() && document.querySelector(".jp-Deck.cgt-ours");

export function present(app) {
  const turn = (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (!presentingOurs() || altKey || ctrlKey || metaKey || shiftKey) return;
    if (target.closest(".jp-Dialog")) return;
    const theirs = target.closest(`${TYPED_IN}, .jp-OutputArea-output *`);
    const unwanted = key === " " && target.role === "slider";
    const command = CLICKER[key] ?? (theirs && !unwanted ? null : KEYS[key]);
    if (key === " " && !target.closest(`${TYPED_IN}, button`)) event.preventDefault(); // No scroll.
    if (!command) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    app.commands.execute(command);
  };
  addEventListener("keydown", turn, { capture: true });

  // The wheel scrolls only a slide that is too tall for the window.
  const wheel = (event) => {
    const cells = [...document.querySelectorAll(".jp-Deck .jp-deck-mod-visible")];
    const boxes = cells.map((cell) => cell.getBoundingClientRect());
    const fits = boxes.every(({ top, bottom }) => top >= 0 && bottom <= innerHeight);
    if (presentingOurs() && fits && !event.ctrlKey && event.target.closest(".jp-Deck")) {
      event.preventDefault();
    }
  };
  addEventListener("wheel", wheel, { passive: false });

  // A slide is centred, so a widget that grew would move from under the mouse. Hold its top.
  const holdTop = (notebook) => {
    const top = notebook?.getBoundingClientRect().top;
    document.body.classList.toggle("cgt-held", Boolean(notebook));
    if (notebook) document.body.style.setProperty("--cgt-top", `${top}px`);
  };
  const pressed = ({ target }) => presentingOurs() && holdTop(target.closest(".jp-Deck .jp-Notebook"));
  addEventListener("pointerdown", pressed, { capture: true });

  // jupyterlab-deck stays on until it is stopped, for every notebook and after every restart.
  const current = () => app.shell.currentWidget?.context?.path;
  const stopIfAstray = () => {
    const astray = current() && current() !== sessionStorage.getItem(SHOW);
    if (presenting() && astray) app.commands.execute("deck:stop");
  };
  app.commands.commandExecuted.connect((_, { id }) => {
    if (id.startsWith("deck:")) holdTop(null);
    if (["deck:start", "deck:toggle"].includes(id)) sessionStorage.setItem(SHOW, current());
  });
  app.restored.then(() => {
    const later = () => setTimeout(stopIfAstray, 100); // Let the show finish starting.
    new MutationObserver(later).observe(document.body, { attributeFilter: ["data-jp-deck-mode"] });
    app.shell.currentChanged.connect(later);
    later();
  });
}
