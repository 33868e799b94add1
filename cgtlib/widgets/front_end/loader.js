// anywidget runs a widget's script from a blob URL, against which no relative import resolves. So
// each module gets a URL of its own, and its importers are pointed there. Widgets on one page share
// the modules and style sheets that they have in common.

const linked = (globalThis.cgtlibModules ??= new Map());

// Import the last of `modules`, each of which comes after all that it imports.
export async function load(modules) {
  const urls = [];
  for (const { script, style, imports } of modules) {
    const text = script.replace(/(?<=\bfrom ")\.[^"]+\.js(?=";)/g, (path) => urls[imports[path]]);
    if (!linked.has(text + style)) {
      linked.set(text + style, URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
      if (style) document.head.appendChild(document.createElement("style")).append(style);
    }
    urls.push(linked.get(text + style));
  }
  return (await import(urls.at(-1))).default;
}
