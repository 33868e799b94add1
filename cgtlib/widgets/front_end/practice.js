// Practice is a card with a topic, a difficulty, a score and a way on to the next question.

import { card } from "./card.js";
import { button, element, picker } from "./elements.js";

function render({ model, el }) {
  let view = model.get("view");
  const { controls, send, close } = card(model, el);
  const choose = (change) => send("choose", { topic: view.topic, difficulty: view.difficulty, ...change });

  const topic = element("select", "cgt-more cgt-topic", ...view.topics.map((name) => new Option(name)));
  topic.ariaLabel = "Topic";
  topic.addEventListener("change", () => choose({ topic: topic.value }));
  const difficulty = picker("difficulty", "", view.difficulties, (n) => choose({ difficulty: Number(n) }));
  const score = element("span", "cgt-score");
  const next = button("cgt-next", "Next question", () => send("next"));
  el.classList.add("cgt-practice");
  el.prepend(element("div", "cgt-row cgt-settings", topic, difficulty, score));
  controls.append(next);

  function update() {
    view = model.get("view");
    topic.value = view.topic;
    difficulty.pick(String(view.difficulty));
    score.textContent = view.score;
    next.classList.toggle("cgt-primary", view.status === "right");
    if (view.busy && view.status === "right" && el.contains(document.activeElement)) next.focus({ preventScroll: true });
  }

  model.on("change:view", update);
  update();
  return close;
}

export default { render };
