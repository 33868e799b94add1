// The figure under `explore`'s controls. A new image is decoded before it replaces the old one.

import { element, imageOf, ownKeys, steady } from "./elements.js";

function render({ model, el }) {
  const frame = element("div", "cgt-frame");
  const caption = element("div", "cgt-caption");
  const error = element("div", "cgt-error");
  caption.ariaLive = "polite";
  error.role = "alert";
  el.classList.add("cgt-picture");
  el.append(frame, caption, error);
  let root = null;

  async function update() {
    const view = model.get("view");
    const images = view.image ? [imageOf(view.image, view.alt)] : [];
    await images[0]?.decode();
    if (view !== model.get("view")) return;
    frame.replaceChildren(...images);
    caption.textContent = view.caption;
    error.textContent = view.error;
    el.classList.toggle("cgt-failed", Boolean(view.error));
    el.classList.toggle("cgt-has-image", Boolean(view.image));
    Object.assign(el.dataset, { redraws: view.redraws, settings: JSON.stringify(view.settings) });
  }

  // The controls belong to ipywidgets, and join the page some time after this view is made.
  const adopt = new ResizeObserver(() => {
    if (!root && (root = el.closest(".cgt-explore"))) ownKeys(root);
  });
  adopt.observe(el);
  const release = steady(el, el, frame);
  model.on("change:view", update);
  update();
  return () => (release(), adopt.disconnect());
}

export default { render };
