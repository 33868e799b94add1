// The board shows each view that Python sends, and reports clicks and keys. It decides nothing.

import { actions, button, element, ownKeys, picker, steady } from "./elements.js";
import { isHidden, isSolid, svgElement } from "./figures.js";
import { Stage } from "./stage.js";

const PAUSE = 550; // Milliseconds for which the computer's move is lit up. Tests may cut it short.
const PLAYERS = { Left: "", Right: "" }; // Each view says what they are called.
const STYLES = { mirror: "copies your moves", hottest: "always takes the hottest part" };

// Return the value of one region, as a pill that hides nothing: on its most central target if that
// is an empty place, at the foot of that target if it is a stone, and under a region of lines.
function badge(text, pieces) {
  const boxes = pieces.map((piece) => piece.getBBox());
  const centres = boxes.map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
  const mean = (points) =>
    [0, 1].map((i) => points.reduce((sum, at) => sum + at[i], 0) / points.length);
  const floor = Math.max(...boxes.map((box) => box.y + box.height));
  const feet = centres.filter((_, i) => boxes[i].y + boxes[i].height > floor - 1);
  const middle = mean(centres);
  const away = (at) => Math.hypot(at[0] - middle[0], at[1] - middle[1]);
  const central = centres.reduce((best, at, i) => (away(at) < away(centres[best]) ? i : best), 0);
  let [x, y] = centres[central];
  if (!pieces.some(isSolid)) [x, y] = [mean(feet)[0], floor + 9];
  else if (!isHidden(pieces[central])) y += boxes[central].height / 2 - 2;
  const width = 8 + 6.4 * text.length;
  const pill = svgElement("rect", { x: x - width / 2, y: y - 7, width, height: 14, rx: 7 });
  return svgElement("g", { class: "cgt-badge" }, pill, svgElement("text", { x, y }, text));
}

function cross(piece) {
  const { x, y, width, height } = piece.getBBox();
  const d = `M${x + width / 2 - 6} ${y + height / 2 - 6}l12 12m0-12l-12 12`;
  return svgElement("g", { class: "cgt-mistake" }, svgElement("path", { d }), svgElement("path", { d }));
}

