// The view in which an argument is typed, and what can be asked about it.

/** @import { Answers, Reading, View } from "./answers.js" */
/** @import { Child } from "./dom.js" */
/** @import { State } from "./state.js" */

import { EXAMPLES, NOTATION, SYMBOLS } from "./arguments/examples.js";
import { exportsPane } from "./arguments/exports.js";
import { gradingPane } from "./arguments/grading.js";
import { proof } from "./arguments/proof.js";
import { askAndDraw } from "./arguments/readings.js";
import { truthTable } from "./arguments/table.js";
import { verdict } from "./arguments/verdict.js";
import { bullets, button, fill, folded, h, labelled, notes, reveal, select } from "./dom.js";
import { editor } from "./editor.js";
import { BOOKS } from "./facts.js";
import { Outlet } from "./outlet.js";
import { bound, undoer } from "./state.js";

const ACTIONS = { check: "Check", table: "Truth table", prove: "Prove", grade: "Grade", export: "Export" };

/** @type {View} */
export const argumentsView = {
  name: "arguments",
  title: "Arguments",
  needs: Object.keys(ACTIONS),
  defaults: { text: EXAMPLES[0][1], show: "check", system: "", proof: "", graded: "", size: "3" },
  make,
};

/**
 * @param {State} state
 * @param {Set<string>} commands
 */
function make(state, commands) {
  const actions = Object.entries(ACTIONS).filter(([command]) => commands.has(command));
  const action = () => actions.find(([command]) => command === state.values.show)?.[0] ?? actions[0][0];
  const undo = undoer(state);
  const result = h("div", { class: "result", "aria-live": "polite" });
  const outlet = new Outlet(result);
  const argument = editor({
    state,
    name: "text",
    also: { graded: "" },
    label: "The argument",
    placeholder: "p → q\np\ntherefore q",
    symbols: SYMBOLS,
    rows: 6,
    submit: () => press(action()),
  });
  /** @param {string} text */
  const choose = (text) => undo.replace({ text, graded: "" }, "Your text now says which reading is meant.");
  /** @type {Record<string, HTMLElement>} These look after their own answers. */
  const panes = {
    grade: gradingPane(state, commands, argument, choose),
    export: exportsPane(state, argument, choose),
  };
  /** @param {string} text */
  const toGrade = (text) =>
    undo.replace({ show: "grade", proof: text, graded: "" }, "Your proof has been replaced.");

  /**
   * @template {"check" | "table" | "prove"} C
   * @param {C} command
   * @param {(answer: Answers[C]) => Child[]} draw
   * @param {object} more
   */
  const answers = (command, draw, more = {}) =>
    outlet.ask(async (signal) => {
      const request = { input: state.values.text, ...more };
      const drawn = await askAndDraw(command, request, { signal, argument, choose }, (item) => [
        section(item, draw(item)),
      ]);
      fill(result, drawn);
      outlet.dim(false);
    });

  function ask() {
    const command = action();
    actions.forEach(([own], at) => (buttons[at].ariaPressed = String(own === command)));
    if (command in panes) {
      outlet.drop();
      outlet.dim(false);
      if (!result.contains(panes[command])) fill(result, panes[command]);
      return;
    }
    outlet.dim(true);
    if (command === "check") return answers(command, verdict);
    if (command === "table") return answers(command, truthTable);
    const canGrade = commands.has("grade");
    const system = state.values.system || null;
    return answers("prove", (answer) => proof(answer, canGrade ? toGrade : undefined, system !== null), {
      system,
    });
  }

  /** @param {string} command */
  async function press(command) {
    state.edit({ show: command });
    await ask();
    reveal(result.querySelector(".notice, h2"));
  }

  async function share() {
    const box = h("input", { readonly: true, value: location.href, "aria-label": "The link" });
    // Browsers give no clipboard to a page that came over plain HTTP from another machine.
    const isCopied = await navigator.clipboard?.writeText(location.href).then(
      () => true,
      () => false,
    );
    fill(link, box, h("span", {}, isCopied ? "Copied." : "Copy this link."));
    box.select();
  }

  const buttons = actions.map(([command, label]) => button(label, () => press(command)));
  const link = h("div", { class: "link", role: "status" });
  const examples = select(
    [["", "Choose…"], ...EXAMPLES.map(([name]) => /** @type {[string, string]} */ ([name, name]))],
    (name) =>
      undo.replace(
        { text: new Map(EXAMPLES).get(name) ?? state.values.text, graded: "" },
        "The example has replaced the argument.",
      ),
  );
  state.watch(Object.keys(state.defaults), () => fill(link));
  state.watch(
    ["text"],
    () => (examples.value = EXAMPLES.find(([, text]) => text === state.values.text)?.[0] ?? ""),
  );
  let asked = "";
  state.watch(["text", "show", "system"], () => {
    const choices = `${state.values.show} ${state.values.system}`;
    // Text that is being typed is not yet a question.
    if (argument.isBeingTyped() && choices === asked && !(action() in panes)) {
      outlet.drop();
      outlet.dim(true);
    } else {
      void ask();
    }
    asked = choices;
  });

  const hasSystems = commands.has("prove") || commands.has("grade");
  return h(
    "div",
    { class: "columns arguments" },
    h(
      "section",
      { class: "panel", "aria-label": "The argument" },
      h("div", { class: "row apart" }, labelled("Example", examples), button("Share", share)),
      link,
      undo.element,
      argument.element,
      h(
        "p",
        { class: "quiet" },
        "One premise to a line, then “therefore”. Symbols or English. Ctrl+Enter asks again.",
      ),
      h("div", { class: "row actions" }, buttons),
      hasSystems &&
        labelled("Rules of proof", bound(state, "system", select([["", "The usual ones"], ...BOOKS]))),
      folded("How to write an argument", bullets(NOTATION)),
    ),
    h("section", { class: "panel", "aria-label": "The answer" }, result),
  );
}

/**
 * @param {Reading} answer
 * @param {Child[]} parts
 */
const section = ({ title, notes: all }, parts) =>
  h("article", {}, title && h("h2", {}, title), parts, notes(all));
