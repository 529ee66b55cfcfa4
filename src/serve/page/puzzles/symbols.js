// The symbols of a Sudoku's cells.

import { ALPHABETS } from "../facts.js";

/**
 * @param {string} line A grid as the service writes it.
 * @param {number} side
 */
export function cellsOf(line, side) {
  const all = line.includes(" ") ? line.split(" ") : [...line];
  return Array.from({ length: side * side }, (_, at) =>
    /^\w\w?$/.test(all[at] ?? "") ? all[at].toUpperCase() : "",
  );
}

/** @param {string[]} cells */
export const lineOf = (cells) =>
  cells.some(Boolean)
    ? cells.map((cell) => cell || ".").join(cells.some((cell) => cell.length > 1) ? " " : "")
    : "";

/**
 * The symbols that can be typed: those of each alphabet that has all that the grid has.
 * @param {string[]} cells
 * @param {number} side
 */
export function typable(cells, side) {
  const [fromOne, fromA, withZero] = ALPHABETS.map((alphabet) => [...alphabet.slice(0, side)]);
  const numbers = (/** @type {number} */ first) =>
    Array.from({ length: side }, (_, at) => String(first + at));
  // In a small grid that has no 0 already, a typed one more likely means a blank.
  const fromZero = side > 9 || cells.includes("0") ? [withZero, numbers(0)] : [];
  const alphabets = [fromOne, fromA, numbers(1), ...fromZero];
  return new Set(
    alphabets.filter((alphabet) => cells.every((cell) => !cell || alphabet.includes(cell))).flat(),
  );
}
