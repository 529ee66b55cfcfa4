// Solving, checking and making Sudoku.

/** @import { Sudoku } from "../answers.js" */
/** @import { State } from "../state.js" */

import { Refused, ask } from "../api.js";
import { button, counted, fill, gaveUp, h, labelled, listed, notes, notice, reveal, select } from "../dom.js";
import { SHAPES } from "../facts.js";
import { Outlet } from "../outlet.js";
import { undoer } from "../state.js";
import { read, sudokuGrid } from "./grid.js";
import { cellsOf, lineOf } from "./symbols.js";

/** Its part of the state. `grid` has the givens, and `checked` is `solve` or `check` while that answer is on show. */
export const SUDOKU = { box: "3x3", grid: "", entries: "", checked: "" };

/**
 * @param {State} state
 * @param {Set<string>} commands
 */
export function sudokuPanel(state, commands) {
  const [grid, undo, said] = [sudokuGrid(state), undoer(state), h("div", { role: "status" })];
  const outlet = new Outlet(said, { busy: grid.element });
  const solves = commands.has("sudoku/solve");

  /**
   * @param {Record<string, string>} changes
   * @param {string} what
   */
  function replace(changes, what) {
    const all = { box: state.values.box, grid: "", entries: "", checked: "", ...changes };
    undo.restart(all, read(state).all.some(Boolean), what);
  }

  function check() {
    const { box, side, givens, entries, all } = read(state);
    const { checked } = state.values;
    outlet.clear();
    grid.draw();
    if (!solves || !checked) return;
    return outlet.ask(async (signal) => {
      const solve = (/** @type {string[]} */ cells) => {
        const input = cells.map((cell, at) => (cell || ".") + (at % side === side - 1 ? "\n" : " ")).join("");
        return ask("sudoku/solve", { input, box }, signal);
      };
      const answer = await solve(all);
      const places = [...all.keys()];
      const isPlayed = givens.some(Boolean) && entries.some(Boolean);
      // The givens alone tell which of the player's entries are wrong.
      const alone = answer.status === "none" && isPlayed ? await solve(givens) : undefined;
      if (alone?.status === "unique") {
        const right = cellsOf(alone.solution ?? "", side);
        const wrong = places.filter((at) => all[at] && all[at] !== right[at]);
        grid.draw({ wrong });
        return fill(
          said,
          notice("no", "Not right.", `You have ${counted(wrong.length, "wrong cell")}, marked in red.`),
        );
      }
      const shown = alone?.status === "none" ? alone : answer;
      const culprits = shown.clashes?.flatMap((clash) => clash.givens) ?? shown.conflict ?? [];
      const wrong = culprits
        .map(({ row, column }) => (row - 1) * side + column - 1)
        .filter((at) => shown === alone || !isPlayed || !givens[at]);
      const [found, other] = [answer.solution, answer.other].map((line) =>
        cellsOf((checked === "solve" && line) || "", side),
      );
      grid.draw({ found, wrong, open: places.filter((at) => other[at] && other[at] !== found[at]) });
      fill(
        said,
        outcome(shown, checked === "solve", checked === "solve" || all.every(Boolean)),
        notes(shown.notes),
      );
    });
  }

  /** @param {string} checked */
  async function press(checked) {
    state.edit({ checked });
    await check();
    reveal(said);
  }

  /** The grid stays until there is another. */
  const generate = () =>
    outlet.ask(async (signal) => {
      const { puzzle } = await ask("sudoku/generate", { box: read(state).box }, signal);
      if (!puzzle)
        throw new Refused(
          { error: "time ran out before a puzzle was made", hint: "a smaller one is quicker" },
          true,
        );
      replace({ grid: puzzle }, "The new puzzle has replaced the grid.");
    });

  grid.element.addEventListener("paste", (event) => {
    const input = event.clipboardData?.getData("text/plain") ?? "";
    if (input.trim().length <= 2) return;
    event.preventDefault();
    // The service reads every layout. It need not be given the time to solve what it has read.
    void outlet.ask(async (signal) => {
      const pasted = await ask("sudoku/solve", { input, timeout: 0.05, backend: "native" }, signal);
      const isContradictory = pasted.status === "none";
      replace(
        { box: pasted.box, grid: pasted.puzzle, checked: isContradictory ? "check" : "" },
        "What you pasted has replaced the grid.",
      );
      if (!isContradictory) fill(said, notes(pasted.notes));
    });
  });

  const sizes = select(
    SHAPES.map(([box, side]) => [box, `${side} × ${side}`]),
    (box) => replace({ box }, "The grid has been emptied."),
  );
  const fix = button("Make these the givens", () =>
    state.edit({ grid: lineOf(read(state).all), entries: "" }, true),
  );
  state.watch(Object.keys(SUDOKU), () => {
    const { box, high, wide, side, givens, entries } = read(state);
    if (![...sizes.options].some((option) => option.value === box))
      sizes.add(new Option(`${side} × ${side}, boxes of ${high} × ${wide}`, box));
    [sizes.value, fix.hidden] = [box, givens.some(Boolean) || !entries.some(Boolean)];
    void check();
  });
  return h(
    "section",
    { class: "panel", "aria-label": "Sudoku" },
    h("div", { class: "row apart" }, h("h2", {}, "Sudoku"), labelled("Size", sizes)),
    h(
      "p",
      { class: "quiet" },
      solves
        ? "Type a puzzle, or paste one in any layout into any cell."
        : "Ask for a puzzle, and fill it in.",
    ),
    grid.element,
    h(
      "div",
      { class: "row" },
      solves && [
        button("Solve", () => press("solve"), { class: "primary" }),
        button("Check so far", () => press("check")),
      ],
      commands.has("sudoku/generate") && button("New puzzle", generate),
      button("Clear", () => (outlet.clear(), replace({}, "The grid has been emptied."))),
      fix,
    ),
    said,
    undo.element,
  );
}

/**
 * @param {Sudoku} answer
 * @param {boolean} isRevealed
 * @param {boolean} isFull
 */
function outcome({ status, clashes, reason }, isRevealed, isFull) {
  switch (status) {
    case "unique":
      return isFull
        ? notice("yes", "Solved.", "This is the only solution.")
        : notice("yes", "Right so far.", "There is just one way to finish.");
    case "multiple":
      return notice(
        "unknown",
        "Several solutions.",
        isRevealed
          ? "This is one. Another differs in the marked cells."
          : "It can be finished in more than one way.",
      );
    case "none": {
      const units = [...new Set(clashes?.map(({ unit }) => `a ${unit}`))];
      return notice(
        "no",
        "No solution.",
        units.length
          ? `The marked cells repeat a value in ${listed(units)}.`
          : "The marked cells cannot all be right.",
      );
    }
    default:
      return gaveUp(reason);
  }
}
