// Grading a proof that is typed.

/** @import { Grade } from "../answers.js" */
/** @import { editor as Editor } from "../editor.js" */
/** @import { State } from "../state.js" */

import { askEach, isFailure } from "../api.js";
import {
  bullets,
  button,
  complaint,
  counted,
  fill,
  folded,
  formula,
  gaveUp,
  h,
  notes,
  notice,
  prose,
  reveal,
} from "../dom.js";
import { editor } from "../editor.js";
import { Outlet } from "../outlet.js";
import { SAMPLE_PROOF, SUBPROOFS, SYMBOLS } from "./examples.js";
import { askAndDraw } from "./readings.js";
import { asRead, key } from "./verdict.js";

/** How long typing must pause before the argument is read again. */
const PAUSE_MS = 400;

/**
 * @param {State} state
 * @param {Set<string>} commands
 * @param {ReturnType<typeof Editor>} argument
 * @param {(text: string) => unknown} choose Is given the text for a reading.
 */
export function gradingPane(state, commands, argument, choose) {
  const marks = h("div", { role: "status" });
  const outlet = new Outlet(marks);
  const grade = () =>
    outlet.ask(async (signal) => {
      const { proof, text, system } = state.values;
      const request = { input: proof, against: text.trim() ? text : null, system: system || null };
      const items = await askEach("grade", request, signal);
      const [failures, grades] = [
        items.filter(isFailure),
        /** @type {Grade[]} */ (items.filter((item) => !isFailure(item))),
      ];
      const wrong = grades.flatMap(({ errors }) => errors.map((error) => ({ line: error.text_line ?? 0 })));
      typed.mark([...failures.filter(({ part }) => !part), ...wrong]);
      argument.mark(failures.filter(({ part }) => part));
      fill(
        marks,
        failures.map(complaint),
        grades.flatMap(report),
        commands.has("check") ? [] : grades.flatMap(key),
      );
    });
  async function press() {
    state.edit({ graded: "yes" });
    await grade();
    reveal(marks);
  }
  const typed = editor({
    state,
    name: "proof",
    also: { graded: "" },
    label: "Your proof",
    placeholder: "1. p → q   premise\n2. p       premise\n3. q       modus ponens 1, 2",
    symbols: SYMBOLS.slice(0, 9),
    rows: 7,
    submit: press,
  });
  state.watch(["text", "proof", "system", "graded"], () => {
    outlet.clear();
    typed.mark([]);
    if (state.values.graded) void grade();
  });
  return h(
    "article",
    {},
    h("h2", {}, "Your proof"),
    commands.has("check") && task(state, argument, choose),
    typed.element,
    h("div", { class: "row" }, button("Grade my proof", press, { class: "primary" })),
    marks,
    folded("How to write a proof", bullets(SUBPROOFS), h("pre", { class: "scroll" }, SAMPLE_PROOF)),
    commands.has("rules") && rules(state),
  );
}

/**
 * What is to be proved, in symbols and with its key. A proof of an argument in English must use those letters.
 * @param {State} state
 * @param {ReturnType<typeof Editor>} argument
 * @param {(text: string) => unknown} choose
 */
function task(state, argument, choose) {
  const element = h("div", { class: "result" });
  const outlet = new Outlet(element);
  state.watch(["text", "show"], () => {
    const { text, show } = state.values;
    const pause = argument.isBeingTyped() ? PAUSE_MS : 0;
    if (show !== "grade" || !text.trim()) return outlet.clear();
    outlet.dim(true);
    void outlet.ask(async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, pause));
      const drawn = await askAndDraw("check", { input: text }, { signal, argument, choose }, (item) => [
        asRead(item),
        ...key(item),
      ]);
      fill(element, drawn);
      outlet.dim(false);
    });
  });
  return element;
}

/** @param {Grade} grade */
function report(grade) {
  if (grade.correct === null) return [gaveUp(grade.reason)];
  const praise =
    grade.kind === "counterexample"
      ? "That is a counterexample."
      : `It takes ${counted(grade.length, "step")}.`;
  const errors = grade.errors.map(({ line, message }) =>
    h("li", {}, h("strong", {}, `Line ${line}: `), prose(message)),
  );
  return [
    grade.correct
      ? notice("yes", "Correct.", praise)
      : notice("no", "Not yet.", `It has ${counted(errors.length, "error")}.`),
    errors.length > 0 && h("ul", { class: "errors" }, errors),
    notes(grade.notes),
  ];
}

/** @param {State} state */
function rules(state) {
  const list = h("div");
  const [details, outlet] = [folded("The rules", list), new Outlet(list)];
  function load() {
    outlet.clear();
    if (!details.open) return;
    void outlet.ask(async (signal) => {
      const all = await askEach("rules", { system: state.values.system || null }, signal);
      const rows = all.map((rule) => {
        if (isFailure(rule) || !rule.forms.length) return null;
        const forms = rule.forms.map((form) => h("div", {}, formula(form.replace("==", "≡"))));
        return h("tr", {}, h("th", { scope: "row" }, rule.name), h("td", {}, forms));
      });
      fill(list, h("table", { class: "values rules" }, h("tbody", {}, rows)));
    });
  }
  details.addEventListener("toggle", load);
  state.watch(["system"], load);
  return details;
}
