// Where the reader is: links to exercises, her place across a reload, and the list of sections.

import { make } from "./widgets.js";

const LABEL = /^(Exercise|Challenge|Warm-up)\b/;

// Go to what the address names. An exercise begins at the last label since the exercise before.
export function follow(cells) {
  const name = decodeURIComponent(location.hash.slice(1));
  const cell = cells.find(({ exercises }) => exercises.some((each) => name === `exercise=${each}`));
  let target = cell?.el ?? document.getElementById(name);
  for (let above = cell?.el; (above = above?.previousElementSibling); ) {
    if (cells.some(({ el, exercises }) => el === above && exercises.length)) break;
    if (!LABEL.test(above.querySelector("strong")?.textContent)) continue;
    target = above;
    break;
  }
  target?.scrollIntoView();
}

// The browser would restore a height in pixels, before the widgets above it had taken their room.
export function resume(cells) {
  const blocks = [...document.querySelector("main").children];
  const { block, top } = history.state ?? {};
  history.scrollRestoration = "manual";
  if (blocks[block]) scrollBy(0, blocks[block].getBoundingClientRect().top - top);
  else follow(cells);
  const links = listSections();
  let timer;
  const remember = () => {
    const block = blocks.findIndex((el) => el.getBoundingClientRect().bottom > 0);
    history.replaceState({ block, top: blocks[block]?.getBoundingClientRect().top }, "");
    const current = links.findLast(({ heading }) => heading.getBoundingClientRect().top < innerHeight / 3);
    for (const link of links) link.ariaCurrent = link === current;
  };
  addEventListener("scroll", () => (clearTimeout(timer), (timer = setTimeout(remember, 150))));
  addEventListener("hashchange", () => follow(cells));
}

function listSections() {
  const headings = [...document.querySelectorAll("main > h2[id]")];
  const links = headings.map((heading) => make("a", { heading, href: `#${encodeURIComponent(heading.id)}` }, heading.textContent));
  if (links.length > 2) document.querySelector("main").after(make("nav", { className: "sections", ariaLabel: "Sections" }, ...links));
  return links;
}

// A widget links to notebooks. Point such a link at its page as soon as the reader comes to it.
for (const name of ["pointerover", "focusin", "click"]) {
  addEventListener(name, ({ target }) => {
    const link = target.closest?.(".widget a[href]");
    link?.setAttribute("href", link.getAttribute("href").replace(/^([^:#]*)\.ipynb(?=#|$)/, "$1.html"));
  }, true);
}
