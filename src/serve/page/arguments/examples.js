// What the view offers to start from.

/** @type {[string, string][]} */
export const SYMBOLS = [
  ["¬", "not"],
  [" ∧ ", "and"],
  [" ∨ ", "or"],
  [" → ", "if, then"],
  [" ↔ ", "if and only if"],
  [" ⊕ ", "exclusive or"],
  ["∀", "for all"],
  ["∃", "there exists"],
  [" ≠ ", "is not"],
  ["∴ ", "therefore"],
];

/** @type {[name: string, text: string][]} */
export const EXAMPLES = [
  ["Modus tollens", "R: it rains\nW: the road is wet\n\nR → W\n¬W\ntherefore ¬R"],
  ["A fallacy, in English", "If Ann studies, she passes.\nAnn passes.\nTherefore, Ann studies."],
  ["Two cases", "p ∨ q\np → r\nq → r\ns → t\ntherefore r"],
  ["Peirce's law", "((p → q) → p) → p"],
  [
    "Knights and knaves",
    "A: Al is a knight\nB: Bo is a knight\n\n# Al says that both are knaves.\nA ↔ (¬A ∧ ¬B)\ntherefore ¬A ∧ B",
  ],
  ["A syllogism", "All humans are mortal.\nSocrates is a human.\nTherefore, Socrates is mortal."],
  ["Swapped quantifiers", "L(x, y): x loves y\n\n∀x ∃y L(x, y)\ntherefore ∃y ∀x L(x, y)"],
];

export const NOTATION = [
  "type `~` for “not”, `&` for “and”, `|` for “or”, `->` for “if, then” and `<->` for “if and only if”, or use the buttons",
  "“Not” binds most tightly. Use brackets wherever “and” and “or” meet, as in `(p & q) | r`",
  "quantifiers are written `forall x. (Dog(x) -> Barks(x))` and `exists x. x = a`",
  "a line such as `R: it rains` is a key: it says what a letter stands for",
  "in English, write one sentence for each premise, and start the last with “So” or “Therefore”",
];

export const SUBPROOFS = [
  "give each line a number, a formula, a rule, and the lines that the rule cites",
  "open a subproof with a line whose rule is `assumption`, and indent it with spaces or `|`",
  "close it by going back to the margin, and cite it as a range, as in `3-5`",
];

export const SAMPLE_PROOF = `1. p → q       premise
2. q → r       premise
3. | p         assumption
4. | q         modus ponens 1, 3
5. | r         modus ponens 2, 4
6. p → r       conditional proof 3-5`;
