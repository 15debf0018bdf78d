// What the linear model scores, for the trainers and the decoder alike.
//
// A BMES chain needs only three numbers at each gap between pieces, because its labels follow from the cuts:
//
//     DOUBLE   the pieces on both sides of the gap form a word    (B then E)
//     CUT      a word starts after the gap                        (B or S)
//     SINGLE   the piece after the gap is a word                  (S)
//
// A segmentation's score is the sum of the numbers that hold for it. Gap i lies before piece i.
// Each feature is a row of weights that it adds to the gaps around it, as its shape says.
import { EDGE_ID } from '../text/alphabet.js';

/** Names these features and their compiled layout in a model's card. */
export const LINEAR_FEATURES = 'gap-ngrams-1';

export const DOUBLE = 0;
export const CUT = 1;
export const SINGLE = 2;
export const CHANNELS = 3;

/** The weight in slot `slots[k]` of a row goes to `scores[CHANNELS * gap + offsets[k]]`, from the row's first gap. */
export interface Shape {
  width: number;
  slots: Int32Array;
  offsets: Int32Array;
}

/** A wide row covers four gaps. The last gap has no SINGLE, which could lie beyond an edge. */
export const WIDE_GAPS = 4;
export const WIDE_WIDTH = WIDE_GAPS * CHANNELS - 1;
export const NGRAM_WIDTH = 6;
/** The most pieces in a word that is a feature. */
export const MAX_NGRAM_LENGTH = 12;

/** A character's row starts one gap before it; a context's or a repeat's starts two gaps before its last piece. */
export function wideShape(): Shape {
  const slots = Int32Array.from({ length: WIDE_WIDTH }, (_, slot) => slot);
  return { width: WIDE_WIDTH, slots, offsets: slots };
}

/** The slot for a gap of a word of three pieces or more. The inner gaps of a long word share one. */
export function wordSlot(gap: number, length: number): number {
  return gap >= length - 1 ? NGRAM_WIDTH - 1 - (length - gap) : Math.min(gap, 3);
}

/** An n-gram's row starts at the gap before it. A pair weighs every channel within it; a longer word, only cuts. */
export function ngramShape(length: number): Shape {
  if (length === 2) {
    const offsets = Int32Array.of(
      CUT,
      SINGLE,
      CHANNELS + DOUBLE,
      CHANNELS + CUT,
      CHANNELS + SINGLE,
      2 * CHANNELS + CUT,
    );
    return { width: NGRAM_WIDTH, slots: offsets.map((_, slot) => slot), offsets };
  }
  const gaps = Int32Array.from({ length: length + 1 }, (_, gap) => gap);
  return {
    width: NGRAM_WIDTH,
    slots: gaps.map((gap) => wordSlot(gap, length)),
    offsets: gaps.map((gap) => CHANNELS * gap + CUT),
  };
}

/**
 * A model sorts characters into classes, and a context is the classes of three pieces in a row. One with an edge in
 * the middle would let a sentence sway the next, so it has no weights.
 */
const CLASS_BITS = 4;
export const CONTEXTS = 1 << (3 * CLASS_BITS);
/** An edge has class 0, so this is also the context before the text. */
export const EDGE_CLASS = 0;

export function nextContext(context: number, characterClass: number): number {
  return ((context << CLASS_BITS) | characterClass) & (CONTEXTS - 1);
}

export enum Repeat {
  None,
  AA,
  AAA,
  AABB,
  ABA,
  ABAB,
}
export const REPEATS = Repeat.ABAB + 1;

/** The pattern of repetition that ends at piece `i`. An edge must come somewhere before it. */
export function repeatAt(ids: Uint16Array, i: number): Repeat {
  const id = ids[i];
  if (id === EDGE_ID || ids[i - 1] === EDGE_ID) return Repeat.None;
  if (id === ids[i - 1]) {
    if (id === ids[i - 2]) return Repeat.AAA;
    return ids[i - 2] !== EDGE_ID && ids[i - 2] === ids[i - 3] ? Repeat.AABB : Repeat.AA;
  }
  if (id !== ids[i - 2]) return Repeat.None;
  return ids[i - 1] === ids[i - 3] ? Repeat.ABAB : Repeat.ABA;
}
