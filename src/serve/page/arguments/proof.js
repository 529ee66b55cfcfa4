// A proof that the service has found.

/** @import { Proof } from "../answers.js" */

import { button, counted, formula, h, notice } from "../dom.js";
import { key, verdict } from "./verdict.js";

/** Lines that are drawn. */
const LONGEST = 2000;

/**
 * @param {Proof} answer
 * @param {((text: string) => unknown) | undefined} toGrade Is given the proof as it would be typed.
 * @param {boolean} hasOwnSigns Whether a book was named, whose signs are then shown as they are.
 */
export function proof(answer, toGrade, hasOwnSigns) {
  const { steps } = answer;
  if (!steps) return verdict(answer);
  const typed = steps.map(
    ({ depth, written, reason }, at) => `${at + 1}. ${"│ ".repeat(depth)}${written}   ${reason}`,
  );
  const rows = steps.slice(0, LONGEST).map((step, at) => {
    const line = h(
      "td",
      { class: "wide" },
      h(
        "div",
        { class: step.rule === "assumption" && "assumed" },
        hasOwnSigns ? h("span", { class: "formula" }, step.written) : formula(step.written),
      ),
      step.sentence && h("div", { class: "quiet" }, step.sentence),
    );
    line.style.setProperty("--depth", String(step.depth));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, `${at + 1}.`),
      line,
      h("td", { class: "rule" }, step.reason),
    );
  });
  const table = h("table", { class: "lines proof", "aria-label": "The proof" }, h("tbody", {}, rows));
  copies.set(table, typed);
  return [
    notice(
      "yes",
      "Valid.",
      `Proved in ${counted(steps.filter((step) => step.rule !== "premise").length, "step")}.`,
    ),
    table,
    steps.length > LONGEST &&
      h("p", { class: "quiet" }, `Only the first ${counted(LONGEST, "line")} are shown.`),
    toGrade &&
      h(
        "p",
        {},
        button("Edit and grade it", () => toGrade(typed.join("\n"))),
      ),
    ...key(answer),
  ];
}

/** @type {WeakMap<HTMLTableElement, string[]>} Each proof's lines, as they would be typed. */
const copies = new WeakMap();

// The browser's own copy of a table would have its sentences, and would lack the bars of its subproofs.
addEventListener("copy", (event) => {
  const selection = getSelection();
  const isSelected = (/** @type {Node} */ row) => selection?.containsNode(row, true);
  const tables = [...document.querySelectorAll("table")];
  const lines = tables.flatMap(
    (table) => copies.get(table)?.filter((_, at) => table.rows[at] && isSelected(table.rows[at])) ?? [],
  );
  if (lines.length < 2) return;
  event.clipboardData?.setData("text/plain", lines.join("\n"));
  event.preventDefault();
});
