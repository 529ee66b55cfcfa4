// A box for typing logic, with buttons for the symbols, in which mistakes are marked where they stand.

/** @import { State, Values } from "./state.js" */
/** @typedef {{ line?: number | null, column?: number | null, length?: number }} Place With no column, the whole line. */

import { button, fill, h } from "./dom.js";
import { bound } from "./state.js";

/**
 * @param {object} options
 * @param {State} options.state
 * @param {string} options.name Which of its values the text is.
 * @param {Values} [options.also] What else an edit changes.
 * @param {string} options.label
 * @param {string} options.placeholder
 * @param {[symbol: string, meaning: string][]} options.symbols
 * @param {number} options.rows
 * @param {() => unknown} options.submit For Ctrl+Enter.
 */
export function editor({ state, name, also = {}, label, placeholder, symbols, rows, submit }) {
  const box = h("textarea", {
    "aria-label": label,
    placeholder,
    rows,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  // A textarea cannot style part of its text, so the marks are in a copy behind it.
  const copy = h("div", { class: "marks", "aria-hidden": true });

  /** @param {Place[]} places */
  function mark(places) {
    const lines = box.value.split("\n").map((text, at) => {
      const place = places.find(({ line }) => line === at + 1);
      if (!place) return [`${text}\n`];
      const letters = [...text];
      const start = Math.min((place.column ?? 1) - 1, letters.length);
      const end = place.column ? start + (place.length ?? 1) : letters.length;
      const [before, marked, after] = [
        letters.slice(0, start),
        letters.slice(start, end),
        letters.slice(end),
      ].map((part) => part.join(""));
      return [before, h("mark", {}, marked || " "), `${after}\n`];
    });
    fill(copy, lines.flat());
    box.ariaInvalid = String(places.length > 0);
  }

  let isBeingTyped = false;
  // Listeners run in the order in which they were added, so the state is edited between these two.
  box.addEventListener("input", () => (isBeingTyped = true));
  bound(state, name, box, also);
  box.addEventListener("input", () => (isBeingTyped = false));
  state.watch([name], () => mark([]));
  box.addEventListener("keydown", (key) => {
    if (key.key === "Enter" && (key.ctrlKey || key.metaKey)) submit();
  });

  /** @param {string} symbol */
  function type(symbol) {
    box.focus();
    // No other way of inserting text goes into the browser's history for Ctrl+Z.
    if (document.execCommand("insertText", false, symbol)) return;
    box.setRangeText(symbol, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input"));
  }

  return {
    element: h(
      "div",
      { class: "editor" },
      symbols.length > 0 && palette(symbols, type),
      h("div", { class: "sheet" }, copy, box),
    ),
    mark,
    /** Whether the change to the state that is being drawn comes from this box. */
    isBeingTyped: () => isBeingTyped,
  };
}

/**
 * The whole row is one stop for Tab, and the arrows move within it.
 * @param {[string, string][]} symbols
 * @param {(symbol: string) => void} type
 */
function palette(symbols, type) {
  const keys = symbols.map(([symbol, meaning], at) =>
    button(symbol.trim(), () => type(symbol), {
      title: meaning,
      "aria-label": meaning,
      tabindex: at ? -1 : 0,
    }),
  );
  const row = h("div", { class: "palette", role: "toolbar", "aria-label": "Symbols" }, keys);
  // A phone's keyboard would close if the box lost the focus.
  row.addEventListener("mousedown", (press) => press.preventDefault());
  row.addEventListener("keydown", (key) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key.key];
    if (step) keys.at((keys.findIndex((each) => each === key.target) + step) % keys.length)?.focus();
  });
  return row;
}
