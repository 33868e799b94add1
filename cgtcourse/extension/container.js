// What JupyterLab's bundler would make of an extension: `init` is given the page's shared
// packages, and `get` returns the plugin. Writing it out spares the course a build step.

(window._JUPYTERLAB ??= {}).cgtlib = {
  init(shared) {
    this.shared = shared;
  },
  async get() {
    const share = async (name) => {
      const versions = Object.values(this.shared[name]);
      return (await (versions.find((version) => version.loaded) ?? versions[0]).get())();
    };
    const names = ["cells", "coreutils", "notebook", "services"].map((name) => `@jupyterlab/${name}`);
    const packages = [...names, "@lumino/widgets"].map(share);
    const [{ plugin }, ...parts] = await Promise.all([import("./plugin.js"), ...packages]);
    return () => ({ __esModule: true, default: plugin(Object.assign({}, ...parts)) });
  },
};
