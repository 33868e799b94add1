// anywidget runs a widget's script from a blob URL, against which no relative import resolves. So
// each module gets a URL of its own, and its importers are pointed there. Widgets on one page share
// the modules and style sheets that they have in common.

const linked = (globalThis.cgtlibModules ??= new Map());

// Import the last of `modules`, each of which comes after all that it imports.
export function load(modules) {
  const urls = [];
  for (const { script, style, imports } of modules) {
    const text = script.replace(/(?<=\bfrom ")\.[^"]+\.js(?=";)/g, (path) => urls[imports[path]]);
    if (!linked.has(text + style)) {
      linked.set(text + style, URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
      if (style) document.head.appendChild(document.createElement("style")).append(style);
    }
    urls.push(linked.get(text + style));
  }
  const module = import(urls.at(-1));
  return {
    initialize: ({ model }) => void hearEvenIfLate(model),
    async render(view) {
      watchKernel(view);
      await firstView(view.model);
      return (await module).default.render(view);
    },
  };
}

// A widget is made before it has anything to show, and a busy page may hear of that much later.
function firstView(model) {
  return new Promise((resolve) => {
    const look = () => model.get("view").redraws && resolve();
    model.on("change:view", look);
    look();
  });
}

// anywidget gives a script two seconds to load, which a busy machine may miss, and then drops the
// widget's messages for good. If it refuses an empty one, go round it and ask for what was lost.
function hearEvenIfLate(proxy) {
  const model = proxy.set({}); // ipywidgets' own model.
  model?._handle_comm_msg?.({ content: { data: {} } }).catch(() => {
    model.comm.on_msg(Object.getPrototypeOf(model.constructor.prototype)._handle_comm_msg.bind(model));
    model.comm.send({ method: "request_state" }, model.callbacks());
  });
}

// Have a widget say so, and take no clicks, while its kernel is out of reach or once it has gone.
function watchKernel({ model, el }) {
  const kernel = model.widget_manager?.kernel;
  if (!kernel?.statusChanged) return;
  const view = new WeakRef(el);
  let gone = false;
  const check = () => {
    gone ||= kernel.isDisposed || /restarting|dead/.test(kernel.status);
    const whole = view.deref()?.closest(".jp-OutputArea-output");
    if (!whole) return;
    whole.querySelector(".cgt-asleep")?.remove();
    const silent = gone || kernel.connectionStatus !== "connected";
    for (const part of whole.children) [part.inert, part.style.opacity] = [silent, silent ? 0.35 : ""];
    if (!silent) return;
    const notice = Object.assign(document.createElement("div"), { className: "cgt-asleep" });
    notice.append("Asleep: this cannot answer until the notebook is woken, or run again.");
    notice.style = `position: absolute; z-index: 2; margin: 0.6em; padding: 0.5em 1em; color: #22252a;
      background: #fff6d6; border: 1px solid #c99700; border-radius: 8px`;
    whole.prepend(notice);
  };
  for (const name of ["statusChanged", "connectionStatusChanged", "disposed"]) {
    kernel[name].connect((_, status) => ["busy", "idle"].includes(status) || check());
  }
}
