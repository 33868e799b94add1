// The part of an export that needs Node. It runs as a copy, beside the installed packages.
//   node build.mjs compile ARCHIVE          turn the sources in a zip into Pyodide's bytecode
//   node build.mjs bundle SOURCES FOLDER    make the page's three scripts

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { loadPyodide } from "pyodide";

// A module with bytecode beside it is imported from that. cgtlib also keeps its source, which
// lessons quote, and it and Pyodide keep their docstrings, which they read.
const COMPILE = `
import py_compile
from importlib.util import cache_from_source
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

with ZipFile("in.zip") as sources, ZipFile("out.zip", "w") as made:
    for name in sources.namelist():
        files, is_ours = {name: sources.read(name)}, name.startswith("cgt")
        if name.endswith(".py"):
            Path("module.py").write_bytes(files[name] if is_ours else files.pop(name))
            py_compile.compile(
                "module.py", "module.pyc", name, doraise=True,
                optimize=0 if is_ours or "pyodide/" in name else 2,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
            files[cache_from_source(name) if is_ours else name + "c"] = Path("module.pyc").read_bytes()
        for name, content in files.items():
            made.writestr(ZipInfo(name), content, ZIP_DEFLATED)
`;

const [job, from, to] = process.argv.slice(2);
if (job === "compile") {
  const python = await loadPyodide();
  python.FS.writeFile("in.zip", readFileSync(from));
  python.runPython(COMPILE);
  writeFileSync(from, python.FS.readFile("out.zip"));
} else {
  const bundle = (name, options) =>
    buildSync({ entryPoints: [join(from, name)], outdir: to, bundle: true, format: "esm", nodePaths: [resolve("node_modules")], ...options });
  bundle("page.js", { format: "iife", minify: true });
  bundle("editor.js", { minify: true });
  bundle("worker.js", { minifyWhitespace: true, external: ["node:*", "ws"], logLevel: "error" });
}
