// A view's state: some named strings, which are all that the view is drawn from and all that its address holds.

/** @typedef {Record<string, string>} Values */
/**
 * @typedef {object} Keeper Where a state is kept.
 * @property {(query: string, isStep: boolean) => void} keep A step is one that the browser's Back undoes.
 */

import { button, fill, h } from "./dom.js";

export class State {
  /** @type {{ names: string[], draw: () => unknown }[]} */
  #watchers = [];

  /**
   * @param {Values} defaults Every name that there is.
   * @param {string} query
   * @param {Keeper} keeper
   */
  constructor(defaults, query, keeper) {
    this.defaults = defaults;
    this.keeper = keeper;
    this.values = this.#read(query);
  }

  get query() {
    const kept = Object.entries(this.values).filter(([name, value]) => value || this.defaults[name]);
    return new URLSearchParams(kept).toString();
  }

  /**
   * Calls `draw` now, and whenever one of these values has changed.
   * @param {string[]} names
   * @param {() => unknown} draw
   */
  watch(names, draw) {
    this.#watchers.push({ names, draw });
    draw();
  }

  /**
   * @param {Values} changes
   * @param {boolean} isStep Whether they throw work away.
   */
  edit(changes, isStep = false) {
    const before = this.values;
    this.values = { ...before, ...changes };
    const changed = Object.keys(changes).filter((name) => changes[name] !== before[name]);
    this.keeper.keep(this.query, isStep && changed.length > 0);
    for (const { names, draw } of this.#watchers) if (names.some((name) => changed.includes(name))) draw();
  }

  /** @param {string} query That of an address which the browser has gone to. */
  restore(query) {
    this.edit(this.#read(query));
  }

  /** @param {string} query */
  #read(query) {
    const given = new URLSearchParams(query);
    return Object.fromEntries(
      Object.entries(this.defaults).map(([name, usual]) => [name, given.get(name) ?? usual]),
    );
  }
}

/**
 * Makes the changes that throw work away, and offers to take the last one back.
 * @param {State} state
 */
export function undoer(state) {
  const element = h("div", { class: "undo", role: "status" });
  /** @type {{ before: Values, changes: Values } | undefined} */
  let last;
  /**
   * @param {Values} changes
   * @param {string} what A sentence on what has been done.
   * @param {string} label
   */
  function replace(changes, what, label = "Bring it back") {
    const stand = (/** @type {Values} */ values) =>
      Object.keys(values).every((name) => values[name] === state.values[name]);
    if (stand(changes)) return;
    const now = Object.fromEntries(Object.keys(changes).map((name) => [name, state.values[name]]));
    // Going through several examples puts aside only what was there before the first.
    const before = last && changes !== last.before && stand(last.changes) ? { ...now, ...last.before } : now;
    last = changes === last?.before ? undefined : { before, changes };
    const hadFocus = element.contains(document.activeElement);
    state.edit(changes, true);
    const back = button(label, () => replace(before, "It is back.", "Swap again"));
    fill(element, h("p", { class: "row quiet" }, what, back));
    if (hadFocus) back.focus();
  }
  /**
   * Starts afresh, with the offer only if there is work to lose.
   * @param {Values} changes
   * @param {boolean} hasWork
   * @param {string} what
   */
  function restart(changes, hasWork, what = "The game that you were playing has been put aside.") {
    if (hasWork) replace(changes, what);
    else state.edit(changes, true);
  }
  return { element, replace, restart };
}

/**
 * Ties a control to one value, in both directions.
 * @template {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} C
 * @param {State} state
 * @param {string} name
 * @param {C} control
 * @param {Values} also What else an edit changes.
 */
export function bound(state, name, control, also = {}) {
  control.addEventListener("input", () => state.edit({ [name]: control.value, ...also }));
  state.watch([name], () => {
    if (control.value !== state.values[name]) control.value = state.values[name];
  });
  return control;
}

/**
 * A checkbox for a value that is `on` or `off`.
 * @param {State} state
 * @param {string} name
 * @param {string} label
 * @param {Values} also
 */
export function toggle(state, name, label, also = {}) {
  const box = h("input", { type: "checkbox" });
  box.addEventListener("change", () => state.edit({ [name]: box.checked ? "on" : "off", ...also }));
  state.watch([name], () => (box.checked = state.values[name] === "on"));
  return h("label", { class: "labelled" }, box, label);
}

/** What lasts as long as the browser's tab. A browser may refuse that to a frame, or when it is full. */
export const tabStorage = {
  /** @param {string} key */
  get(key) {
    try {
      return sessionStorage.getItem(`tollens ${key}`);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      sessionStorage.setItem(`tollens ${key}`, value);
    } catch {
      // The address still has it.
    }
  },
};
