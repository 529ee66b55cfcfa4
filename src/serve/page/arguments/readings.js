// An argument that cannot be read, or whose English can be read in ways that give different answers.

/** @import { Alternative, Answers, Failure } from "../answers.js" */
/** @import { Child } from "../dom.js" */
/** @import { editor } from "../editor.js" */

import { askEach, isFailure } from "../api.js";
import { button, capitalised, complaint, formula, h } from "../dom.js";

/**
 * Asks about each argument of a text, and marks the mistakes in its box.
 * @template {keyof Answers} C
 * @param {C} command
 * @param {{ input: string } & Record<string, unknown>} request
 * @param {object} view
 * @param {AbortSignal} view.signal
 * @param {ReturnType<typeof editor>} view.argument
 * @param {(text: string) => unknown} view.choose Is given the text for a reading.
 * @param {(answer: Answers[C], at: number, count: number) => Child[]} draw
 * @returns {Promise<Child[]>} Each answer as it is drawn, or its refusal.
 */
export async function askAndDraw(command, request, { signal, argument, choose }, draw) {
  const items = await askEach(command, request, signal);
  argument.mark(items.filter(isFailure));
  return items.flatMap((item, at) =>
    isFailure(item)
      ? [refusal(item, request.input, items.length === 1, choose)]
      : draw(item, at, items.length),
  );
}

/**
 * @param {Failure} failure
 * @param {string} text The whole of what was typed.
 * @param {boolean} isAlone Whether that has no other argument.
 * @param {(text: string) => unknown} choose Is given the text for a reading.
 */
function refusal(failure, text, isAlone, choose) {
  const { readings = [], line } = failure;
  const offers = readings.map((reading) => {
    const chosen = rewritten(reading, text, line ?? 1, isAlone);
    const formulas = `${reading.premises.join(", ")} |- ${reading.conclusion ?? ""}`;
    const label = [
      h("strong", {}, capitalised(reading.words)),
      formula(formulas),
      h("span", { class: "quiet" }, `Then it is ${reading.verdict}.`),
    ];
    return button(label, () => chosen && choose(chosen), { class: "reading", disabled: !chosen });
  });
  const isOpen = offers.some((offer) => !offer.disabled);
  return h(
    "article",
    {},
    complaint(isOpen ? { ...failure, hint: "choose what you meant, or reword it" } : failure),
    offers,
  );
}

/**
 * The text with the lines of a key that settle it, or else the reading in symbols.
 * @param {Alternative} reading
 * @param {string} text
 * @param {number} line
 * @param {boolean} isAlone
 */
function rewritten({ key_lines: settling, text: inSymbols }, text, line, isAlone) {
  if (settling)
    return text
      .split("\n")
      .toSpliced(line - 1, 0, ...settling)
      .join("\n");
  return isAlone && inSymbols;
}
