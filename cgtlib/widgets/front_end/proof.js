// A proof by play: a board, and under it the proof as far as it is written. It decides nothing.

import { actions, button, element, imageOf, ownKeys, steady } from "./elements.js";
import { Stage } from "./stage.js";

const PAUSE = 900; // Milliseconds for which an opening is lit up before it is made.
const SIGNS = { done: ["✓", "done"], begun: ["…", "begun"], now: ["▶", "now"], left: ["○", "to do"] };

function line({ state, number, text, image }) {
  if (!number) return element("li", "cgt-goal", text);
  const sign = element("span", "cgt-sign", SIGNS[state][0]);
  Object.assign(sign, { role: "img", ariaLabel: SIGNS[state][1] });
  const words = element("span", "", element("b", "", `Case ${number}.`), ` ${text}`);
  const made = element("li", "cgt-case", sign, words);
  if (image) made.append(imageOf(image, `What the answer in case ${number} leaves`));
  made.dataset.state = state;
  made.style.setProperty("--depth", number.split(".").length - 1);
  return made;
}

function render({ model, el }) {
  let view = null;
  let queue = Promise.resolve();
  const send = (action, details = {}) => {
    if (el.dataset.busy === "true") return;
    stage.el.focus({ preventScroll: true });
    model.send({ action, seen: view.redraws, ...details });
  };

  const aim = element("div", "cgt-aim");
  const status = element("span", "cgt-phase");
  const aside = element("span", "cgt-pointed");
  const tally = element("span", "cgt-tally");
  const caption = element("div", "cgt-story");
  const note = element("span", "cgt-note");
  const error = element("div", "cgt-error");
  const lines = element("ul", "cgt-lines");
  const end = element("div", "cgt-end");
  status.ariaLive = caption.ariaLive = note.ariaLive = aside.ariaLive = "polite";
  error.role = "alert";
  const stage = new Stage({
    onMove: (index) => send("move", { index }),
    onSay: (text) => (aside.textContent = text || remark()),
  });
  const texts = { next: "Next case", retry: "Try this case again", advise: "Hint", undo: "Undo", restart: "Start again" };
  const [next, retry, hint, undo, restart] = actions(texts, send);
  next.classList.add("cgt-primary");
  const more = element("select", "cgt-more");
  more.ariaLabel = "Moves that are not in the picture";
  const go = button("cgt-go", "Play it", () => send("move", { index: Number(more.value) }));
  const tools = element("span", "cgt-row cgt-end-of-row", more, go, hint, undo, restart);
  el.classList.add("cgt-proof", "cgt-card");
  el.append(
    aim,
    element("div", "cgt-row cgt-head", status, aside, tally),
    stage.el,
    caption,
    error,
    element("div", "cgt-row cgt-next-row", next, retry, note, tools),
    lines,
    end,
  );
  ownKeys(el);
  el.addEventListener("keydown", (event) => {
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey || event.target === more) return;
    const shortcut = { u: undo, r: retry, h: hint }[event.key];
    if (shortcut && !shortcut.hidden) shortcut.click();
    // With no move to make, Enter in the picture goes on.
    if (event.key === "Enter" && !event.repeat && event.target === stage.el && !view.moves.length) {
      [next, retry].find((offer) => !offer.hidden)?.click();
    }
  });

  function remark() {
    if (!view?.moves.length) return "";
    const inSteps = view.moves.some((move) => move.via);
    return inSteps ? "Click a piece, and then where it goes." : "Click a move in the picture.";
  }

  function showWords() {
    const proved = view.phase === "proved";
    aim.textContent = `${proved ? "You have shown" : "To do so, show"} that ${view.aim}.`;
    status.textContent = view.status ?? "";
    status.dataset.player = view.lost ? "" : view.hero;
    caption.textContent = view.caption ?? "";
    note.textContent = view.note ?? "";
    error.textContent = view.error ?? "";
    next.hidden = view.phase !== "closed";
    retry.hidden = view.phase !== "losing";
    hint.hidden = !view.helps;
    retry.classList.toggle("cgt-primary", Boolean(view.lost));
    undo.ariaDisabled = restart.ariaDisabled = !view.undo;
    const cases = (view.lines ?? []).filter(({ number }) => number);
    const done = cases.filter(({ state }) => state === "done").length;
    tally.textContent = `${done} of ${cases.length} done`;
    lines.replaceChildren(...(view.lines ?? []).map(line));
    end.textContent = proved ? `That covers every case, so ${view.claim}. ∎` : "";
    Object.assign(el.dataset, { phase: view.phase, shortest: view.shortest });
  }

  async function advance(coming) {
    const animate = view && coming.animate;
    view = coming;
    el.dataset.busy = true;
    showWords();
    let trace = null;
    if (view.lead) {
      stage.draw({ image: view.lead.image, alt: view.alt, moves: [] });
      stage.preview(view.lead.move);
      if (animate) await new Promise((resolve) => setTimeout(resolve, PAUSE));
      trace = stage.trace(view.lead.move);
    }
    stage.draw(view);
    if (trace) stage.svg.append(trace);
    const unmarked = stage.picking.unreachable.map(({ phrase, index }) => new Option(phrase, index));
    more.replaceChildren(...unmarked);
    more.hidden = go.hidden = !unmarked.length;
    Object.assign(el.dataset, { busy: false, redraws: view.redraws });
  }

  const update = () => {
    const coming = model.get("view");
    queue = queue.catch(console.error).then(() => advance(coming));
  };
  model.on("change:view", update);
  update();
  return steady(el, stage.el);
}

export default { render };
