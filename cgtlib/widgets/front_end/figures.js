// Figures as live SVG, whose pieces can be lit up and clicked.

export function svgElement(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// Return a figure as an element, with its groups by id. Ids repeat from figure to figure, so they
// do not go into the document.
export function parseFigure(text) {
  const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
  const svg = document.adoptNode(parsed.documentElement);
  const pieces = new Map([...svg.querySelectorAll("g[id]")].map((group) => [group.id, group]));
  pieces.forEach((group) => group.removeAttribute("id"));
  return { svg, pieces };
}

export const isHidden = (piece) => piece.getAttribute("opacity") === "0";
export const isSolid = (piece) => piece.querySelector("path").getAttribute("fill") !== "none";

// Return a bare copy of a piece's first path, for the style sheet to make a target or a halo of.
export function outline(piece, className) {
  const d = piece.querySelector("path").getAttribute("d");
  return svgElement("path", { d, class: isSolid(piece) ? `${className} cgt-solid` : className });
}
