// The figure under `explore`'s controls. A new image is decoded before it replaces the old one.

import { element, imageOf, ownKeys, steady } from "./elements.js";

const PATIENCE = 400; // Milliseconds for which an old picture stands as if it were the answer.

// ipywidgets gives a slider's handle no name, and a value that may be only an index.
function nameSliders(root) {
  for (const handle of root.querySelectorAll(".noUi-handle")) {
    const text = (part) => handle.closest(".cgt-control")?.querySelector(part)?.textContent;
    Object.assign(handle, { ariaLabel: text(".widget-label"), ariaValueText: text(".widget-readout") });
  }
}

function render({ model, el }) {
  const frame = element("div", "cgt-frame");
  const caption = element("div", "cgt-caption");
  const error = element("div", "cgt-error");
  const ending = element("div", "cgt-ending");
  caption.ariaLive = ending.ariaLive = "polite";
  error.role = "alert";
  el.classList.add("cgt-picture");
  el.append(frame, caption, ending, error);
  let root = null;
  let replacing = 0; // The last view whose successor Python has begun to work out.
  let timer;

  // What is on show no longer answers to the controls: dim it, and let nobody play on it.
  function markStale(working) {
    const board = root?.querySelector(".cgt-board");
    const { error: failed } = model.get("view");
    el.ariaBusy = working;
    root?.classList.toggle("cgt-stale", working || Boolean(failed));
    el.classList.toggle("cgt-over", Boolean(board || frame.firstChild));
    if (board) board.inert = working || Boolean(failed);
    if (working) error.textContent = "Working…";
    if (!board || !error.textContent) return void (error.style.top = "");
    error.style.top = `${board.getBoundingClientRect().top - el.getBoundingClientRect().top}px`;
  }

  function watch() {
    clearTimeout(timer);
    const isBehind = () => replacing >= model.get("view").redraws;
    timer = setTimeout(() => isBehind() && markStale(true), PATIENCE);
  }

  async function update() {
    const view = model.get("view");
    const images = view.image ? [imageOf(view.image, view.alt)] : [];
    await images[0]?.decode();
    if (view !== model.get("view")) return;
    frame.replaceChildren(...images);
    caption.textContent = view.caption;
    error.textContent = view.error;
    ending.textContent = view.ending;
    markStale(false);
    watch();
    Object.assign(el.dataset, { redraws: view.redraws, settings: JSON.stringify(view.settings) });
  }

  // The controls belong to ipywidgets, and join the page some time after this view is made.
  const adopt = new ResizeObserver(() => {
    if (root || !(root = el.closest(".cgt-explore"))) return;
    ownKeys(root);
    nameSliders(root);
    const renamer = new MutationObserver(() => nameSliders(root));
    renamer.observe(root, { childList: true, subtree: true });
    markStale(false);
  });
  adopt.observe(el);
  const release = steady(el, el, frame);
  model.on("change:view", update);
  model.on("msg:custom", (message) => (({ replacing } = message), watch()));
  update();
  return () => (clearTimeout(timer), release(), adopt.disconnect());
}

export default { render };
