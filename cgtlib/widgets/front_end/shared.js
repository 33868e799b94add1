// Helpers for every front end. Text from Python only ever goes in as text, never as markup.

function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function button(className, text, onClick) {
  const made = element("button", `cgt-button ${className}`, text);
  made.type = "button";
  made.addEventListener("click", () => made.ariaDisabled === "true" || onClick());
  return made;
}

// JupyterLab and its slide decks claim the arrows, Enter, Space and most letters. Inside a
// widget those keys are the widget's; Escape, paging and Shift+Enter stay JupyterLab's.
function ownKeys(root) {
  root.addEventListener("keydown", (event) => {
    const theirs = ["Escape", "PageUp", "PageDown"].includes(event.key);
    const runs = event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey);
    if (!theirs && !runs) event.stopPropagation();
  });
}

// Keep a widget's height steady: `box` never shrinks back, so the page below it never jumps. On a
// slide, the picture in `frame` gives up whatever height the slide is short of.
function steady(root, box, frame = box) {
  let width = 0;
  const hold = () => {
    if (!frame.offsetWidth) return;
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

function setSize(picture, width, height) {
  picture.style.setProperty("--width", `${width}px`);
  picture.style.setProperty("--aspect", width / height);
}

function svgElement(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// A labelled row of buttons, of which one is pressed.
function picker(name, title, options, onPick) {
  const buttons = Object.entries(options).map(([value, text]) => {
    const made = button("", text, () => onPick(value));
    made.dataset.value = value;
    return made;
  });
  const group = element(
    "span",
    `cgt-picker cgt-pick-${name}`,
    element("span", "", title),
    ...buttons,
  );
  Object.assign(group, { role: "group", ariaLabel: title });
  group.pick = (value) => buttons.forEach((b) => (b.ariaPressed = b.dataset.value === value));
  return group;
}

// Return a figure as an element, with its groups by id. Matplotlib's ids repeat from figure to
// figure, and its style sheet would reach the whole page, so neither goes into the document.
function parseFigure(text) {
  const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
  const svg = document.adoptNode(parsed.documentElement);
  svg.querySelectorAll("style").forEach((style) => style.remove());
  const pieces = new Map([...svg.querySelectorAll("g[id]")].map((group) => [group.id, group]));
  pieces.forEach((group) => group.removeAttribute("id"));
  return { svg, pieces };
}

// Return a bare copy of a piece's first path, for the style sheet to make a target or a halo of.
function outline(piece, className) {
  const path = piece.querySelector("path");
  const solid = path.style.fill === "none" ? "" : " cgt-solid";
  return svgElement("path", { d: path.getAttribute("d"), class: className + solid });
}
