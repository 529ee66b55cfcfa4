// Whether an argument is valid, and why.

/** @import { Check, Model, Reading } from "../answers.js" */
/** @import { Child, Tone } from "../dom.js" */

import { counted, formula, gaveUp, h, notice, prose } from "../dom.js";

/** @type {Record<string, [Tone, string, string]>} */
const HEADLINES = {
  valid: ["yes", "Valid.", "The conclusion follows from the premises."],
  invalid: ["no", "Invalid.", "The premises can all be true while the conclusion is false."],
  tautology: ["yes", "Tautology.", "The formula is true in every case."],
  "logical truth": ["yes", "Valid.", "The formula is true in every interpretation."],
  contradiction: ["no", "Contradiction.", "The formula is false in every case."],
  contingent: ["no", "Contingent.", "The formula is true in some cases and false in others."],
};

/**
 * @param {Check} answer
 * @returns {Child[]}
 */
export function verdict(answer) {
  const { classification, explanation, needed, premises, ruled_out: ruledOut } = answer;
  const headline = HEADLINES[classification ?? answer.verdict];
  const isInvalid = answer.verdict === "invalid";
  const against = classification
    ? "False in this case"
    : answer.model
      ? "A smallest countermodel"
      : "A counterexample";
  return [
    headline ? notice(...headline) : gaveUp(answer.reason),
    ruledOut
      ? h("p", {}, `No countermodel has up to ${counted(ruledOut, "element")}, and no proof was found.`)
      : null,
    explanation && h("p", {}, prose(explanation)),
    asRead(answer, remarks(answer)),
    Boolean(needed?.length) &&
      needed?.length !== premises.length &&
      h(
        "p",
        { class: "quiet" },
        "The marked premises are one set that is enough, with none to spare. Another set may do as well.",
      ),
    ...(classification === "contradiction"
      ? []
      : interpretation(against, answer.counterexample, answer.model, answer)),
    ...interpretation("True in this case", answer.example, answer.example_model, answer),
    ...(answer.english && !isInvalid ? key(answer) : []),
  ];
}

/** @param {boolean} value */
const truth = (value) => h("span", { class: `tag ${value ? "yes" : "no"}` }, String(value));

/** @param {Check} answer */
function remarks({ premises, verdict, needed }) {
  if (verdict === "invalid") return premises.length ? [...premises.map(() => truth(true)), truth(false)] : [];
  return premises.map((_, at) => {
    const isNeeded = needed?.includes(at + 1);
    return needed && h("span", { class: `tag ${isNeeded ? "yes" : ""}` }, isNeeded ? "needed" : "not needed");
  });
}

/**
 * @param {Reading} reading
 * @param {Child[]} remarks One for each line.
 */
export function asRead({ premises, conclusion = "", sentences, english }, remarks = []) {
  const words = english ?? (sentences ? [...sentences.premises, sentences.conclusion] : []);
  const rows = [...premises, conclusion].map((text, at) =>
    h(
      "tr",
      { class: at === premises.length && at > 0 && "conclusion" },
      h("th", { scope: "row" }, at < premises.length ? `${at + 1}.` : "∴"),
      h("td", { class: "wide" }, formula(text), words[at] && h("div", { class: "quiet" }, words[at])),
      h("td", {}, remarks[at]),
    ),
  );
  return h("table", { class: "lines", "aria-label": "The argument as it was read" }, h("tbody", {}, rows));
}

/**
 * @param {string} heading
 * @param {Child[][]} rows
 */
function listing(heading, rows) {
  const row = (/** @type {Child[]} */ [name, value, gloss]) =>
    h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, value), h("td", { class: "quiet" }, gloss));
  return rows.length
    ? [h("h3", {}, heading), h("table", { class: "values" }, h("tbody", {}, rows.map(row)))]
    : [];
}

/** @param {Reading} answer */
export const key = ({ key = {} }) =>
  listing(
    "Key",
    Object.entries(key).map(([name, sentence]) => [formula(name), null, sentence]),
  );

/**
 * @param {string} heading
 * @param {Record<string, boolean> | undefined} values
 * @param {Model | undefined} model
 * @param {Reading} reading
 */
function interpretation(heading, values, model, reading) {
  const glosses = (model ? model.glosses : reading.key) ?? {};
  /** @type {[string, Child][]} */
  const rows = model
    ? tables(model)
    : Object.entries(values ?? {}).map(([name, value]) => [name, truth(value)]);
  const table = listing(
    heading,
    rows.map(([name, value]) => [
      formula(name),
      value,
      Object.hasOwn(glosses, name) ? glosses[name] : undefined,
    ]),
  );
  return [...table, model?.sentences && h("p", {}, model.sentences.join(" "))];
}

/**
 * @param {Model} model
 * @returns {[string, Child][]}
 */
function tables({ size, constants, predicates, functions, letters = [] }) {
  const tuple = (/** @type {number[]} */ all) => (all.length === 1 ? String(all[0]) : `(${all.join(", ")})`);
  const set = (/** @type {unknown[]} */ members) => `{${members.join(", ")}}`;
  /**
   * @template T
   * @param {Record<string, T>} table
   * @param {(value: T, name: string) => Child} draw
   * @returns {[string, Child][]}
   */
  const each = (table, draw) => Object.entries(table).map(([name, value]) => [name, draw(value, name)]);
  return [
    ["domain", set([...Array(size).keys()])],
    ...each(constants, (element) => String(element)),
    ...each(predicates, (rows, name) =>
      letters.includes(name) ? truth(rows.length > 0) : set(rows.map(tuple)),
    ),
    ...each(functions, (rows, name) =>
      rows.map((row) => `${name}(${row.slice(0, -1).join(", ")})\u00a0=\u00a0${row.at(-1)}`).join(", "),
    ),
  ];
}
