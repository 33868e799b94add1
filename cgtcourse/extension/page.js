// A lesson reads as a page, and one switch shows the notebook underneath. The look is in style.css.

const CHOICE = "cgtlib notebook"; // Present in this browser while the switch is on.
const pages = new Set();

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

export class Page {
  constructor(app, panel, { Widget }, shipped, place) {
    Object.assign(this, { app, panel, shipped, place, notebook: panel.content });
    this.box = make("input", { type: "checkbox", role: "switch", onchange: () => choose(this.box.checked) });
    const node = make("label", { className: "cgt-switch" });
    node.append(this.box, "Show the notebook");
    panel.toolbar.insertItem(0, "cgtlib-switch", new Widget({ node }));
    pages.add(this);
    panel.disposed.connect(() => pages.delete(this));
    panel.model.cells.changed.connect(() => this.addRunButtons(), panel);
    this.addRunButtons();
    this.show(!localStorage.getItem(CHOICE));
  }

  show(asPage) {
    const { app, panel, notebook } = this;
    this.box.checked = !asPage;
    panel.toggleClass("cgt-page", asPage);
    if (!asPage) return;
    notebook.mode = "command";
    const meantToBeRead = new Set(this.shipped.filter(({ folded }) => !folded).map(({ id }) => id));
    for (const cell of notebook.widgets) {
      if (cell.model.type === "markdown") cell.rendered = true;
      else if (meantToBeRead.has(cell.model.id)) cell.inputHidden = false;
    }
    app.restored.then(() => {
      const files = [...app.shell.widgets("left")].find(({ id }) => id === "filebrowser");
      if (files?.isVisible && panel.isVisible) app.shell.collapseLeft();
    });
  }

  addRunButtons() {
    const { app, notebook } = this;
    notebook.widgets.forEach(async (cell) => {
      await cell.ready;
      if (cell.isDisposed || cell.model.type !== "code") return;
      const { node } = cell.inputArea;
      if (node.querySelector(".cgt-run")) return;
      const onclick = () => {
        notebook.deselectAll();
        notebook.activeCellIndex = notebook.widgets.indexOf(cell);
        app.commands.execute("notebook:run-cell");
      };
      node.append(make("button", { className: "cgt-run", textContent: "Run", title: "Or press Shift+Enter", onclick }));
    });
  }
}

// The switch is one for all lessons. Each keeps its reader's place as it changes shape.
function choose(asNotebook) {
  for (const page of pages) {
    if (page.panel.isVisible) page.place.hold();
    else page.place.recall();
    page.show(!asNotebook);
    page.place.release();
  }
  if (asNotebook) localStorage.setItem(CHOICE, "shown");
  else localStorage.removeItem(CHOICE);
}
