// A drawing whose marks can be pointed at and clicked. It knows nothing of any game's rules.

class Stage {
  constructor({ onMove, onTheirs, onPoint }) {
    Object.assign(this, { onMove, onTheirs, onPoint });
    this.el = element("div", "cgt-frame cgt-stage");
    Object.assign(this.el, { tabIndex: 0, role: "application" });
    this.el.addEventListener("keydown", (event) => this.key(event));
    this.el.addEventListener("blur", () => this.point(null));
    this.pieces = new Map();
    this.targets = [];
  }

  draw(view) {
    this.point(null);
    this.targets = [];
    if (!view.image) return this.el.replaceChildren();
    const { svg, pieces } = parseFigure(view.image.svg);
    Object.assign(this, { svg, pieces });
    const [width, height] = view.image.size;
    const zoom = Math.max(1, Math.min(1.6, 280 / height, 680 / width));
    setSize(svg, width * zoom, height * zoom);
    this.el.ariaLabel = `${view.alt} Arrow keys choose a move, and Enter makes it.`;
    this.el.replaceChildren(svg);

    const marked = view.moves.map((move, index) => ({ ...move, index })).filter((m) => m.target);
    const ours = new Set(marked.map((move) => move.target));
    for (const id of marked.length ? view.theirs : []) {
      if (ours.has(id) || this.isHidden(id)) continue;
      svg.append(this.outline(id, "cgt-theirs"));
      svg.lastChild.addEventListener("click", this.onTheirs);
    }
    // Wide margins go underneath, so that where two overlap, the ink itself still decides.
    for (const className of ["cgt-margin", "cgt-move"]) {
      for (const move of marked) {
        const path = this.outline(move.target, className);
        path.dataset.move = move.index;
        path.dataset.phrase = move.phrase;
        path.addEventListener("pointerenter", () => this.point(move));
        path.addEventListener("pointerleave", () => this.point(null));
        path.addEventListener("click", () => this.onMove(move.index));
        svg.append(path);
      }
    }
    this.targets = marked;
    this.hinted = marked.find((move) => move.index === view.hint);
    for (const patch of view.patches ?? []) this.badge(patch);
  }

  isHidden(id) {
    return this.pieces.get(id).getAttribute("opacity") === "0";
  }

  outline(id, className) {
    return outline(this.pieces.get(id), className);
  }

  // Light up a move, fade what it would remove, and show what it would add.
  point(move, className = "cgt-pointed") {
    this.unpoint?.();
    this.unpoint = null;
    this.pointed = move;
    this.onPoint(move);
    if (!move?.target) return;
    const id = move.shows[0] ?? move.target;
    const halo = this.outline(id, `cgt-halo ${className}`);
    this.pieces.get(id).before(halo);
    const changes = [
      ...move.drops.map((drop) => [this.pieces.get(drop), "cgt-dropped"]),
      ...move.shows.map((shown) => [this.pieces.get(shown), "cgt-placed"]),
    ];
    changes.forEach(([piece, name]) => piece.classList.add(name));
    this.unpoint = () => {
      halo.remove();
      changes.forEach(([piece, name]) => piece.classList.remove(name));
    };
  }

  // Return a faint copy of what a move changes, to lay over the picture that follows it.
  trace(move) {
    const removed = (move.drops ?? []).map((id) => this.pieces.get(id).cloneNode(true));
    removed.forEach((piece) => piece.removeAttribute("class"));
    const added = (move.shows ?? []).slice(0, 1).map((id) => this.outline(id, "cgt-arrived"));
    return svgElement(
      "g",
      { class: "cgt-trace" },
      svgElement("g", { opacity: 0.2 }, ...removed),
      ...added,
    );
  }

  badge({ badge, labels, at_foot }) {
    const boxes = labels.map((mark) => this.pieces.get(mark.shows[0] ?? mark.target).getBBox());
    if (!boxes.length) return;
    const centres = boxes.map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
    const mean = (points) =>
      [0, 1].map((i) => points.reduce((sum, at) => sum + at[i], 0) / points.length);
    const floor = Math.max(...boxes.map((box) => box.y + box.height));
    const feet = centres.filter((_, i) => boxes[i].y + boxes[i].height > floor - 1);
    const away = (at) => Math.hypot(...mean(centres).map((middle, i) => middle - at[i]));
    const central = () => centres.reduce((best, at) => (away(at) < away(best) ? at : best));
    const [x, y] = at_foot ? [mean(feet)[0], floor + 9] : central();
    const width = 8 + 6.4 * badge.length;
    const pill = svgElement("rect", { x: x - width / 2, y: y - 7, width, height: 14, rx: 7 });
    this.svg.append(
      svgElement("g", { class: "cgt-badge" }, pill, svgElement("text", { x, y }, badge)),
    );
  }

  key(event) {
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    const count = this.targets.length;
    if (step && count) {
      const at = this.targets.indexOf(this.pointed);
      const next = at < 0 ? (step > 0 ? 0 : count - 1) : (at + step + count) % count;
      this.point(at < 0 && this.hinted ? this.hinted : this.targets[next]);
    } else if (event.key === "Enter" || event.key === " ") {
      const chosen = this.pointed ?? this.hinted;
      if (this.targets.includes(chosen)) this.onMove(chosen.index);
    } else if (!step) return;
    event.preventDefault();
  }
}
