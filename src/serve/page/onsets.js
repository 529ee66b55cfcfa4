// A game of On-Sets, against the computer or between two people. The service keeps nothing between moves.

/** @import { OnSets, View } from "./answers.js" */
/** @import { Turn } from "./onsets/words.js" */
/** @import { State } from "./state.js" */

import { Refused, remembering, ask } from "./api.js";
import { button, fill, h, keepingFocus, labelled, notice, reveal, select } from "./dom.js";
import { CARDS } from "./facts.js";
import { drawCards, drawMat } from "./onsets/mat.js";
import { inWords, nameOf, prompt, rules } from "./onsets/words.js";
import { Outlet } from "./outlet.js";
import { bound, undoer } from "./state.js";

/** Long enough to see one's own move before the reply. */
const THINKING_MS = 600;

const NO_MOVES = { moves: "", held: "", equation: "", restriction: "" };

/** @type {View} */
export const onSetsView = {
  name: "onsets",
  title: "On-Sets",
  needs: ["onsets/play"],
  // `against` is the player that the computer is, or 0. The two that start with `next` are for the next deal.
  defaults: {
    seed: "",
    cards: "8",
    level: "usual",
    against: "2",
    ...NO_MOVES,
    next_cards: "",
    next_level: "",
  },
  make: (state, commands) =>
    commands.has("onsets/deal") ? make(state) : notice("info", "", "This server has turned dealing off."),
};

/**
 * @param {string} cards
 * @param {string} level
 * @param {string} seed Empty for any.
 */
const dealing = (cards, level, seed) => ({
  cards,
  simple: level === "simple",
  seed: seed ? Number(seed) : null,
});

