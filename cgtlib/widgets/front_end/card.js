// An exercise card shows what Python sends, and reports answers. It decides nothing.

import { button, buttonRow, element, imageOf, ownKeys, whenSeen } from "./elements.js";
import { Stage } from "./stage.js";

const KEY_NAMES = { "∗": "star", "↑": "up", "↓": "down", "±": "plus or minus", "{": "open brace", "|": "bar", "}": "close brace" };
const FOLLOW = 5000; // Milliseconds for which a verdict is kept in view, while its board arrives.

const drafts = new Map(); // What was typed and not checked, by exercise. It outlives a kernel.

const framed = (image) => element("div", "cgt-frame", imageOf(image, image.alt));

// Return a function that brings `top` into view, with as much of `whole()` below it as fits, and
// does so again as that grows. The learner's next key, click or turn of the wheel ends this.
// It can `insist` for a moment, against Jupyter's own scrolling to the next cell.
function follower(top, whole) {
  let stop = () => {};
  function reveal() {
    const page = top.closest(".jp-WindowedPanel-outer");
    if (!page) return top.scrollIntoView({ block: "nearest" });
    const room = page.getBoundingClientRect();
    const hidden = Math.max(0, whole().getBoundingClientRect().bottom + 8 - room.bottom);
    if (room.height) page.scrollTop += Math.min(hidden, top.getBoundingClientRect().top - 8 - room.top);
  }
  return (insist = false) => {
    stop();
    const [growth, ending] = [new ResizeObserver(reveal), new AbortController()];
    const timers = (insist ? [100, 300, 600] : []).map((wait) => setTimeout(reveal, wait));
    stop = () => (growth.disconnect(), ending.abort(), timers.forEach(clearTimeout));
    timers.push(setTimeout(stop, FOLLOW));
    for (const name of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(name, stop, { capture: true, signal: ending.signal });
    }
    growth.observe(whole());
  };
}

// Say whether the learner has just run the cell that holds `el`. Shift+Enter goes on to the next.
function wasJustRun(el) {
  const cell = el.closest(".jp-Cell");
  const active = cell?.closest(".jp-Notebook")?.querySelector(".jp-Cell.jp-mod-active");
  return [0, 1].includes(active?.dataset.windowedListIndex - cell?.dataset.windowedListIndex);
}

