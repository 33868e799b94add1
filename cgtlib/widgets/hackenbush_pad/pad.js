// The pad reports strokes in the units of its dots, and shows what each would do beforehand.

import { actions, button, element, ownKeys, picker, setSize, steady, whenSeen } from "../front_end/elements.js";
import { outline, parseFigure, svgElement } from "../front_end/figures.js";

const REACH = 0.5;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ADVICE = {
  draw: "Click or drag from the ground or a joint to add a branch. Click a branch to change its colour.",
  loop: "Click a joint to put a loop on it.",
  erase: "Click a branch to rub it out, with whatever it holds up.",
};
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const clamp = (x, most) => Math.min(Math.max(x, 0), most);

function render({ model, el }) {
  let view, svg, pieces, overlay, targets;
  let colour = model.get("view").colours[0];
  let tool = "draw";
  let pressed = null; // What was under the pointer when the present stroke began.
  let cursor = null; // Where the pointer, or the keyboard's stand-in for it, is.
  let held = null; // From a stroke until its picture comes: what the learner has done meanwhile.
  const inTurn = (deed) => (held ? held.push(deed) : deed());
  const send = (action, details = {}) => ((held = []), model.send({ action, ...details }));

  const names = model
    .get("view")
    .colours.map((name) => [name, name[0].toUpperCase() + name.slice(1)]);
  const colours = picker("colour", "", Object.fromEntries(names), (c) =>
    inTurn(() => choose(c, tool === "erase" ? "draw" : tool)),
  );
  const tools = picker("tool", "", { draw: "Branch", loop: "Loop", erase: "Rub out" }, (t) =>
    inTurn(() => choose(colour, t)),
  );
  const [undo, clear, swap, play, back] = actions(
    { undo: "Undo", clear: "Clear", swap: "Other drawing", play: "Play it", draw: "← Back to drawing" },
    (action) => inTurn(() => send(action)),
  );
  play.classList.add("cgt-primary");
  const stage = element("div", "cgt-frame cgt-paper");
  const advice = element("div", "cgt-advice");
  const verdict = element("div", "cgt-verdict-line");
  const where = element("div", "cgt-unseen");
  const code = element("code", "cgt-code");
  const copy = button("cgt-copy", "Copy", () => {
    getSelection().selectAllChildren(code);
    navigator.clipboard?.writeText(view.code).then(
      () => (copy.textContent = "Copied"),
      () => {},
    );
  });
  const keep = element("div", "cgt-row cgt-keep", element("span", "", "To keep it:"), code, copy);
  const bar = element("div", "cgt-row", colours, tools, undo, clear, swap, play);
  const drawing = element("div", "", bar, advice, stage, where, verdict, keep);
  Object.assign(stage, { tabIndex: 0, role: "application" });
  stage.ariaLabel = "Drawing pad. Arrow keys move; Enter clicks; Space starts and ends a drag.";
  advice.ariaLive = where.ariaLive = verdict.ariaLive = "polite";
  el.classList.add("cgt-pad", "cgt-card");
  el.append(back, drawing);
  ownKeys(el);

  function choose(newColour, newTool) {
    [colour, tool] = [newColour, newTool];
    colours.pick(tool === "erase" ? "" : colour);
    tools.pick(tool);
    advice.textContent = ADVICE[tool];
    advice.classList.remove("cgt-warning");
  }

  // Between the units of the dots and those of the SVG, whose y runs downwards.
  function toSvg([x, y]) {
    const [left, right, bottom, top] = view.extent;
    const scale = svg.viewBox.baseVal.width / (right - left);
    return { x: (x - left) * scale, y: (top - y) * scale };
  }
  function fromPointer(event) {
    const [left, right, bottom, top] = view.extent;
    const box = svg.getBoundingClientRect();
    const [across, down] = [
      (event.clientX - box.left) / box.width,
      (event.clientY - box.top) / box.height,
    ];
    return [left + across * (right - left), top - down * (top - bottom)];
  }

  // What is at a place: the spot that it snaps to, and the branch there unless a joint is nearer.
  function under(at) {
    const joint = view.joints.reduce(
      (a, b) => (a && distance(a, at) < distance(b, at) ? a : b),
      null,
    );
    const gap = joint ? distance(joint, at) : Infinity;
    const spot = gap < REACH ? joint : at.map((x, i) => clamp(Math.round(x), view.dots[i]));
    const point = Object.assign(svg.createSVGPoint(), toSvg(at));
    const onEnd = tool === "loop" || (tool === "draw" && (gap < 0.25 || at[1] < 0.2));
    const within = (width) =>
      targets.findLastIndex(
        (path) => ((path.style.strokeWidth = width), path.isPointInStroke(point)),
      );
    const branch = onEnd ? -1 : ([5, 14].map(within).find((index) => index >= 0) ?? -1);
    return { at, spot, branch, holds: spot === joint || spot[1] === 0 };
  }

  function preview() {
    overlay.replaceChildren();
    view.branches.forEach((id) => pieces.get(id).classList.remove("cgt-dropped"));
    if (!cursor) return;
    const here = under(cursor);
    const ring = (spot, className, r = 7) => {
      const { x, y } = toSvg(spot);
      overlay.append(svgElement("circle", { cx: x, cy: y, r, class: className }));
    };
    if (pressed && isDrag(here)) {
      const [a, b] = [pressed.spot, here.spot].map(toSvg);
      overlay.append(
        svgElement("path", {
          d: `M${a.x} ${a.y}L${b.x} ${b.y}`,
          class: "cgt-band",
          style: `stroke: var(--${colour})`,
        }),
      );
      ring(here.spot, "cgt-ring");
    } else if (here.branch >= 0) {
      overlay.append(outline(pieces.get(view.branches[here.branch]), "cgt-halo"));
      const lost = tool === "erase" ? [here.branch, ...view.falls[here.branch]] : [];
      lost.forEach((index) => pieces.get(view.branches[index]).classList.add("cgt-dropped"));
    } else if (here.holds && tool !== "erase") ring(here.spot, "cgt-ring");
    if (stage.matches(":focus-visible")) ring(cursor, "cgt-cursor", 3);
  }

  function describe({ at: [x, y], branch, holds }) {
    const what = branch >= 0 ? `Branch ${branch}` : !holds ? "Empty" : y ? "A joint" : "The ground";
    return `${what}, ${x} across and ${y} up.`;
  }

  const isDrag = (here) =>
    tool === "draw" && distance(here.at, pressed.at) > 0.4 && distance(here.spot, pressed.spot) > 0;

  function release() {
    const here = under(cursor);
    if (isDrag(here)) send("add", { start: pressed.spot, end: here.spot, colour });
    else if (pressed.branch >= 0) {
      if (tool === "erase") send("remove", { index: pressed.branch, seen: view.redraws });
      else send("recolour", { index: pressed.branch, colour, seen: view.redraws });
    } else if (tool === "loop") send("add", { start: here.spot, end: here.spot, colour });
    else if (tool === "draw") send("grow", { spot: here.spot, colour });
    pressed = null;
    preview();
  }

  // What a stroke does depends on the picture, so each waits for the picture of the one before.
  const onPointer = (name, deed) =>
    stage.addEventListener(name, (event) => {
      const at = fromPointer(event);
      inTurn(() => (deed(at, event), preview()));
    });
  stage.addEventListener("pointerdown", (e) => e.button || stage.setPointerCapture(e.pointerId));
  onPointer("pointerdown", (at, { button }) => button || (pressed = under((cursor = at))));
  onPointer("pointermove", (at) => (cursor = at));
  onPointer("pointerup", () => pressed && release());
  for (const name of ["pointerleave", "pointercancel", "blur"]) {
    onPointer(name, () => (cursor = pressed = null));
  }

  function onKey(key) {
    const step = STEPS[key];
    cursor ??= [view.dots[0] / 2, 0];
    // Half steps, so that the cursor can rest on the middle of a branch.
    if (step) cursor = cursor.map((x, i) => clamp(Math.round(2 * x + step[i]) / 2, view.dots[i]));
    else if (key === "Escape") pressed = null;
    else if (key === " " && !pressed) pressed = under(cursor);
    else ((pressed ??= under(cursor)), release());
    preview();
    if (step) where.textContent = describe(under(cursor));
  }
  stage.addEventListener("keydown", (event) => {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const ours = key in STEPS || key === "Enter" || key === " " || (key === "Escape" && pressed);
    if ((ctrlKey || metaKey) && key === "z") inTurn(() => view.undo && send("undo"));
    else if (ours && !shiftKey && !ctrlKey && !metaKey) inTurn(() => onKey(key));
    else return;
    event.preventDefault();
  });

  function update() {
    view = model.get("view");
    ({ svg, pieces } = parseFigure(view.image.svg));
    setSize(svg, ...view.image.size);
    targets = view.branches.map((id) => outline(pieces.get(id), "cgt-branch"));
    svg.append(...targets, (overlay = svgElement("g", { class: "cgt-overlay" })));
    stage.replaceChildren(svg);
    choose(colour, view.branches.length ? tool : "draw");
    if (view.advice) advice.textContent = view.advice;
    advice.classList.toggle("cgt-warning", Boolean(view.advice));
    verdict.textContent = view.verdict;
    code.textContent = view.code;
    copy.textContent = "Copy";
    keep.style.visibility = view.code ? "" : "hidden";
    verdict.hidden = keep.hidden = play.hidden = view.bare;
    swap.hidden = !view.others;
    undo.ariaDisabled = !view.undo;
    clear.ariaDisabled = play.ariaDisabled = !view.branches.length;
    const moved = drawing.hidden !== view.playing && el.contains(document.activeElement);
    [drawing.hidden, back.hidden] = [view.playing, !view.playing];
    if (moved) (view.playing ? back : stage).focus({ preventScroll: true });
    el.classList.toggle("cgt-playing", view.playing);
    el.dataset.redraws = view.redraws;
    preview();
    const deeds = held ?? [];
    held = null;
    deeds.forEach(inTurn);
  }
  model.on("change:view", update);
  update();
  // A pad in an exercise is refreshed by its card.
  const stops = [steady(el, stage), whenSeen(el, () => view.bare || model.send({ action: "refresh" }))];
  return () => stops.forEach((stop) => stop());
}

export default { render };
