// The menu that every page has, to carry answers out of this browser and into it.

import { make } from "./widgets.js";

const LARGEST = 5e6; // Bytes.

// `ask` sends a request to whichever worker is running.
export function answersMenu(ask) {
  const said = make("p", { role: "status" });
  async function carry(request) {
    said.textContent = "One moment…";
    const { text, said: words = "" } = await ask({ do: "carry", ...request });
    said.textContent = words;
    if (!text) return dispatchEvent(new Event("cgt-loaded"));
    make("a", { download: "answers.json", href: URL.createObjectURL(new Blob([text], { type: "application/json" })) }).click();
  }
  function load() {
    const [[file], reader] = [chooser.files, new FileReader()];
    chooser.value = "";
    if (!file) return;
    reader.onload = () => carry({ name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => (said.textContent = `${file.name} could not be read. Nothing has changed.`);
    if (file.size <= LARGEST) reader.readAsDataURL(file);
    else said.textContent = `${file.name} is too large to be a file of answers. Nothing has changed.`;
  }
  const chooser = make("input", { type: "file", accept: ".json,.ipynb", hidden: true, onchange: load });
  const menu = make(
    "div",
    { id: "answers", popover: "auto" },
    make("p", { className: "kept" }, "Your answers are kept in this browser, which may clear them. Download them to be safe, or to carry on in another browser or in Jupyter."),
    make("button", { className: "download", onclick: () => carry({}) }, "Download answers"),
    make("button", { onclick: () => chooser.click() }, "Load answers"),
    chooser,
    said,
  );
  return [make("button", { popoverTargetElement: menu }, "Your answers"), menu];
}
