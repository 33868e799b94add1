// What every front end is made of. Text from Python only ever goes in as text, never as markup.

export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function button(className, text, onClick) {
  const made = element("button", `cgt-button ${className}`, text);
  made.type = "button";
  made.addEventListener("click", () => made.ariaDisabled === "true" || onClick());
  return made;
}

// Return a button for each [value, text], which hands its value to `onPress`.
export function buttonRow(options, onPress, classOf = () => "") {
  return options.map(([value, text]) => {
    const made = button(classOf(value), text, () => onPress(value));
    made.dataset.value = value;
    return made;
  });
}

// Return a button for each action, with the class cgt-ACTION.
export function actions(texts, send) {
  return buttonRow(Object.entries(texts), send, (action) => `cgt-${action}`);
}

// A labelled row of buttons, of which one is pressed. Pressing that one again does nothing.
export function picker(name, title, options, onPick) {
  const buttons = buttonRow(Object.entries(options), (value) => {
    if (buttons.some((b) => b.dataset.value === value && b.ariaPressed !== "true")) onPick(value);
  });
  const label = element("span", "", title);
  const group = element("span", `cgt-picker cgt-pick-${name}`, label, ...buttons);
  Object.assign(group, { role: "group", ariaLabel: title || name });
  group.pick = (value) => buttons.forEach((b) => (b.ariaPressed = b.dataset.value === value));
  return group;
}

const owners = new WeakMap();
const isCommand = (event) =>
  (event.ctrlKey || event.metaKey) && !/^(Enter|Arrow.*|[ayz])$/i.test(event.key);

// Jupyter claims the arrows, Enter, Space and most letters. Inside `root` they are the widget's.
// Commands such as Ctrl+S stay Jupyter's. Escape leaves the widget, unless something in it calls
// `preventDefault`. Shift+Enter would run the cell again and wipe the widget, so it calls the
// innermost `onRun` instead, or else goes on to the next cell.
export function ownKeys(root, onRun) {
  owners.set(root, onRun);
  root.addEventListener("keydown", (event) => {
    if (isCommand(event)) return;
    event.stopPropagation();
    if (event.key === "Escape" && !event.defaultPrevented) leave(root);
  });
}

// Give the focus back to the cell, and press a key there if one is given.
function leave(inside, key) {
  const cell = inside.closest(".jp-Cell");
  if (cell) cell.focus({ preventScroll: true });
  else document.activeElement.blur();
  if (key) cell?.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true }));
}

// Notebook 7 hears a key on its way down from the document, so only the window hears it sooner.
function screenKey(event) {
  const { target, key } = event;
  const roots = event.composedPath().filter((node) => owners.has(node));
  if (!roots.length) return;
  // Jupyter looks for this from the focus outwards, and has shortcuts on the focus itself.
  target.toggleAttribute("data-lm-suppress-shortcuts", !isCommand(event));
  if (key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
  const onRun = roots.map((root) => owners.get(root)).find(Boolean);
  if (onRun) onRun();
  else if (event.shiftKey) leave(target, { key: "ArrowDown", keyCode: 40 });
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("keydown", screenKey, true);

// Keep a widget's height steady: `box` never shrinks back, so the page below it never jumps. On a
// slide, the picture in `frame` gives up whatever height the slide is short of.
export function steady(root, box, frame = box) {
  let width = 0;
  let cell = null; // What shares the slide with `root` may grow too, as a worked solution does.
  const hold = () => {
    if (!frame.offsetWidth) return;
    if (!cell && (cell = root.closest(".jp-Deck .jp-Cell"))) observer.observe(cell);
    if (root.offsetWidth !== width) {
      box.style.minHeight = "";
      frame.style.removeProperty("--room");
    }
    width = root.offsetWidth;
    if (overrun(root) > 1) {
      box.style.minHeight = "";
      const room = frame.offsetHeight - Math.max(overrun(root), 0);
      frame.style.setProperty("--room", `${Math.max(room, 150)}px`);
    }
    box.style.minHeight = `${box.getBoundingClientRect().height}px`;
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(hold));
  observer.observe(root);
  return () => observer.disconnect();
}

// Return by how many pixels the slide that shows `root` is too tall, or 0 outside a slide show.
function overrun(root) {
  const cells = root.closest(".jp-Deck")?.querySelectorAll(".jp-deck-mod-visible") ?? [];
  const boxes = [...cells].map((cell) => cell.getBoundingClientRect()).filter((box) => box.height);
  if (!boxes.length) return 0;
  const top = Math.min(...boxes.map((box) => box.top));
  return Math.max(...boxes.map((box) => box.bottom)) - Math.min(top, 0) - (innerHeight - 12);
}

// Call `look` whenever the stored answers may have changed behind `root`'s back: when it comes into
// view, when its window comes to the front, and after a load. Return a function that stops this.
export function whenSeen(root, look) {
  let inView = false;
  const ifSeen = () => inView && !document.hidden && look();
  const watcher = new IntersectionObserver((seen) => ((inView = seen.at(-1).isIntersecting), ifSeen()));
  const ending = new AbortController();
  watcher.observe(root);
  for (const name of ["visibilitychange", "focus", "cgt-loaded"]) {
    addEventListener(name, ifSeen, { signal: ending.signal });
  }
  return () => (watcher.disconnect(), ending.abort());
}

export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export function setSize(picture, width, height) {
  picture.style.setProperty("--width", `${width}px`);
  picture.style.setProperty("--aspect", width / height);
}

// Return a figure as an image, which no script can reach into.
export function imageOf({ svg, size }, alt) {
  const image = Object.assign(new Image(), { alt, draggable: false });
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  setSize(image, ...size);
  return image;
}