// Fill `el` with a card. Return its row of controls, its `send`, and a function to clean up.
export function card(model, el) {
  let view = {};
  let awaited = false; // Whether the learner has asked for what comes next.
  let reading = null; // The text whose reading is on its way.
  const send = (action, details = {}) => {
    awaited ||= ["answer", "move", "board", "tell"].includes(action);
    model.send({ action, question: view.question, ...details });
  };

  const prompt = element("div", "cgt-prompt");
  const how = element("span", "cgt-how");
  const aside = element("span", "cgt-pointing");
  const heading = element("div", "cgt-heading", prompt, element("div", "cgt-row", how, aside));
  const picture = element("div", "cgt-asked");
  const choices = element("div", "cgt-row cgt-buttons");
  const box = element("input", "cgt-more cgt-answer");
  Object.assign(box, { ariaLabel: "Your answer", spellcheck: false, autocapitalize: "off", autocomplete: "off", maxLength: 2000 });
  const keys = element("span", "cgt-picker cgt-keys");
  const check = button("cgt-check", "Check", submit);
  const none = button("cgt-none", "No move wins", () => send("answer", { text: "none" }));
  const more = element("select", "cgt-more cgt-unmarked");
  more.ariaLabel = "Moves that are not in the picture";
  more.addEventListener("change", () => type(more.value, true));
  const tell = button("cgt-tell", "Show the solution", () => send("tell"));
  const controls = element("div", "cgt-row cgt-answering", choices, box, keys, more, check, none, tell);
  const read = element("div", "cgt-reading");
  const note = element("div", "cgt-hint");
  const verdict = element("div", "cgt-said");
  const error = element("div", "cgt-error");
  const pictures = element("div", "cgt-pictures");
  const board = button("cgt-set-up", "Set up the board", () => send("board"));
  const solution = element("div", "cgt-solution");
  const result = element("div", "cgt-result", note, verdict, error, pictures, solution, board);
  note.role = verdict.role = "status";
  error.role = "alert";
  aside.ariaLive = read.ariaLive = solution.ariaLive = prompt.ariaLive = "polite";
  const stage = new Stage({
    onMove: (index) => send("move", { index }),
    onSay: (text) => {
      aside.textContent = text;
      if (!text) lightChosen();
    },
  });
  const lightChosen = () => view.moves?.[view.chosen] && stage.preview(view.moves[view.chosen]);
  el.classList.add("cgt-card", "cgt-face");
  el.append(heading, picture, controls, read, result);

  const frame = () => el.closest(".cgt-exercise") ?? el;
  const follow = follower(result, () => {
    if (frame().matches(".cgt-marked")) return el.closest(".jp-OutputArea") ?? el;
    return view.status === "right" && !view.told ? verdict : frame();
  });

  const pressed = () => [...choices.children].filter((b) => b.ariaPressed === "true").map((b) => b.dataset.value);
  function submit() {
    if (view.several) send("answer", { text: pressed().join(", ") || "none" });
    else if (view.box) send("answer", { text: box.value.trim() });
  }

  // Shift+Enter gives the answer that the focus is on, and never throws away a game in progress.
  function run() {
    const focus = document.activeElement;
    if (focus.closest(".cgt-board") || (view.under && !view.pad)) return;
    if (focus === stage.el) focus.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    else if (focus.matches(".cgt-face button") && !focus.closest(".cgt-keys, .cgt-several")) focus.click();
    else submit();
  }
  const answers = Boolean(model.get("view").how || model.get("view").under);
  ownKeys(el, answers ? run : undefined);

  function type(text, whole = false) {
    if (whole) box.value = text;
    else box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    edited();
  }

  // A verdict is stale while the card shows another answer than the one that was marked.
  function compare() {
    const retyped = Boolean(view.box) && box.value.trim() !== view.text.trim();
    if (retyped) drafts.set(view.key, box.value);
    else drafts.delete(view.key);
    el.classList.toggle("cgt-stale", retyped || String(pressed()) !== String(view.pressed));
  }

  function edited() {
    compare();
    if (reading === null) send("read", { text: (reading = box.value) });
  }
  box.addEventListener("input", edited);
  box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && submit());
  const onRead = ({ text, words, image, alt }) => {
    reading = null;
    if (text !== box.value) return edited();
    read.replaceChildren(image ? framed({ ...image, alt }) : words);
  };
  model.on("msg:custom", onRead);

  function choose(text) {
    if (!view.several) return send("answer", { text });
    const chosen = [...choices.children].find((b) => b.dataset.value === text);
    chosen.ariaPressed = chosen.ariaPressed !== "true";
    compare();
  }

  function pose() {
    const focused = el.contains(document.activeElement) && !document.activeElement.closest(".cgt-settings");
    prompt.textContent = view.prompt ?? "";
    how.replaceChildren(...(view.prompt ? [] : [element("b", "", "✎ Your turn. ")]), view.how ?? "");
    heading.hidden = !answers;
    el.classList.toggle("cgt-under", Boolean(view.under));
    if (view.moves) stage.draw(view);
    picture.replaceChildren(...(view.moves ? [stage.el] : view.image ? [framed({ ...view.image, alt: view.alt })] : []));
    choices.replaceChildren(...buttonRow(view.buttons ?? [], choose, () => "cgt-choice"));
    choices.hidden = !view.buttons;
    choices.classList.toggle("cgt-several", Boolean(view.several));
    choices.classList.toggle("cgt-wordy", choices.textContent.length > 70);
    keys.replaceChildren(...buttonRow([...(view.keys ?? "")].map((key) => [key, key]), type));
    for (const key of keys.children) {
      key.ariaLabel = KEY_NAMES[key.dataset.value];
      key.addEventListener("click", (event) => event.detail && box.focus());
    }
    const unmarked = view.moves ? stage.picking.unreachable.map(({ phrase }) => new Option(phrase)) : [];
    more.replaceChildren(new Option("More moves…", ""), ...unmarked);
    more.hidden = !unmarked.length;
    Object.assign(box, { hidden: !view.box, placeholder: view.box ?? "" });
    keys.hidden = !view.keys;
    read.hidden = !view.box;
    read.replaceChildren();
    reading = null;
    check.hidden = !view.box && !view.several;
    none.hidden = !view.none;
    if (focused) (view.moves ? stage.el : (choices.firstChild ?? box)).focus({ preventScroll: true });
  }

  function showSolution() {
    const told = view.told ? [element("div", "cgt-told", `The answer: ${view.told}`)] : [];
    const steps = element("div", "cgt-steps");
    steps.innerHTML = view.solution ?? "";
    const worked = view.solution ? [element("b", "", "Worked solution"), steps] : [];
    solution.replaceChildren(...worked, ...(view.figures ?? []).map(framed), ...told);
  }

  function update() {
    const before = view;
    view = model.get("view");
    const isNew = view.question !== before.question;
    if (isNew) pose();
    else if (view.drew || (view.busy && view.moves)) {
      drafts.delete(view.key); // A stroke or a click takes the place of what was typed.
      read.replaceChildren();
    }
    box.value = drafts.get(view.key) ?? view.text;
    if (isNew || view.verdict !== before.verdict || view.busy) {
      verdict.innerHTML = view.verdict; // Made by Verdict, which escapes all that a learner wrote.
      for (const b of choices.children) b.ariaPressed = view.pressed.includes(b.dataset.value);
      if (view.moves) stage.preview(view.moves[view.chosen] ?? {});
    }
    if (isNew && view.box && box.value && !view.moves) edited();
    else compare();
    note.textContent = view.note;
    error.textContent = view.error;
    pictures.replaceChildren(...(view.pictures ?? []).map(framed));
    showSolution();
    const focus = document.activeElement;
    tell.hidden = !view.tried || Boolean(view.solved) || (view.busy && view.status === "right");
    board.hidden = !view.boardless || Boolean(view.busy) || !answers;
    // A button that goes away would drop the focus out of the card, to where letters are commands.
    if ([tell, board].includes(focus) && focus.hidden) {
      result.tabIndex = -1;
      result.focus({ preventScroll: true });
    }
    if (awaited) follow();
    if (view.busy || view.given) dispatchEvent(new Event("cgt-answered"));
    awaited &&= Boolean(view.busy);
    Object.assign(el.dataset, { exercise: view.key, redraws: view.redraws, status: view.status, busy: Boolean(view.busy) });
  }
  model.on("change:view", update);
  update();
  if (!answers) solution.before(controls);

  // The frame and the cell can be found only once the card is on the page.
  let unwatch = () => {};
  const placed = new ResizeObserver(() => {
    if (!el.isConnected) return;
    placed.disconnect();
    if (answers) ownKeys(frame(), run);
    if (view.stored) unwatch = whenSeen(frame(), () => send("refresh"));
    if (view.given && wasJustRun(el)) {
      follow(true);
      // A screen reader speaks a change to a live region, and not what it was made with.
      for (const region of [verdict, note]) region.replaceChildren(...region.cloneNode(true).childNodes);
    }
  });
  placed.observe(result);
  return { controls, send, close: () => (placed.disconnect(), unwatch()) };
}

export default { render: ({ model, el }) => card(model, el).close };
