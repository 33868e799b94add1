// The reader's work, in this browser's storage, apart from that of any other site on the host.
//
// Each save of answers.json goes under a new key, and removes only the copies that it was made
// from. So two tabs that save at once leave two copies, which Python merges, and no lock is needed.

export class Store {
  #unsaved = new Map(); // What the browser refused. It lasts as long as the page.

  constructor(site, onRefusal) {
    Object.assign(this, { prefix: `cgtlib ${site} `, onRefusal });
  }

  #try(use) {
    try {
      return use(localStorage);
    } catch {
      this.onRefusal();
    }
  }

  get(key) {
    return this.#unsaved.get(key) ?? this.#try((storage) => storage.getItem(this.prefix + key));
  }

  // Return whether the browser took it.
  set(key, text) {
    const taken = this.#try((storage) => (storage.setItem(this.prefix + key, text), true));
    if (taken) this.#unsaved.delete(key);
    else this.#unsaved.set(key, text);
    return taken;
  }

  // Return the keys of the copies of answers.json.
  copies() {
    const ours = (this.#try(Object.keys) ?? []).filter((key) => key.startsWith(this.prefix));
    const keys = [...ours.map((key) => key.slice(this.prefix.length)), ...this.#unsaved.keys()];
    return keys.filter((key) => key.startsWith("answers ")).sort();
  }

  // Store a copy that was made from these others, and return its key.
  save(text, replaced) {
    const key = `answers ${Date.now()} ${Math.random()}`;
    const taken = this.set(key, text);
    for (const old of replaced) {
      if (!this.#unsaved.delete(old) && taken) this.#try((storage) => storage.removeItem(this.prefix + old));
    }
    return key;
  }
}
