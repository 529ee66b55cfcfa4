// Cryptarithms, with each letter's digit under it.

/** @import { Crypt, Failure, Tally } from "../answers.js" */
/** @import { Child } from "../dom.js" */
/** @import { State } from "../state.js" */

import { Refused, askEach, isFailure } from "../api.js";
import {
  button,
  complaint,
  counted,
  fill,
  gaveUp,
  h,
  labelled,
  notes,
  notice,
  prose,
  reveal,
  select,
} from "../dom.js";
import { editor } from "../editor.js";
import { BASES } from "../facts.js";
import { Outlet } from "../outlet.js";
import { bound, toggle, undoer } from "../state.js";

const EXAMPLES = [
  "SEND + MORE = MONEY",
  "FORTY + TEN + TEN = SIXTY",
  "DONALD + GERALD = ROBERT",
  "CINQ * SIX = TRENTE",
  "TWO + TWO = FOUR",
];

/** @type {Record<string, string | undefined>} The operators that can stand beside a column. */
const SIGNS = { "+": "+", "-": "−", "*": "×" };

/** Its part of the state. `asked` is `solve` or `count` while that answer is on show. */
export const CRYPT = { sum: EXAMPLES[0], base: "10", zeros: "off", asked: "" };

/**
 * @param {State} state
 * @param {Set<string>} commands
 */
export function cryptPanel(state, commands) {
  const said = h("div", { class: "result", role: "status" });
  const [outlet, undo, unasked] = [new Outlet(said), undoer(state), { asked: "" }];

  function ask() {
    const { sum, base, zeros, asked } = state.values;
    outlet.clear();
    typed.mark([]);
    if (!commands.has(`crypt/${asked}`)) return;
    return outlet.ask(async (signal) => {
      const request = { input: sum, base: Number(base || 10), leading_zeros: zeros === "on" };
      if (!Number.isInteger(request.base) || request.base < BASES.min || request.base > BASES.max)
        throw new Refused({ error: `the base must be a whole number from ${BASES.min} to ${BASES.max}` });
      if (asked === "count") show(await askEach("crypt/count", request, signal), tally);
      else show(await askEach("crypt/solve", request, signal), solved);
    });
  }

  /**
   * @template {Crypt | Tally} A
   * @param {(A | Failure)[]} items One for each puzzle.
   * @param {(answer: A) => Child[]} draw
   */
  function show(items, draw) {
    typed.mark(items.filter(isFailure));
    const parts = items.flatMap((item) =>
      isFailure(item)
        ? [complaint(item)]
        : [items.length > 1 && h("h3", {}, item.puzzle), ...draw(item), notes(item.notes)],
    );
    fill(said, parts);
  }

  /** @param {string} asked */
  async function press(asked) {
    state.edit({ asked });
    await ask();
    reveal(said);
  }

  const typed = editor({
    state,
    name: "sum",
    also: unasked,
    label: "The cryptarithm",
    placeholder: EXAMPLES[0],
    symbols: [],
    rows: 3,
    submit: () => press(commands.has("crypt/solve") ? "solve" : "count"),
  });
  const examples = select(
    EXAMPLES.map((text) => [text, text]),
    (sum) => undo.replace({ sum, ...unasked }, "The example has replaced the sum."),
  );
  state.watch(["sum"], () => (examples.value = state.values.sum));
  state.watch(Object.keys(CRYPT), ask);
  return h(
    "section",
    { class: "panel", "aria-label": "Cryptarithms" },
    h("div", { class: "row apart" }, h("h2", {}, "Cryptarithms"), labelled("Example", examples)),
    h("p", { class: "quiet" }, "Each letter is a different digit. Write a sum on one line, or in columns."),
    undo.element,
    typed.element,
    h(
      "div",
      { class: "row" },
      commands.has("crypt/solve") && button("Solve", () => press("solve"), { class: "primary" }),
      commands.has("crypt/count") && button("Count solutions", () => press("count")),
      labelled("Base", bound(state, "base", h("input", { type: "number", ...BASES }), unasked)),
      toggle(state, "zeros", "Leading zeros", unasked),
    ),
    said,
  );
}

/** @param {Tally} answer */
const tally = ({ count, complete }) => [
  notice(
    complete ? (count ? "yes" : "no") : "unknown",
    `${complete ? "" : "At least "}${counted(count, "solution")}.`,
  ),
];

/** @param {Crypt} answer */
const solved = (answer) => [
  outcome(answer),
  h("div", { class: "scroll" }, columns(answer) ?? inLine(answer)),
  answer.solution &&
    answer.base > 10 &&
    h("p", { class: "quiet" }, "Among the large digits, A is ten, B is eleven, and so on."),
];

/** @param {Crypt} answer */
function outcome({ status, cause, reason }) {
  if (status === "unique") return notice("yes", "Solved.", "This is the only solution.");
  if (status === "multiple") return notice("unknown", "Several solutions.", "This is one.");
  return status === "none" ? notice("no", "No solution.", cause && prose(cause)) : gaveUp(reason);
}

/**
 * @param {string} letter
 * @param {Crypt["solution"]} solution
 */
const tile = (letter, solution) =>
  h(
    "span",
    { class: "tile" },
    h("b", {}, solution?.[letter]?.toString(36).toUpperCase() ?? letter),
    h("small", {}, solution?.[letter] !== undefined && letter),
  );

/**
 * As it is worked on paper, if the puzzle is words with signs between them that come to one word.
 * @param {Crypt} answer
 */
function columns({ puzzle, rows: words, solution }) {
  if (!words) return null;
  const rows = words.map(([sign, word]) => ({ sign, letters: [...word] }));
  const width = Math.max(...rows.map(({ letters }) => letters.length));
  const drawn = rows.map(({ sign, letters }) => {
    const cells = Array.from({ length: width }, (_, at) => letters[at - width + letters.length]).map(
      (letter) => h("td", {}, letter && tile(letter, solution)),
    );
    return h("tr", { class: sign === "=" && "total" }, h("th", { scope: "row" }, SIGNS[sign]), cells);
  });
  return h("table", { class: "sum", "aria-label": puzzle }, h("tbody", {}, drawn));
}

/** @param {Crypt} answer */
const inLine = ({ puzzle, solution }) =>
  h(
    "p",
    { class: "equation" },
    [...puzzle].map((letter) =>
      letter === " " ? h("span", { class: "gap" }) : tile(SIGNS[letter] ?? letter, solution),
    ),
  );