/** @param {State} state */
function make(state) {
  const banner = h("div", { class: "banner", role: "status", tabindex: -1 });
  const [said, mat, tools] = [
    h("div", { role: "status" }),
    h("div", { class: "table" }),
    h("div", { class: "tools" }),
  ];
  const side = h("section", { class: "panel turn", "aria-label": "The turn" });
  const top = h("div", { class: "top" }, banner, said);
  const table = h("div", { class: "onsets" }, top, mat, side);
  const undo = undoer(state);
  const outlet = new Outlet(said, {
    busy: mat,
    failed() {
      if (mover().by === "computer") keepingFocus(table, () => fill(banner), ".banner");
      reveal(said);
    },
  });
  const [deal, play] = [remembering("onsets/deal"), remembering("onsets/play")];
  let input = "";
  /** @type {OnSets | undefined} That of the state, once it is known. */
  let game;
  /** Whether the page is to follow the game, as it is once the player has moved. */
  let isFollowing = false;

  /** @returns {Turn[]} Each keeps who made it, whatever becomes of the opponent. */
  const turns = () =>
    state.values.moves
      .split("\n")
      .filter(Boolean)
      .map((line) => {
        const [player, by, ...move] = line.split(" ");
        return { player: Number(player), by, move: move.join(" ") };
      });
  const written = (/** @type {Turn[]} */ all) =>
    all.map(({ player, by, move }) => `${player} ${by} ${move}`).join("\n");

  function mover() {
    const [player, { against }] = [game?.player ?? 1, state.values];
    const by = against === String(player) ? "computer" : against === "0" ? "person" : "you";
    return (game?.out && turns().at(-1)) || { player, by };
  }

  /**
   * @param {Turn[]} all
   * @param {boolean} advise
   * @param {AbortSignal} signal
   */
  const after = (all, advise, signal) => play({ input, moves: all.map(({ move }) => move), advise }, signal);

  /** Goes to the state's position, and lets the computer take its turn. */
  function load() {
    game = undefined;
    void outlet.ask(async (signal) => {
      const { cards, level, seed } = state.values;
      if (!seed)
        return state.edit({
          seed: String((await ask("onsets/deal", dealing(cards, level, ""), signal)).seed),
        });
      input = JSON.stringify(await deal(dealing(cards, level, seed), signal));
      game = await after(turns(), false, signal);
      keepingFocus(table, () => fill(said), ".banner");
      draw();
      if (isFollowing) reveal(top);
      if (game.out || mover().by !== "computer") return;
      const [{ advice }] = await Promise.all([
        after(turns(), true, signal),
        new Promise((resolve) => setTimeout(resolve, THINKING_MS)),
      ]);
      signal.throwIfAborted();
      if (advice) state.edit({ moves: written([...turns(), { ...mover(), move: advice }]) });
    });
  }

  /** @param {string} move */
  function move(move) {
    if (!game || game.out || mover().by === "computer") return;
    const all = [...turns(), { ...mover(), move }];
    isFollowing = true;
    void outlet.next(async (signal) => {
      await after(all, false, signal).catch((error) => {
        // The line of a move is one that the player never saw.
        throw error instanceof Refused
          ? new Refused({ ...error.failure, line: null }, error.isPassing)
          : error;
      });
      state.edit({ moves: written(all), held: "" });
    });
  }

  const takeBack = () =>
    outlet.next(async () => {
      const last = turns().findLastIndex(({ by }) => by !== "computer");
      state.edit({ moves: written(turns().slice(0, Math.max(0, last))), held: "" });
    });
  const hint = () =>
    outlet.next(async (signal) => {
      const { advice = "" } = await after(turns(), true, signal);
      fill(
        said,
        notice(
          "info",
          "Hint:",
          `The computer would ${inWords(advice, false)}. `,
          button("Do that", () => move(advice), { "data-id": "follow" }),
        ),
      );
      reveal(said);
    });

  /** The game on the table stays until there is another. */
  const newGame = () =>
    dealer.ask(async (signal) => {
      const [cards, level] = [counts.value, levels.value];
      const { seed } = await ask("onsets/deal", dealing(cards, level, ""), signal);
      const changes = { seed: String(seed), cards, level, ...NO_MOVES };
      fill(dealer.said);
      undo.restart(changes, Boolean(state.values.moves));
    });
  const dealer = new Outlet(h("div", { role: "status" }));

  const [equation, restriction] = Object.entries({
    equation: "R u (G - B)",
    restriction: "R c G, if any",
  }).map(([name, placeholder]) =>
    bound(
      state,
      name,
      h("input", {
        placeholder,
        autocapitalize: "off",
        autocomplete: "off",
        spellcheck: "false",
        "data-id": name,
      }),
    ),
  );
  function goOut() {
    if (equation.value.trim())
      return move(`out ${restriction.value.trim() && `${restriction.value}; `}${equation.value}`);
    fill(said, notice("no", "", "To go out, type an equation that names as many cards as the goal says."));
    reveal(said);
  }
  const out = h(
    "div",
    { class: "row" },
    labelled("Equation", equation),
    labelled("Restriction", restriction),
    button("Go out", goOut),
  );
  out.addEventListener(
    "keydown",
    (key) => key.key === "Enter" && key.target instanceof HTMLInputElement && goOut(),
  );

  /** @param {number | undefined} place */
  function hold(place) {
    state.edit({ held: String(place ?? "") });
    if (place !== undefined) reveal(mat.querySelector('[data-drop="forbidden"]'));
  }
  addEventListener("keydown", (key) => key.key === "Escape" && table.isConnected && hold(undefined));

  function draw() {
    const now = game;
    if (!now) return;
    const [all, isWaiting] = [turns(), Boolean(now.out) || mover().by === "computer"];
    const isOpen = now.goal !== undefined && !isWaiting;
    const held =
      state.values.held && now.resources[Number(state.values.held)] ? Number(state.values.held) : undefined;
    const log = all.map((turn) => h("li", {}, `${nameOf(turn)} ${inWords(turn.move, true)}.`));
    const buttons = [
      button("Hint", hint, { "data-id": "hint", disabled: isWaiting }),
      button("Undo", takeBack, { "data-id": "undo", disabled: all.every(({ by }) => by === "computer") }),
    ];
    const redraw = () => {
      fill(banner, prompt(now, mover(), move));
      fill(mat, drawCards(now), drawMat(now, isOpen ? { held, hold, make: move } : undefined));
      fill(
        tools,
        h("div", { class: "row" }, buttons),
        log.length > 0 && h("ol", { class: "quiet log" }, log),
      );
      out.hidden = !isOpen || now.after_bonus;
      out.lastElementChild?.classList.toggle("primary", Boolean(now.going_out?.length));
    };
    keepingFocus(table, redraw, ".banner");
  }

  const counts = select(
    Array.from({ length: CARDS.max - CARDS.min + 1 }, (_, more) => [
      CARDS.min + more,
      String(CARDS.min + more),
    ]),
    (cards) => state.edit({ next_cards: cards }),
  );
  const levels = select(
    [
      ["usual", "Usual"],
      ["simple", "Simple"],
    ],
    (level) => state.edit({ next_level: level }),
  );
  const opponents = select([
    [2, "The computer"],
    [1, "The computer, which starts"],
    [0, "Another person"],
  ]);
  fill(side, out, tools);
  out.hidden = true;
  state.watch(["cards", "level", "next_cards", "next_level"], () => {
    const { cards, level, next_cards: nextCards, next_level: nextLevel } = state.values;
    [counts.value, levels.value] = [nextCards || cards, nextLevel || level];
  });
  state.watch(["seed", "cards", "level", "against", "moves"], load);
  state.watch(["held"], draw);
  const choices = [
    labelled("Cards", counts),
    labelled("Rules", levels),
    labelled("Against", bound(state, "against", opponents)),
  ];
  return h(
    "div",
    {},
    h("div", { class: "row" }, button("New game", newGame), choices),
    dealer.said,
    undo.element,
    table,
    rules(),
  );
}
