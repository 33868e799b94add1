// The board shows each view that Python sends, and reports clicks and keys. It decides nothing.

const PAUSE = 550; // Milliseconds for which the computer's move is lit up before it is made.
const PLAYERS = { Lazuli: "Lazuli", Ruby: "Ruby" };
const STYLES = { mirror: "copies your moves", hottest: "always takes the hottest part" };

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
    onTheirs: () => (note.textContent = `Only ${other(view.turn)} may make that move.`),
    onPoint: (move) => (aside.textContent = move?.phrase ?? remark()),
  });
  const [reply, rewind, undo, restart, hint, values, reveal] = Object.entries({
    reply: "",
    rewind: "Take me back there",
    undo: "Undo",
    restart: "Restart",
    hint: "Hint",
    values: "Values",
    reveal: "Reveal",
  }).map(([action, text]) => button(`cgt-${action}`, text, () => send(action)));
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
    element("div", "cgt-row cgt-top", status, reply, aside),
    stage.el,
    legend,
    element("div", "cgt-row cgt-notes", note, rewind),
    error,
    element("div", "cgt-row cgt-tools", undo, restart, hint, values, reveal, more, go, side, first),
  );
  ownKeys(el);
  el.addEventListener("keydown", (event) => {
    const shortcut = { u: undo, r: restart, h: hint, v: values }[event.key];
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey && event.target !== more;
    if (plain && shortcut && !shortcut.hidden) shortcut.click();
  });

  const other = (player) => (player === "Ruby" ? "Lazuli" : "Ruby");
  function remark() {
    if (!view || view.winner || view.waiting || view.error) return "";
    if (STYLES[view.opponent]) return `${other(view.side)} ${STYLES[view.opponent]}.`;
    return view.undo ? "" : "Click a move in the picture.";
  }

  function show() {
    stage.draw(view);
    caption.textContent = view.caption ?? "";
    status.textContent = view.thinking ? `${view.turn} is thinking…` : (view.status ?? "");
    status.dataset.player = view.winner || view.turn;
    note.textContent = view.note ?? "";
    error.textContent = view.error ?? "";
    reply.textContent = `Let ${view.turn} ${view.played ? "move" : "start"}`;
    reply.hidden = !view.waiting || view.thinking;
    rewind.hidden = !view.slipped;
    undo.ariaDisabled = !view.undo;
    hint.hidden = !view.helps;
    hint.ariaDisabled = Boolean(view.winner || view.waiting);
    values.hidden = !view.helps || view.values === null;
    values.ariaPressed = view.values;
    reveal.hidden = view.locked || (view.revealed ?? null) === null;
    reveal.ariaPressed = view.revealed;
    side.hidden = view.locked;
    first.hidden = view.locked || view.opponent === "mirror";
    side.pick(view.side);
    first.pick(view.first);

    const unmarked = view.moves.flatMap((m, i) =>
      m.target ? [] : new Option(m.phrase, i, false, i === view.hint),
    );
    more.replaceChildren(...unmarked);
    more.hidden = go.hidden = !unmarked.length;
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
      stage.point(next.reply, "cgt-replying");
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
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
    if (next.redraws) queue = queue.catch(console.error).then(() => advance(next));
  };
  model.on("change:view", update);
  update();
  // Badges are placed by measuring the picture, which is possible only once it is on the page.
  const appear = new IntersectionObserver(([seen]) => {
    if (seen.isIntersecting && view?.patches?.length && !view.thinking) show();
  });
  appear.observe(el);
  const release = steady(el, stage.el);
  return () => (release(), appear.disconnect());
}

export default { render };
