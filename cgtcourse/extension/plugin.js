// The course's extension of JupyterLab and Notebook 7. `jupyter` holds their own classes.

import { guard, guardKeys } from "./guard.js";
import { Page } from "./page.js";
import { followLinks, Place } from "./place.js";
import { present } from "./slides.js";
import { Waker } from "./waker.js";

export const plugin = (jupyter) => ({
  id: "cgtlib:alive",
  description: "Wakes the course's lessons, shows them as pages, keeps the reader's place, and turns slides.",
  autoStart: true,
  requires: [jupyter.INotebookTracker],
  activate(app, notebooks) {
    const href = new URL("style.css", import.meta.url);
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
    present(app);
    guardKeys(app, notebooks);
    followLinks(app, notebooks, jupyter);
    // This is called as a notebook is made. The tracker hears of it too late for a link's place.
    const createNew = (panel) => {
      // Each is kept in this browser, for this notebook of this server.
      const note = (topic) => stored(`cgtlib ${topic} ${jupyter.PageConfig.getBaseUrl()}`, panel);
      const identified = Promise.resolve().then(() => waker.identify());
      const place = new Place(panel, note("place"), identified);
      const waker = new Waker(app, panel, jupyter, note("run"), place);
      identified.then(() => {
        guard(panel);
        if (waker.shipped && !hasSlides(panel)) new Page(app, panel, jupyter, waker.shipped, place);
        waker.start();
      });
    };
    app.docRegistry.addWidgetExtension("Notebook", { createNew });
  },
});

const hasSlides = (panel) =>
  panel.content.widgets.some((cell) => cell.model.getMetadata("slideshow")?.slide_type === "slide");

function stored(prefix, panel) {
  const key = () => prefix + panel.context.path;
  return {
    read: () => JSON.parse(localStorage.getItem(key())),
    erase: () => localStorage.removeItem(key()),
    write(value) {
      try {
        localStorage.setItem(key(), JSON.stringify(value));
      } catch {
        localStorage.removeItem(key()); // The store is full. Without its note a lesson runs afresh.
      }
    },
  };
}
