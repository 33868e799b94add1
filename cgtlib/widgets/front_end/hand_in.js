// A student's ID: to set her own questions, or to download her file under it.

import { button, download, element, ownKeys, whenSeen } from "./elements.js";

function words({ downloads, drawn_for, total, missing }) {
  if (!downloads) return drawn_for ? `These questions are for ${drawn_for}.` : "Your questions depend on your ID. Type it to begin.";
  return `You have answered ${total - missing.length} of ${total}.` + (missing.length ? ` Not answered: ${missing.join(", ")}.` : "");
}

function render({ model, el }) {
  const { downloads } = model.get("view");
  let asked = false; // Of two views of one widget, only that which asked acts on the reply.
  const enter = () => ((asked = true), model.send({ action: "enter", student: box.value }));
  const box = Object.assign(element("input", "cgt-more cgt-id"), { spellcheck: false, autocapitalize: "off" });
  const go = button("cgt-primary", downloads ? "Download my answers" : "Set my questions", enter);
  const [state, said, error] = ["cgt-caption", "cgt-caption", "cgt-error"].map((name) => element("div", name));
  const row = element("div", "cgt-row", element("label", "", "Your ID ", box), go);
  const root = element("div", `cgt-card ${downloads ? "cgt-hand-in" : "cgt-student"}`, state, row, said, error);
  said.role = "status";
  error.role = "alert";
  box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && enter());

  let stored = "";
  function draw() {
    const view = model.get("view");
    if (stored !== (stored = view.student)) box.value = stored; // Or a refresh would undo her typing.
    state.textContent = words(view);
    said.textContent = view.said;
    error.textContent = view.error;
    el.dataset.redraws = view.redraws;
  }

  model.on("change:view", draw);
  model.on("msg:custom", (message) => {
    if (!asked) return;
    asked = false;
    if (message.again) root.dispatchEvent(new Event("cgt-run-again", { bubbles: true }));
    else download(message);
  });
  ownKeys(root, enter);
  el.append(root);
  draw();
  const refresh = () => model.send({ action: "refresh" });
  const unwatch = whenSeen(root, refresh);
  addEventListener("cgt-answered", refresh);
  return () => (unwatch(), removeEventListener("cgt-answered", refresh));
}

export default { render };
