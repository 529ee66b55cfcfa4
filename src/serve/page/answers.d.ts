// The parts of the service's answers that the page uses. /openapi.json describes them whole, and a test
// holds these names against it.

import type { State } from "./state.js";

/** One way to read an argument in English. */
export interface Alternative {
  words: string;
  key: Record<string, string>;
  premises: string[];
  conclusion?: string;
  text: string;
  verdict: string;
  key_lines?: string[];
}

export interface Failure {
  readings?: Alternative[];
  error: string;
  part?: string;
  line?: number | null;
  column?: number | null;
  length?: number;
  hint?: string | null;
}

export interface Reading {
  title?: string;
  premises: string[];
  conclusion?: string;
  key?: Record<string, string>;
  sentences?: { premises: string[]; conclusion?: string };
  english?: string[];
  notes?: string[];
}

export interface Model {
  size: number;
  constants: Record<string, number>;
  predicates: Record<string, number[][]>;
  functions: Record<string, number[][]>;
  letters?: string[];
  glosses?: Record<string, string>;
  sentences?: string[];
}

export interface Check extends Reading {
  verdict: "valid" | "invalid" | "unknown";
  needed?: number[] | null;
  counterexample?: Record<string, boolean>;
  example?: Record<string, boolean>;
  model?: Model;
  example_model?: Model;
  explanation?: string;
  classification?: "tautology" | "logical truth" | "contradiction" | "contingent";
  ruled_out?: number;
  reason?: string;
}

export interface Step {
  formula: string;
  rule: string;
  from: number[];
  depth: number;
  written: string;
  reason: string;
  sentence?: string;
}
export interface Proof extends Check {
  steps?: Step[];
}
export interface Grade extends Reading {
  correct: boolean | null;
  kind: string;
  length: number;
  errors: { line: number; text_line?: number; message: string }[];
  reason?: string;
}
export interface Table extends Reading {
  columns: string[];
  rows: boolean[][];
  atoms: number;
  critical?: number[];
  counterexamples?: number[];
}

export interface Clue {
  number: number;
  sentence: string;
  formula: string;
  used: boolean;
  rule?: string;
  from?: number[];
}

export interface Offer {
  name: string;
  meaning: string;
}

export interface Play {
  clue?: Clue;
  rejected?: { message: string };
  hint?: { message: string; clues: number[]; rule?: string; remaining: number };
  won: boolean;
  answer?: string;
  moves: number;
  fewest: number;
  clues: Clue[];
  title: string | null;
  story: string;
  question: string;
  choices: string[];
  rules: Offer[];
  other_rules: Offer[];
  notes?: string[];
}

export interface Cell {
  row: number;
  column: number;
}
export interface Grid {
  puzzle: string;
  box: string;
  notes?: string[];
  reason?: string;
}
export interface Sudoku extends Grid {
  status: string;
  solution: string | null;
  other?: string;
  conflict?: Cell[];
  clashes?: { givens: Cell[]; unit: string }[];
}
export interface Crypt {
  rows?: [sign: string, word: string][];
  status: string;
  puzzle: string;
  solution: Record<string, number> | null;
  solved?: string[];
  base: number;
  cause?: string;
  reason?: string;
  notes?: string[];
}
export interface Tally {
  puzzle: string;
  notes?: string[];
  count: number;
  complete: boolean;
  reason?: string;
}

export type Area = "required" | "permitted" | "forbidden";
export interface Way {
  cube: string | null;
  restriction: string | null;
  equation: string;
  named: string[];
}

export interface OnSets extends Record<Area | "resources", string[]> {
  cards: string[];
  goal?: number;
  goals?: { expression: string; value: number }[];
  losing_goals?: number[];
  numbers: number[];
  player: number;
  played: string[];
  after_bonus: boolean;
  moves?: [string, Area][] | null;
  going_out?: string[] | null;
  bonuses: string[];
  out: Way | null;
  advice?: string;
  reason?: string;
}

export interface Answers {
  check: Check;
  table: Table;
  prove: Proof;
  grade: Grade;
  rules: { name: string; law: boolean; forms: string[] };
  export: { text: string | null; reason?: string };
  play: Play;
  "play/list": { name: string; title: string; fewest: number };
  generate: { puzzle?: string; seed: number; reason?: string };
  "sudoku/solve": Sudoku;
  "sudoku/generate": { puzzle: string | null; box: string; reason?: string };
  "crypt/solve": Crypt;
  "crypt/count": Tally;
  "onsets/deal": { seed: number };
  "onsets/play": OnSets;
}

export interface View {
  name: string;
  title: string;
  /** It is offered if the server has turned on any of these commands. */
  needs: string[];
  /** Its state, before anything is done. */
  defaults: Record<string, string>;
  make(state: State, commands: Set<string>): HTMLElement;
}
