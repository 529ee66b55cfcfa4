// The service writes facts.js, from the tables of the library.

export const BOOKS: [name: string, title: string][];
export const FORMATS: { format: string; label: string; ending: string }[];
/** The shape of a Sudoku's box, and the side of its grid. */
export const SHAPES: [box: string, side: number][];
export const ALPHABETS: [fromOne: string, fromA: string, fromZero: string];
export const BASES: { min: number; max: number };
export const CARDS: { min: number; max: number };
/** No move of the clue game takes more. */
export const MOST_CLUES: number;