function render({ model, el }) {
  let view = null;
  let queue = Promise.resolve();
  const setBusy = (busy) => (el.dataset.busy = busy);
  const send = (action, details = {}) => {
    if (el.dataset.busy === "true") return;
    if (!el.contains(document.activeElement) || ["reply", "rewind", "hint"].includes(action)) {
      stage.el.focus({ preventScroll: true });
    }
    el.classList.add("cgt-pending");
    model.send({ action, seen: view.redraws, ...details });
  };

  const caption = element("div", "cgt-caption");
  const status = element("span", "cgt-status");
  const aside = element("span", "cgt-aside");
  const note = element("span", "cgt-note");
  const legend = element("div", "cgt-legend");
  const error = element("div", "cgt-error");
  status.ariaLive = note.ariaLive = aside.ariaLive = "polite";
  error.role = "alert";
  const stage = new Stage({
    onMove: (index) => send("move", { index }),
    onSay: (text) => (aside.textContent = text || remark()),
  });
  const [reply, rewind, undo, restart, hint, values, reveal] = actions(
    {
      reply: "",
      rewind: "Take me back there",
      undo: "Undo",
      restart: "Restart",
      hint: "Hint",
      values: "Values",
      reveal: "Reveal",
    },
    send,
  );
  const replay = button("cgt-replay", "", () => send("replay", { index: (view.replayed ?? -1) + 1 }));
  const more = element("select", "cgt-more");
  more.ariaLabel = "Moves that are not in the picture";
  const go = button("cgt-go", "Play it", () => send("move", { index: Number(more.value) }));
  const side = picker("side", "Play as", { ...PLAYERS, both: "Both" }, (side) =>
    send("choose", { side }),
  );
  const first = picker("first", "First move", PLAYERS, (first) => send("choose", { first }));
  el.classList.add("cgt-board", "cgt-card");
  el.append(
    caption,
    element("div", "cgt-row cgt-top", status, reply, aside, reveal),
    stage.el,
    legend,
    element("div", "cgt-row cgt-notes", note, rewind, replay),
    error,
    element("div", "cgt-row cgt-tools", undo, restart, hint, values, more, go, side, first),
  );
  ownKeys(el);
  el.addEventListener("keydown", (event) => {
    const shortcut = { u: undo, r: restart, h: hint, v: values }[event.key];
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey && event.target !== more;
    if (plain && shortcut && !shortcut.hidden) shortcut.click();
  });

  const other = (name) => view.players.find((each) => each !== name);
  const sideOf = (name) => Object.keys(PLAYERS)[view.players?.indexOf(name)] ?? name;
  function remark() {
    if (!view || view.winner || view.waiting || view.error) return "";
    if (STYLES[view.opponent]) return `${other(view.side)} ${STYLES[view.opponent]}.`;
    if (view.undo) return view.played ? "" : "Undo brings the last game back.";
    const inSteps = view.moves.some((move) => move.via);
    return inSteps ? "Click a piece, and then where it goes." : "Click a move in the picture.";
  }

  function placeMarks() {
    stage.el.querySelectorAll(".cgt-badge, .cgt-mistake").forEach((old) => old.remove());
    const mistake = view?.moves[view.mistake];
    if (mistake?.target) stage.svg.append(cross(stage.pieces.get(mistake.target)));
    for (const patch of view?.patches ?? []) {
      const pieces = patch.pieces.map((id) => stage.pieces.get(id));
      if (pieces.length) stage.svg.append(badge(patch.badge, pieces));
    }
  }

  function show() {
    const focused = el.contains(document.activeElement) && document.activeElement;
    stage.draw(view);
    placeMarks();
    caption.textContent = view.caption ?? "";
    status.textContent = view.thinking ? `${view.turn} is thinking…` : (view.status ?? "");
    status.dataset.player = sideOf(view.replayed >= 0 ? view.turn : view.winner || view.turn);
    status.dataset.level = view.level;
    note.textContent = view.note ?? "";
    error.textContent = view.error ?? "";
    reply.textContent = `Let ${view.turn} ${view.played ? "move" : "start"}`;
    reply.hidden = !view.waiting || view.thinking;
    rewind.hidden = !view.slipped;
    replay.hidden = !view.winner || !view.played || Boolean(view.error);
    replay.textContent = view.replayed >= 0 ? "Next move" : "Show how it began";
    undo.ariaDisabled = !view.undo;
    hint.hidden = !view.helps;
    hint.ariaDisabled = Boolean(view.winner || view.waiting);
    values.hidden = !view.helps || view.values === null;
    values.ariaPressed = view.values;
    reveal.hidden = view.locked || (view.revealed ?? null) === null;
    reveal.ariaPressed = view.revealed;
    side.hidden = view.locked;
    first.hidden = view.locked || view.opponent === "mirror";
    side.pick(sideOf(view.side));
    first.pick(sideOf(view.first));
    for (const row of [side, first]) {
      view.players?.forEach((name, n) => (row.children[n + 1].textContent = name));
    }

    const unmarked = stage.picking.unreachable.map(
      ({ phrase, index }) => new Option(phrase, index, false, index === view.hint),
    );
    more.replaceChildren(...unmarked);
    more.hidden = go.hidden = !unmarked.length;
    if (focused?.hidden) stage.el.focus({ preventScroll: true });
    const chip = (name, text) => element("span", "cgt-chip", element("b", "", name), ` ${text}`);
    const lettered = (view.patches ?? []).filter((patch) => patch.legend);
    legend.replaceChildren(
      ...lettered.map((patch) => chip(patch.badge, patch.legend)),
      ...(view.total ? [chip("In all", view.total)] : []),
    );
  }

  async function advance(next) {
    let trace = null;
    if (next.reply && view?.thinking && next.redraws === view.redraws + 1) {
      stage.preview(next.reply);
      await new Promise((resolve) => setTimeout(resolve, globalThis.cgtlibPause ?? PAUSE));
      trace = stage.trace(next.reply);
    }
    view = next;
    show();
    if (trace) stage.svg.append(trace);
    setBusy(Boolean(view.thinking));
    el.classList.toggle("cgt-pending", Boolean(view.thinking));
    Object.assign(el.dataset, { redraws: view.redraws, played: view.played, winner: view.winner });
  }

  const update = () => {
    const next = model.get("view");
    queue = queue.catch(console.error).then(() => advance(next));
  };
  model.on("change:view", update);
  update();
  // Badges are placed by measuring the picture, which is possible only once it is on the page.
  const appear = new IntersectionObserver(([seen]) => seen.isIntersecting && placeMarks());
  appear.observe(el);
  const release = steady(el, stage.el);
  return () => (release(), appear.disconnect());
}

export default { render };
