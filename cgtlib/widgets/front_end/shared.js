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

// A box that has been tall stays tall, so that the page below it never jumps.
function neverShrink(box) {
  let width = 0;
  const hold = () => {
    if (box.offsetWidth !== width) box.style.minHeight = "";
    width = box.offsetWidth;
    if (width) box.style.minHeight = `${box.offsetHeight}px`;
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(hold));
  observer.observe(box);
  return () => observer.disconnect();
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
  const group = element("span", `cgt-picker cgt-pick-${name}`, element("span", "", title), ...buttons);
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
