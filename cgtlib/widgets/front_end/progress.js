// The index's summary: where to go on, the map of the route, and the answers as a file.
import { button, download, element, ownKeys, whenSeen } from "./elements.js";

const BINDER = "ten idle minutes stop the boards, and ten more erase your work. Download your answers before any break, and load them when you are back.";
const LARGEST = 5e6; // Bytes. Jupyter drops the connection on a message of twice this.

function link(className, href, ...children) {
  return Object.assign(element("a", className, ...children), { href });
}

function onward({ next }) {
  if (!next) return element("b", "", "You have finished the course.");
  return link("cgt-button cgt-primary cgt-onward", next.link, next.words);
}

function render({ model, el }) {
  const send = (action, details) => model.send({ action, ...details });
  const [next, count, said] = ["", "cgt-count", "cgt-news"].map((name) => element("span", name));
  const [map, error] = ["cgt-map", "cgt-error"].map((name) => element("div", name));
  const topics = element("span");
  const weak = element("div", "cgt-row cgt-weak", topics, button("cgt-practise", "Practise these", () => send("practise")));
  const chooser = Object.assign(element("input"), { type: "file", accept: ".json,.ipynb", hidden: true });
  let asked = false; // Of two views of one widget, only that which asked saves the file.
  const save = button("cgt-download", "Download answers", () => ((asked = true), send("download")));
  const load = button("cgt-load", "Load answers", () => chooser.click());
  const { binder } = model.get("view");
  const note = binder ? [element("b", "", "On Binder nothing is kept: "), BINDER] : ["Your answers and drawings are saved as you go."];
  const keep = element("div", `cgt-row cgt-answers${binder ? " cgt-binder" : ""}`, element("span", "", ...note), save, load, chooser, said, error);
  const top = element("div", "cgt-row cgt-start", next, count);
  const root = element("div", "cgt-card cgt-progress", top, ...(binder ? [keep, map] : [map, keep]), weak);
  said.role = "status";
  error.role = "alert";

  chooser.addEventListener("change", () => {
    const [file] = chooser.files;
    chooser.value = ""; // Or the same file could not be chosen twice.
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => send("load", { name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => (error.textContent = `${file.name} could not be read. Nothing has changed.`);
    if (file.size <= LARGEST) reader.readAsDataURL(file);
    else error.textContent = `${file.name} is too large to be a file of answers. Nothing has changed.`;
  });

  let drawn = "";
  function draw() {
    const view = model.get("view");
    // Links are replaced only if they changed: a click on one may be what brought the refresh.
    if (drawn !== (drawn = JSON.stringify([view.next, view.map]))) {
      next.replaceChildren(onward(view));
      map.innerHTML = view.map;
    }
    count.textContent = `${view.done} of ${view.total} exercises done` + (view.extra ? `, and ${view.extra} extra` : "");
    count.hidden = !view.done && !view.extra;
    weak.hidden = !view.topics.length;
    topics.textContent = `Worth another look: ${view.topics.join(", ")}.`;
    const aside = `A damaged file was set aside as ${view.aside}. All that could be recovered is counted here.`;
    said.textContent = view.said || (view.aside && aside);
    error.textContent = view.error;
    el.dataset.redraws = view.redraws;
  }

  model.on("change:view", draw);
  model.on("msg:custom", (message) => {
    if (message.loaded) dispatchEvent(new Event("cgt-loaded"));
    else if (asked) ((asked = false), download(message));
  });
  ownKeys(root);
  el.append(root);
  draw();
  return whenSeen(root, () => send("refresh"));
}

export default { render };
