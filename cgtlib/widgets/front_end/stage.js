// A picture in which a move is picked, by mouse or by keyboard, with no word to Python until the
// move is whole. It draws a view made by `clickable` in screen.py, and calls `onMove(index)`.
// `onSay(text)` is for a live region: what is pointed at, or what to do next, or else "".

import { element, setSize } from "./elements.js";
import { isHidden, outline, parseFigure, svgElement } from "./figures.js";
import { Picking, targetsOf } from "./picking.js";

const ARROWS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

export class Stage {
  picking = new Picking([]);
  #unlight = [];

  constructor({ onMove, onSay }) {
    Object.assign(this, { onMove, onSay });
    this.el = element("div", "cgt-frame cgt-stage");
    Object.assign(this.el, { tabIndex: 0, role: "application" });
    const on = (name, handle) => this.el.addEventListener(name, handle);
    on("keydown", (event) => this.#key(event));
    on("click", ({ target }) => target.dataset.piece && this.#click(target.dataset.piece));
    on("pointerover", ({ target }) => this.#hover(target.dataset.piece));
    on("pointerleave", () => this.#hover());
    on("blur", () => this.#hover());
  }

  draw({ image, alt, moves, theirs = [], hint }) {
    this.picking = new Picking(moves.map((move, index) => ({ ...move, index })));
    this.theirs = this.picking.choices.length ? theirs : [];
    this.hint = hint;
    this.pointed = null;
    if (!image) return this.el.replaceChildren();
    Object.assign(this, parseFigure(image.svg));
    const [width, height] = image.size;
    const zoom = Math.max(1, Math.min(1.6, 280 / height, 680 / width));
    setSize(this.svg, width * zoom, height * zoom);
    this.el.ariaLabel = moves.some((move) => move.via)
      ? `${alt} Arrow keys choose each part of a move, Enter takes it, and Escape goes back.`
      : `${alt} Arrow keys choose a move, and Enter makes it.`;
    this.svg.append((this.targets = svgElement("g")));
    this.el.replaceChildren(this.svg);
    this.#lay();
  }

  // Light up the whole of a move that someone else is making.
  preview(move) {
    this.#light(move.target ? this.#effects(targetsOf(move), move.drops, move.shows) : {});
  }

  // Return a faint copy of what a move changes, to lay over the picture that follows it.
  trace({ drops = [], shows = [] }) {
    const boxes = shows.map((id) => this.pieces.get(id).getBBox());
    const isCovered = (piece) => {
      const { x, y, width, height } = piece.getBBox();
      const [u, v] = [x + width / 2, y + height / 2];
      return boxes.some((b) => b.x < u && u < b.x + b.width && b.y < v && v < b.y + b.height);
    };
    const removed = drops.map((id) => this.pieces.get(id)).filter((piece) => !isCovered(piece));
    const faint = svgElement("g", { opacity: 0.2 }, ...removed.map((p) => p.cloneNode(true)));
    [...faint.children].forEach((piece) => piece.removeAttribute("class"));
    // A frame round a piece leaves it its own colours, which say whose it is.
    const added = boxes.map(({ x, y, width, height }) =>
      svgElement("rect", { class: "cgt-arrived", x: x - 2, y: y - 2, width: width + 4, height: height + 4, rx: 3 }),
    );
    return svgElement("g", { class: "cgt-trace" }, faint, ...added);
  }

  #outline(id, className) {
    return outline(this.pieces.get(id), className);
  }

  // Lay out all that can be clicked now. Where two overlap, the later one takes the click.
  #lay() {
    const { at, root, choices } = this.picking;
    const target = (id, className) => {
      const path = this.#outline(id, className);
      path.dataset.piece = id;
      return path;
    };
    const choice = (step) => {
      const path = target(step.id, step.move ? "cgt-move" : "cgt-move cgt-step");
      path.dataset.phrase = step.moves.map((move) => move.phrase).join("\n");
      return path;
    };
    const theirs = this.theirs.filter((id) => !isHidden(this.pieces.get(id)));
    const begun = at !== root;
    this.targets.replaceChildren(
      ...theirs.map((id) => target(id, "cgt-theirs")),
      // Wide margins go underneath, so that where two overlap, the ink itself still decides.
      ...choices.map((step) => target(step.id, "cgt-margin")),
      ...(begun ? [...root.next.keys()] : []).map((id) => target(id, "cgt-other")),
      ...at.path.map((step) => target(step.id, "cgt-selected")),
      ...(begun ? choices : []).map((step) => this.#outline(step.id, "cgt-lit")),
      ...choices.map(choice),
    );
    this.el.dataset.selected = at.path.length;
    this.#point(null);
  }

  #effects(targets, drops, shows) {
    const halos = new Set([...targets.slice(0, -1), ...(shows.length ? shows : targets.slice(-1))]);
    return { halos: [...halos], drops, shows };
  }

  // Put halos round some pieces, fade those that would go, and show those that would come.
  #light({ halos = [], drops = [], shows = [] }) {
    this.#unlight.splice(0).forEach((undo) => undo());
    for (const id of halos) {
      const halo = this.#outline(id, "cgt-halo");
      this.pieces.get(id).before(halo);
      this.#unlight.push(() => halo.remove());
    }
    for (const [name, ids] of Object.entries({ "cgt-dropped": drops, "cgt-placed": shows })) {
      for (const piece of ids.map((id) => this.pieces.get(id))) {
        piece.classList.add(name);
        this.#unlight.push(() => piece.classList.remove(name));
      }
    }
  }

  // Show as much of a move as is settled by `step`, or else by the selection.
  #point(step, prefix = "") {
    this.pointed = step;
    const { at, choices } = this.picking;
    const shown = step ?? at;
    const targets = shown.path.map(({ id }) => id);
    // A piece that has only been picked up is still where it was.
    const settled = (field) => (shown.move || targets.length > 1 ? shown.common(field) : []);
    const effects = this.#effects(targets, settled("drops"), settled("shows"));
    this.#light(shown.move ? effects : { ...effects, halos: targets });
    const places = choices.length === 1 ? "the lit place" : `one of ${choices.length} lit places`;
    const prompt = at.parent ? `Now choose ${places}. Escape goes back.` : "";
    this.onSay(prefix + (step?.phrase ?? prompt));
  }

  #hover(id) {
    if (!this.picking.choices.length) return;
    const step = id && this.picking.leadsTo(id);
    this.#point(step && step.id === id ? step : null);
  }

