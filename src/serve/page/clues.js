// The clue game: choosing a puzzle. The service keeps nothing between moves, so the state has them all.

/** @import { Answers, View } from "./answers.js" */
/** @import { State } from "./state.js" */

import { Refused, askEach, isFailure } from "./api.js";
import { generate, table } from "./clues/table.js";
import { button, counted, fill, h, labelled, select } from "./dom.js";
import { Outlet } from "./outlet.js";
import { bound, toggle, undoer } from "./state.js";

const LENGTHS = [2, 3, 4, 5, 6, 8, 10];

/** A puzzle is a built-in `puzzle`, a `text`, or `steps` and a `seed`. */
const NO_PUZZLE = { puzzle: "", text: "", steps: "", seed: "" };
const NO_MOVES = { moves: "", field: "", hints: "" };

/** @type {View} */
export const cluesView = {
  name: "clues",
  title: "Clue game",
  needs: ["play"],
  defaults: { ...NO_PUZZLE, ...NO_MOVES, rules: "on", symbols: "off", length: "4" },
  make: (state, commands) => clueGame(state, commands, true),
};

/**
 * @param {State} state
 * @param {Set<string>} commands
 * @param {boolean} offersOthers Whether the player can choose another puzzle.
 */
export function clueGame(state, commands, offersOthers) {
  const undo = undoer(state);
  const said = h("div", { role: "status" });
  const outlet = new Outlet(said);
  const [hasList, canMake] = ["play/list", "generate"].map(
    (command) => offersOthers && commands.has(command),
  );
  /** @type {Answers["play/list"][]} */
  let builtIn = [];

  /** @param {Record<string, string>} puzzle */
  function start(puzzle) {
    undo.restart({ ...NO_PUZZLE, ...NO_MOVES, ...puzzle }, Boolean(state.values.moves));
  }

  /** The game on the table stays until there is another. */
  const makeOne = () =>
    outlet.ask(async (signal) => {
      const { length: steps } = state.values;
      const { seed } = await generate(steps, "", signal);
      start({ steps, seed });
    });

  function next() {
    const following = builtIn[builtIn.findIndex(({ name }) => name === state.values.puzzle) + 1];
    if (canMake && (!state.values.puzzle || !following)) void makeOne();
    else start({ puzzle: (following ?? builtIn[0])?.name ?? "pirate" });
  }

  const puzzles = select([], (puzzle) => start({ puzzle }));
  const lengths = bound(
    state,
    "length",
    select(LENGTHS.map((steps) => [steps, `of ${counted(steps, "move")}`])),
  );
  lengths.ariaLabel = "The length of a new puzzle";
  state.watch(Object.keys(NO_PUZZLE), () => {
    outlet.clear();
    puzzles.value = state.values.puzzle;
    if (Object.keys(NO_PUZZLE).every((name) => !state.values[name])) state.edit({ puzzle: "pirate" });
  });

  const unlisted = h("div", { role: "status" });
  if (hasList) {
    void new Outlet(unlisted).ask(async (signal) => {
      const all = await askEach("play/list", {}, signal);
      const failure = all.find(isFailure);
      if (failure) throw new Refused(failure, true);
      builtIn = /** @type {typeof builtIn} */ (all);
      const options = builtIn.map(
        ({ title, fewest, name }) => new Option(`${title} (${counted(fewest, "move")})`, name),
      );
      fill(puzzles, h("option", { hidden: true }), options);
      puzzles.value = state.values.puzzle;
    });
  }
  function restart() {
    const puzzle = Object.fromEntries(Object.keys(NO_PUZZLE).map((name) => [name, state.values[name]]));
    undo.replace({ ...puzzle, ...NO_MOVES }, "Your moves have been taken back.");
  }
  return h(
    "div",
    { class: "game" },
    h(
      "div",
      { class: "row apart" },
      h(
        "div",
        { class: "row" },
        hasList && labelled("Puzzle", puzzles),
        canMake && h("span", { class: "row" }, button("New puzzle", makeOne), lengths),
      ),
      h(
        "div",
        { class: "row" },
        toggle(state, "rules", "Name the rules"),
        toggle(state, "symbols", "Show symbols"),
      ),
    ),
    unlisted,
    said,
    undo.element,
    table(state, commands, { restart, next: hasList || canMake ? next : undefined }),
  );
}
