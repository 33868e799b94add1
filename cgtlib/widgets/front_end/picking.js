// A move is picked by a sequence of targets: a stone and its victim; an amazon, her square and her
// arrow. This is that choice, half made. It knows nothing of the page, nor of any game's rules.

export const targetsOf = (move) => [...(move.via ?? []), move.target];

// One click, after those in `path`. It leads to `moves`, by way of the steps in `next`.
class Step {
  next = new Map();
  moves = [];

  constructor(id, parent) {
    Object.assign(this, { id, parent, path: parent ? [...parent.path, this] : [] });
  }

  // The move that this click makes, if it is the last.
  get move() {
    return this.next.size ? undefined : this.moves[0];
  }

  // What every move from here lists under `field`, which is "drops" or "shows".
  common(field) {
    return this.moves[0][field].filter((id) => this.moves.every((m) => m[field].includes(id)));
  }

  // The words that begin and end every move from here, such as "move a1 to … (3 moves)".
  get phrase() {
    if (this.moves.length === 1) return this.moves[0].phrase;
    const all = this.moves.map((move) => move.phrase.split(" "));
    const shared = (at) => all.every((words) => words.at(at) === all[0].at(at));
    const head = all[0].findIndex((_, i) => !shared(i));
    const tail = all[0].findIndex((_, i) => !shared(-1 - i));
    const words = head < 0 ? all[0] : all[0].slice(0, head);
    if (head >= 0) words.push("…", ...all[0].slice(Math.max(head, all[0].length - tail)));
    return `${words.join(" ")} (${this.moves.length} moves)`;
  }
}

export class Picking {
  // Moves that no clicks single out: not in the picture, or with clicks that begin another's too.
  unreachable = [];

  constructor(moves) {
    this.at = this.root = new Step();
    const marked = moves.filter((move) => move.target);
    const ends = new Map(marked.map((move) => [move, this.#grow(move)]));
    for (const move of moves) {
      const end = ends.get(move);
      if (!end || end.next.size || end.moves.length) this.unreachable.push(move);
      else end.path.forEach((step) => step.moves.push(move));
    }
  }

  #grow(move) {
    return targetsOf(move).reduce((step, id) => {
      if (!step.next.has(id)) step.next.set(id, new Step(id, step));
      return step.next.get(id);
    }, this.root);
  }

  // The steps that would carry the choice on.
  get choices() {
    return [...this.at.next.values()];
  }

  // Where a click on a target leads: on, if it can; else back from a selection; else to a new start.
  leadsTo(id) {
    const selected = this.at.path.findLast((step) => step.id === id);
    return this.at.next.get(id) ?? selected?.parent ?? this.root.next.get(id);
  }

  // Go to a step. If it completes a move, return that move, and stay put.
  go(step) {
    if (!step.move) this.at = step;
    return step.move;
  }
}
