// The clue game as it is played: the state's moves are replayed, and the player's next one is added to them.

/** @import { Play } from "../answers.js" */
/** @import { Child } from "../dom.js" */
/** @import { State } from "../state.js" */

import { ask, remembering } from "../api.js";
import { counted, fill, h, keepingFocus, listed, notice, reveal } from "../dom.js";
import { MOST_CLUES } from "../facts.js";
import { Outlet } from "../outlet.js";
import { drawBoard } from "./board.js";

const SECOND_DIGIT_MS = 500;
const PUZZLE = ["puzzle", "text", "steps", "seed"];

const generated = remembering("generate");

/**
 * @param {string} steps
 * @param {string} seed Empty for any.
 * @param {AbortSignal} signal
 */
export async function generate(steps, seed, signal) {
  const chosen = seed ? Number(seed) : (await ask("generate", { steps: Number(steps) }, signal)).seed;
  const { puzzle = "" } = await generated({ steps: Number(steps), seed: chosen }, signal);
  return { seed: String(chosen), input: puzzle };
}

/**
 * @param {State} state
 * @param {Set<string>} commands
 * @param {{ restart: () => unknown, next?: () => unknown }} more
 */
export function table(state, commands, more) {
  const [board, said] = [h("div"), h("div", { class: "said", role: "status" })];
  const root = h("div", {}, board);
  const outlet = new Outlet(said, { busy: board, failed: () => (game ? reveal(said) : fill(board, said)) });
  const play = remembering("play");
  /** @type {Play | undefined} That of the state, once it is known. */
  let game;
  let input = "";
  /** @type {{ message: Child, fresh?: number } | undefined} What has led to the state that is drawn next. */
  let news;

  const moves = () => state.values.moves.split(";").filter(Boolean);
  const hints = () => Math.min(Number(state.values.hints) || 0, state.values.rules === "on" ? 3 : 2);
  const field = () =>
    state.values.field
      .split(" ")
      .map(Number)
      .filter((number) => game?.clues[number - 1]);
  /**
   * @param {string[]} lines
   * @param {AbortSignal} signal
   */
  const after = (lines, signal) => play({ input, moves: lines, no_rules: true }, signal);

  /** @param {number} [fresh] The clue that has just been found. */
  function draw(fresh) {
    const now = game;
    if (!now) return;
    const options = { namesRules: state.values.rules === "on", showsSymbols: state.values.symbols === "on" };
    const mayHint = commands.has("prove") || state.values.puzzle;
    const actions = { place, combine, undo, hint: mayHint ? hint : undefined, ...more };
    const fallback = now.won ? ".won" : fresh ? ".fresh" : ".clue";
    const top = board.querySelector(".menu")?.scrollTop;
    keepingFocus(
      board,
      () => fill(board, drawBoard({ game: now, field: field(), fresh }, options, actions, said)),
      fallback,
    );
    board.querySelector(".menu")?.scrollTo({ top });
    board.querySelector(".menu .hinted")?.scrollIntoView({ block: "nearest" });
  }

  function load() {
    const { message, fresh } = news ?? {};
    news = undefined;
    void outlet.ask(async (signal) => {
      const { puzzle, text, steps, seed } = state.values;
      const made = puzzle || text ? undefined : await generate(steps || "4", seed, signal);
      if (made && !seed) return state.edit({ steps: steps || "4", seed: made.seed });
      input = made?.input ?? (puzzle || text);
      game = await after([...moves(), ...Array(hints()).fill("hint")], signal);
      const { hint } = game;
      fill(
        said,
        hint
          ? notice(
              "info",
              "Hint:",
              `${hint.message} You are ${counted(hint.remaining, "move")} from the answer.`,
            )
          : message,
      );
      draw(fresh);
      reveal(board.querySelector(".won") ?? board.querySelector(".fresh, .clue.hinted"));
    });
  }

  /**
   * @param {number[]} numbers
   * @param {boolean} isOn Whether they go onto the field, or off it.
   */
  function place(numbers, isOn) {
    if (!game || game.won) return;
    const others = field().filter((number) => !numbers.includes(number));
    if (!game.hint) fill(said);
    state.edit({ field: (isOn ? [...others, ...numbers] : others).slice(-MOST_CLUES).join(" ") });
  }

  /** @param {string} rule Empty, for whichever fits. */
  function combine(rule) {
    const [clues, lines] = [field(), [...moves(), `${field().join(" ")} ${rule}`.trim()]];
    void outlet.next(async (signal) => {
      if (!clues.length) return;
      const { clue, rejected, won, moves: count, fewest } = await after(lines, signal);
      if (!clue) {
        // It would speak of clues that are no longer there.
        if (String(clues) === String(field())) fill(said, notice("no", "", rejected?.message));
        return reveal(said);
      }
      const from = listed([...new Set(clue.from)].sort((a, b) => a - b));
      const source = `From ${from}${state.values.rules === "on" ? `, by ${clue.rule}` : ""}.`;
      news = {
        message: notice("yes", `Clue ${clue.number}:`, clue.sentence, h("span", { class: "advice" }, source)),
        fresh: clue.number,
      };
      state.edit({ moves: lines.join(";"), field: "", hints: "" });
      const named = Object.fromEntries(
        PUZZLE.map((name) => [name, state.values[name]]).filter(([, value]) => value),
      );
      // The message holds nothing secret, so any parent may have it.
      if (won && parent !== window)
        parent.postMessage(
          { type: "tollens:won", ...named, moves: count, fewest, input, played: lines },
          "*",
        );
    });
  }

  /** These wait for a move that is under way, and are dropped if that changes the game. */
  const hint = () =>
    outlet.next(async () => {
      if (!game || game.won) return;
      // The third hint names the rule.
      const wanted = String(Math.min(hints() + 1, 3));
      if (wanted === state.values.hints) load();
      else state.edit({ hints: wanted });
    });
  const undo = () =>
    outlet.next(async () => {
      if (!game?.moves) return;
      news = { message: notice("unknown", "", `Clue ${game.clues.length} is taken back.`) };
      state.edit({ moves: moves().slice(0, -1).join(";"), field: "", hints: "" });
    });

  /** The digit that was typed last, which may be the first of two. */
  let typed = { digit: 0, time: 0, field: "" };

  /**
   * @param {number} digit
   * @param {number} count The clues that there are.
   */
  function type(digit, count) {
    const both = typed.digit * 10 + digit;
    const isSecond = typed.digit > 0 && both <= count && performance.now() - typed.time < SECOND_DIGIT_MS;
    if (isSecond) state.edit({ field: typed.field });
    const number = isSecond ? both : digit;
    typed = { digit: isSecond ? 0 : digit, time: performance.now(), field: state.values.field };
    if (number >= 1 && number <= count) place([number], !field().includes(number));
  }

  addEventListener("keydown", (key) => {
    const isOurs = root.isConnected && !(key.target instanceof HTMLSelectElement);
    if (!game || !isOurs || key.ctrlKey || key.metaKey || key.altKey) return;
    if (/^\d$/.test(key.key)) type(Number(key.key), game.clues.length);
    else if (key.key === "Escape") place(field(), false);
    else if (key.key === "u") void undo();
    else if (key.key === "h") board.querySelector('[data-id="hint"]')?.dispatchEvent(new Event("click"));
  });

  state.watch([...PUZZLE, "moves"], () => (game = undefined));
  state.watch([...PUZZLE, "moves", "hints"], load);
  state.watch(["field", "rules", "symbols"], () => draw());
  return root;
}
