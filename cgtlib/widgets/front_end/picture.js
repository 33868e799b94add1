// The figure under `explore`'s controls. A new image is decoded before it replaces the old one.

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
    const images = [];
    if (view.image) {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(view.image.svg)}`;
      image.alt = view.alt;
      image.draggable = false;
      setSize(image, ...view.image.size);
      await image.decode();
      images.push(image);
    }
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