  #click(id) {
    const step = this.picking.leadsTo(id);
    const { at, choices } = this.picking;
    if (step) this.#go(step);
    else if (at.parent) this.#point(null, "Not there. ");
    else if (choices.every((choice) => choice.move)) this.onSay("That move is your opponent's.");
    else this.onSay("Begin with one of your own pieces.");
  }

  #go(step) {
    const move = this.picking.go(step);
    if (move) this.onMove(move.index);
    else this.#lay();
  }

  #key(event) {
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    const { at, choices } = this.picking;
    const isHint = (move) => move.index === this.hint;
    const hinted = (steps) => steps.find((step) => step.moves.some(isHint));
    if (event.key in ARROWS) {
      const [by, now] = [ARROWS[event.key], choices.indexOf(this.pointed)];
      const first = hinted(choices) ?? choices.at(by > 0 ? 0 : -1);
      if (first) this.#point(now < 0 ? first : choices.at((now + by) % choices.length));
    } else if (event.key === "Enter" || event.key === " ") {
      const step = this.pointed;
      if (step) this.#go(step);
      else if (hinted(choices)) this.onMove(this.hint);
      const onward = this.picking.choices;
      if (step && !step.move) this.#point(hinted(onward) ?? onward[0], "Selected. Next: ");
    } else if (["Escape", "Backspace"].includes(event.key) && at.parent) {
      this.#go(at.parent);
      this.#point(at, "Taken back: ");
    } else return;
    event.preventDefault();
  }
}
