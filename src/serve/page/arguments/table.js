// A truth table.

/** @import { Table } from "../answers.js" */

import { button, counted, fill, formula, h, notice } from "../dom.js";
import { key } from "./verdict.js";

/** Rows that are drawn at a time. */
const PAGE = 256;

/** @param {Table} answer */
export function truthTable(answer) {
  const { columns, rows, atoms, critical, counterexamples: refuting = [], premises } = answer;
  const premisesHold = new Set(premises.length ? critical : []);
  const isRefuting = new Set(refuting);
  /** @param {number} column */
  const edge = (column) => (column === atoms || (critical && column === columns.length - 1)) && "edge";

  const body = h("tbody");
  let first = 0;
  const [earlier, later] = [-PAGE, PAGE].map((step) =>
    button(step < 0 ? "Earlier rows" : "Later rows", () => turnTo(first + step)),
  );
  const place = h("span", { class: "quiet" });
  /** @param {number} row */
  function turnTo(row) {
    first = row - (row % PAGE);
    const drawn = rows.slice(first, first + PAGE).map((values, offset) => {
      const cells = values.map((value, column) =>
        h("td", { class: [edge(column), value && "true"].filter(Boolean).join(" ") }, value ? "T" : "F"),
      );
      const tone = isRefuting.has(first + offset) ? "no" : premisesHold.has(first + offset) && "yes";
      return h("tr", { class: tone }, cells, h("td", {}, tone && (tone === "no" ? "✗" : "✓")));
    });
    fill(body, drawn);
    [earlier.disabled, later.disabled] = [first === 0, first + PAGE >= rows.length];
    fill(place, `Rows ${first + 1} to ${first + drawn.length} of ${rows.length}`);
  }
  turnTo(0);

  let visits = 0;
  function visit() {
    const row = refuting[visits++ % refuting.length];
    turnTo(row);
    body.rows[row % PAGE].lastElementChild?.scrollIntoView({ block: "center", inline: "nearest" });
  }

  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      columns.map((text, column) => h("th", { scope: "col", class: edge(column) }, formula(text))),
      h("td"),
    ),
  );
  const held = `Every premise is true in ${counted(premisesHold.size, "row")}`;
  const summary = refuting.length
    ? notice(
        "no",
        "Invalid.",
        `${held}, and the conclusion is false in ${refuting.length} of them, marked ✗.`,
      )
    : notice(
        "yes",
        "Valid.",
        premisesHold.size
          ? `${held}, marked ✓, and so is the conclusion.`
          : "In no row is every premise true.",
      );
  return [
    critical && premises.length > 0 && summary,
    refuting.length > 0 &&
      h("p", {}, button(`Go to ${refuting.length > 1 ? "the next" : "the"} row marked ✗`, visit)),
    h(
      "div",
      { class: "scroll", tabindex: 0, role: "region", "aria-label": "The truth table" },
      h("table", { class: "truth" }, head, body),
    ),
    rows.length > PAGE && h("div", { class: "row" }, earlier, later, place),
    ...key(answer),
  ];
}
