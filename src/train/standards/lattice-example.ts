import { Clause } from '../../standards/clause.js';
import { draftClause } from '../../standards/pipeline.js';
import { Lattice } from '../../standards/segment/lattice.js';
import { recut } from '../../standards/segment/segment.js';
import type { Rules } from '../../standards/words/rules.js';
import type { LatticeExample } from './lattice-learners.js';

/** A clause's lattice and its true path, as nearly as the rules allow: it also cuts wherever they force a cut. */
export function exampleOf(
  words: readonly string[],
  rules: Rules,
  standardize: boolean,
): LatticeExample & { clause: Clause } {
  const draft = draftClause(words.join(''), rules, standardize);
  const { plain } = draft;
  const lattice = new Lattice(draft);
  const { offsets, isForced } = lattice;
  let length = 0;
  const wordEnds = new Set(words.map((word) => (length += word.length)));
  const ends: number[] = [];
  let covered = 0;
  for (let gap = 1; gap < offsets.length; gap++) {
    covered += plain.covering(offsets[gap - 1], offsets[gap]).length;
    if (isForced[gap] || wordEnds.has(covered)) ends.push(gap);
  }
  const cut = recut(
    draft,
    ends.map((gap) => offsets[gap]),
    standardize,
  );
  return { lattice, ends, clause: new Clause(plain, cut, rules) };
}
