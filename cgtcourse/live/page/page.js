// Brings a page to life. Python starts while the page is still being read in, the widgets are drawn
// as the export rehearsed them, and then each cell is run, the nearest to the reader first.
//
// A widget has every cell run again with `dispatchEvent(new Event("cgt-run-again"))`.

import { answersMenu } from "./answers.js";
import { Cell } from "./cell.js";
import { resume } from "./place.js";
import { Python } from "./python.js";
import { Store } from "./store.js";
import { make, Widgets } from "./widgets.js";

const SLOW = 3000; // Milliseconds that a request takes before Stop is offered.
const QUIET = 700; // And for which the reader must leave the widgets alone, before those unseen wake.

const { src, dataset: { folder } } = document.currentScript;
const beside = (name) => new URL(name + new URL(src).search, src);
const root = document.documentElement;
const pause = (milliseconds) => new Promise((go) => setTimeout(go, milliseconds));
const bar = make("div", { className: "status", role: "status" });
const store = new Store(new URL("..", src).pathname, () => root.classList.add("unkept"));
let [cells, python, waking] = [[], null, null];

function say(state, words = "", label = "", onclick = null) {
  if (root.dataset.state === state) return;
  root.dataset.state = state;
  bar.replaceChildren(words, ...(label ? [make("button", { onclick }, label)] : []));
}

function report() {
  if (python.ended) return;
  const isAsleep = ({ el }) => el.dataset.state === "asleep";
  if (python.busy && performance.now() - python.busy.since > SLOW) say("slow", "Working…", "Stop", () => restart("Stopped."));
  else if (cells.some((cell) => isAsleep(cell) && !cell.distance)) say("waking", python.words);
  else say(cells.some(isAsleep) ? "ready" : "awake");
}

function start(words) {
  const crashed = (error) => {
    console.warn(error);
    const again = () => restart("Python crashed here. Does a function call itself without end?");
    if (python.busy?.request.do === "run") return again(); // That cell is left out, so this cannot go round.
    python.end();
    const why = python.started ? "crashed. Your answers are kept" : "could not start. Check the connection, or try a newer browser";
    say("failed", `Python ${why}.`, "Try again", again);
  };
  python = Object.assign(new Python(beside("worker.js"), folder, store, crashed), { words });
}

// Start afresh, but for the cell that was running: that would only stall or crash again.
function restart(why) {
  const { id, do: job } = python.busy?.request ?? {};
  python.end();
  start("Starting again. Your answers are kept.");
  const culprit = job === "run" && cells.find((cell) => cell.id === id);
  for (const cell of cells) if (cell === culprit || cell.el.dataset.state !== "stopped") cell.sleep();
  if (culprit) culprit.abandon(why);
  report();
  wake();
  fetchCode();
}

// Return the cell that the reader has asked for, or else the nearest; or what that waits on.
function next() {
  const pending = cells.filter((cell) => cell.pending);
  if (pending.some((cell) => cell.asked !== null)) return [pending[0], true];
  const distances = pending.map((cell) => cell.distance);
  const least = Math.min(...distances);
  const first = (cell) => {
    const needed = cell?.needs.map((n) => cells[n]).find((other) => other.pending);
    return needed ? first(needed) : cell;
  };
  return [first(pending[distances.indexOf(least)]), least === 0];
}

async function wake() {
  if (waking === python) return;
  const mine = (waking = python);
  while (mine === python && cells.some((cell) => cell.pending)) {
    const [cell, urgent] = next();
    if (!mine.started || (!urgent && performance.now() - mine.lastTouched < QUIET)) await pause(20);
    else await cell.wake(mine);
  }
  if (waking === mine) waking = null;
}

async function openEditors() {
  const editable = cells.filter((cell) => cell.code);
  if (!editable.length) return;
  const { editor } = await import(beside("editor.js"));
  editable.forEach((cell) => cell.edit(editor));
  fetchCode();
}

function fetchCode() {
  for (const cell of cells.filter(({ task, setText }) => task && setText)) {
    python.ask({ do: "code", name: cell.task }).then((code) => cell.offer(code));
  }
}

async function begin() {
  const told = JSON.parse(document.getElementById("live").textContent);
  const page = location.pathname.split("/").at(-1);
  const draftKey = ({ task, id }) => `draft ${folder} ${task ?? `${page} ${id}`}`;
  cells = told.cells.map((cell, n) => new Cell(cell, document.getElementById(`cell-${n}`), store, draftKey(cell), wake));
  cells.forEach((cell) => cell.sleep());
  store.set("probe", "");
  if (!folder) document.querySelector("nav").append(...answersMenu((request) => python.ask(request)));
  const warning = "This browser refuses to store your work, so it will be lost when you leave this page.";
  const rescue = make("button", { onclick: () => document.querySelector("#answers .download").click() }, "Download answers");
  document.body.append(make("div", { className: "notices" }, folder ? "" : make("div", { className: "refusal", role: "alert" }, warning, rescue), bar));
  const rehearsed = new Widgets(() => {});
  told.rehearsed.forEach((message) => rehearsed.hear(message));
  const drawn = Promise.all(cells.map((cell) => cell.outputs && cell.show(cell.outputs, rehearsed, "asleep")));
  await Promise.race([drawn, pause(3000)]);
  resume(cells);
  root.classList.add("drawn");
  setInterval(report, 100);
  report();
  wake();
  openEditors();
  addEventListener("cgt-loaded", fetchCode);
  addEventListener("cgt-run-again", () => (cells.forEach((cell) => cell.sleep()), wake()));
}

if (location.protocol === "file:") {
  const advice = "To come alive, these pages need a web server. In their folder, run python3 -m http.server.";
  addEventListener("DOMContentLoaded", () => (document.querySelector("nav .still").textContent = advice));
} else {
  root.classList.add("alive");
  start("Waking the page. Read on meanwhile.");
  addEventListener("DOMContentLoaded", begin);
}
