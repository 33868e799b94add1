// Starts Python, and hands it each request of the page's. kernel.py does the rest.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const fail = (error) => postMessage(JSON.stringify({ kind: "crash", data: String(error) }));

// Every file comes in the version that this script did, whatever older one the browser holds.
// Pyodide would wait for ever for a file that is missing, or that the server does not call wasm.
const plainFetch = fetch;
self.fetch = async (address) => {
  const response = await plainFetch(address + location.search).catch(() => Response.error());
  if (!response.ok) fail(`${address} could not be fetched.`);
  return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
};

async function start({ folder }) {
  const indexURL = new URL(".", location).href;
  const library = fetch(`${indexURL}library.zip`).then((response) => response.arrayBuffer());
  const python = await loadPyodide({
    indexURL,
    createPyodideModule,
    stdLibURL: `${indexURL}python.zip`,
    lockFileContents: { info, packages: {} },
    // Solutions and decks are for show: what they answer is not the reader's work.
    env: { HOME: "/site/course", PYTHONPATH: "/site", CGTLIB_ANSWERS: folder ? "0" : "1" },
  });
  python.unpackArchive(await library, "zip", { extractDir: "/site" });
  const kernel = python.pyimport("cgtcourse.live.kernel").Kernel((text) => postMessage(text));
  postMessage(JSON.stringify({ kind: "started" }));
  return kernel;
}

let started;
onmessage = ({ data }) => (started ? started.then((kernel) => kernel.handle(data)) : (started = start(data))).catch(fail);
