import type { Lattice } from '../../standards/segment/lattice.js';
import type { PlainText } from '../../standards/standardize/plain-text.js';
import type { LatticeExample } from './lattice-learners.js';

/** The true path through a lattice, as nearly as the rules allow: it also cuts wherever they force a cut. */
export function exampleOf(lattice: Lattice, plain: PlainText, words: readonly string[]): LatticeExample {
  let length = 0;
  const wordEnds = new Set(words.map((word) => (length += word.length)));
  const { offsets, isForced } = lattice;
  const ends: number[] = [];
  let covered = 0;
  for (let gap = 1; gap < offsets.length; gap++) {
    covered += plain.covering(offsets[gap - 1], offsets[gap]).length;
    if (isForced[gap] || wordEnds.has(covered)) ends.push(gap);
  }
  return { lattice, ends };
}
