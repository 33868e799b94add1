// Shows widgets: cgtlib's by their own front ends, and ipywidgets' controls as the browser's own.

export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Each view fills `el`, and returns what brings it up to date with the model's state.
function slider(model, el) {
  const input = make("input", { type: "range", oninput: () => model.put(field(), Number(input.value)) });
  const readout = make("span", { className: "widget-readout", ariaHidden: true });
  const field = () => (model.get("_options_labels") ? "index" : "value");
  el.append(input, readout);
  return ({ _options_labels: labels, min = 0, max = labels.length - 1, step = 1, disabled, ...state }) => {
    Object.assign(input, { min, max, step, disabled, value: state[field()] });
    readout.textContent = input.ariaValueText = labels?.[state.index] ?? String(state.value).replace("-", "−");
  };
}

function buttons(model, el) {
  const row = el.appendChild(make("div"));
  const press = (index) => make("button", { className: "widget-toggle-button", onclick: () => model.put("index", index) });
  return ({ _options_labels: labels, index }) => {
    if (row.children.length !== labels.length) row.replaceChildren(...labels.map((_, n) => press(n)));
    [...row.children].forEach((button, n) => {
      Object.assign(button, { textContent: labels[n], ariaPressed: n === index });
      button.classList.toggle("mod-active", n === index);
    });
  };
}

function dropdown(model, el) {
  const select = el.appendChild(make("select", { onchange: () => model.put("index", select.selectedIndex) }));
  let shown;
  return ({ _options_labels: labels, index }) => {
    if (shown !== (shown = labels)) select.replaceChildren(...labels.map((label) => new Option(label)));
    select.selectedIndex = index;
  };
}

const box = (type, field) => (model, el) => {
  const input = make("input", { type, spellcheck: false, autocapitalize: "off", oninput: () => model.put("value", input[field]) });
  el.append(input);
  return ({ value }) => input[field] === value || (input[field] = value);
};

const CONTROLS = {
  IntSliderModel: slider,
  SelectionSliderModel: slider,
  ToggleButtonsModel: buttons,
  DropdownModel: dropdown,
  CheckboxModel: box("checkbox", "checked"),
  TextModel: box("text", "value"),
};

export class Widgets {
  #models = new Map(); // Each has a `state`, and tells of changes and messages as `events`.
  #scripts = new Map();

  constructor(tell) {
    this.tell = tell;
  }

  hear({ kind, id, data }) {
    if (kind === "script") this.#scripts.set(id, import(URL.createObjectURL(new Blob([data], { type: "text/javascript" }))));
    else if (kind === "comm_open") this.#models.set(id, { state: data, events: new EventTarget() });
    else if (kind === "comm_close") this.#models.delete(id);
    else if (kind === "custom") this.#models.get(id)?.events.dispatchEvent(new CustomEvent("msg:custom", { detail: data }));
    else if (kind === "update" && this.#models.has(id)) {
      const { state, events } = this.#models.get(id);
      Object.assign(state, data);
      for (const name of [...Object.keys(data).map((key) => `change:${key}`), "change"]) events.dispatchEvent(new Event(name));
    }
  }

  // Return a view of a widget, which lasts until `signal` is aborted.
  view(id, signal) {
    if (!this.#models.has(id)) return make("div"); // It was closed before it could be shown.
    const { state, events } = this.#models.get(id);
    const model = {
      get: (key) => state[key],
      set: (key, value) => void (value === undefined || model.put(key, value)),
      save_changes() {},
      put: (key, value) => {
        this.hear({ kind: "update", id, data: { [key]: value } });
        this.tell(id, { method: "update", state: { [key]: value } });
      },
      on: (name, listen) => events.addEventListener(name, (event) => listen(event.detail), { signal }),
      send: (content) => this.tell(id, { method: "custom", content }),
    };
    const control = CONTROLS[state._model_name];
    const el = make(control && control !== buttons ? "label" : "div", { className: "widget" });
    let update = () => {};
    if (state._script) {
      this.#scripts.get(state._script).then(async (script) => {
        const close = await script.default.render({ model, el });
        if (signal.aborted) close?.();
        else signal.addEventListener("abort", () => close?.());
      });
    } else if (state.children) update = this.#box(el, state, signal);
    else if (control) {
      const label = el.appendChild(make("span", { className: "widget-label" }));
      const show = control(model, el);
      update = () => {
        label.textContent = state.description.replaceAll("\\$", "$");
        if (control === buttons) Object.assign(el, { role: "group", ariaLabel: label.textContent });
        show(state);
      };
    } else el.append("This kind of widget works only in Jupyter.");
    const refresh = () => (el.classList.add(...state._dom_classes), update());
    model.on("change", refresh);
    refresh();
    return el;
  }

  // A child that stays is never moved, since it would lose the focus.
  #box(el, state, signal) {
    const views = new Map();
    el.classList.add("widget-box", state._model_name === "VBoxModel" ? "widget-vbox" : "widget-hbox");
    signal.addEventListener("abort", () => views.forEach(({ ending }) => ending.abort()));
    return () => {
      const ids = state.children.map((reference) => reference.replace("IPY_MODEL_", ""));
      for (const [id, { child, ending }] of views) {
        if (!ids.includes(id)) (views.delete(id), child.remove(), ending.abort());
      }
      ids.forEach((id, n) => {
        const ending = new AbortController();
        if (!views.has(id)) views.set(id, { child: this.view(id, ending.signal), ending });
        if (el.children[n] !== views.get(id).child) el.insertBefore(views.get(id).child, el.children[n] ?? null);
      });
    };
  }
}
