// The practice card shows what Python sends, and reports answers. It decides nothing.

import { actions, button, buttonRow, element, imageOf, ownKeys, picker } from "./elements.js";

function render({ model, el }) {
  let view = model.get("view");
  let posed = null;
  const send = (action, details = {}) => model.send({ action, question: view.question, ...details });
  const choose = (change) => send("choose", { topic: view.topic, difficulty: view.difficulty, ...change });

  const topic = element("select", "cgt-more cgt-topic", ...view.topics.map((name) => new Option(name)));
  topic.ariaLabel = "Topic";
  topic.addEventListener("change", () => choose({ topic: topic.value }));
  const difficulty = picker("difficulty", "", view.difficulties, (n) => choose({ difficulty: Number(n) }));
  const score = element("span", "cgt-score");
  const prompt = element("div", "cgt-caption cgt-prompt");
  const frame = element("div", "cgt-frame");
  const box = element("input", "cgt-more cgt-answer");
  Object.assign(box, { ariaLabel: "Your answer", placeholder: "your answer", spellcheck: false });
  const submit = () => box.value.trim() && send("answer", { text: box.value });
  box.addEventListener("keydown", (event) => event.key === "Enter" && !event.shiftKey && submit());
  const check = button("cgt-check", "Check", submit);
  const buttons = element("span", "cgt-row cgt-buttons");
  const [tell, next] = actions({ tell: "Tell me", next: "Next question" }, send);
  const verdict = element("div");
  const told = element("div", "cgt-caption cgt-told");
  const error = element("div", "cgt-error");
  const answering = element("div", "cgt-row cgt-answering", box, check, buttons, tell, next);
  prompt.ariaLive = verdict.ariaLive = told.ariaLive = "polite";
  el.classList.add("cgt-card", "cgt-practice");
  el.append(element("div", "cgt-row", topic, difficulty, score), prompt, frame, answering, verdict, told, error);
  ownKeys(el);

  function pose() {
    const answeringHere = answering.contains(document.activeElement);
    prompt.textContent = view.prompt;
    frame.replaceChildren(...(view.image ? [imageOf(view.image, view.alt)] : []));
    box.value = "";
    box.hidden = check.hidden = view.buttons.length > 0;
    buttons.hidden = !box.hidden;
    const choices = view.buttons.map((text) => [text, text]);
    buttons.replaceChildren(...buttonRow(choices, (text) => send("answer", { text })));
    if (answeringHere) (buttons.firstChild ?? box).focus({ preventScroll: true });
  }

  function update() {
    view = model.get("view");
    if (view.question !== posed) pose();
    posed = view.question;
    topic.value = view.topic;
    difficulty.pick(String(view.difficulty));
    score.textContent = view.score;
    verdict.innerHTML = view.verdict; // Made by Verdict, which escapes all that a learner wrote.
    told.textContent = view.told && `The answer: ${view.told}`;
    error.textContent = view.error;
    tell.hidden = !view.tried || view.status === "right";
    next.classList.toggle("cgt-primary", view.status === "right");
    if (view.status === "right" && answering.contains(document.activeElement)) next.focus({ preventScroll: true });
    Object.assign(el.dataset, { redraws: view.redraws, status: view.status });
  }

  model.on("change:view", update);
  update();
}

export default { render };
