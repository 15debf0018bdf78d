// Stage 4: the perceptron and the CRF cut the draft, and their results are fused.
import type { Clause } from '../clause.js';
import type { ClauseWeights } from '../model.js';
import { NO_MEANING, type Word } from '../words/word.js';
import { bestPath, scoreFactors } from './best-path.js';
import { fuseByLength } from './fuse.js';
import { Lattice, type LatticeWorkspace } from './lattice.js';

export const FUSIONS = ['score', 'longer'] as const;
export type Fusion = (typeof FUSIONS)[number];

/** One model, or both under a way to fuse them. */
export type Method = 'perceptron' | 'crf' | Fusion;

/** The offsets at which the words end. */
export function findEnds(draft: Clause, weights: ClauseWeights, method: Method, workspace: LatticeWorkspace): number[] {
  const lattice = new Lattice(draft, workspace, method === 'score' ? weights.both : undefined);
  const endsBy = (scores: readonly number[]): number[] => bestPath(lattice, scores).map((gap) => lattice.offsets[gap]);
  if (method === 'score') return endsBy(lattice.scores);
  const endsOf = (model: 'perceptron' | 'crf'): number[] => endsBy(scoreFactors(lattice, weights[model]));
  return method === 'longer' ? fuseByLength(endsOf('crf'), endsOf('perceptron')) : endsOf(method);
}

/** The draft's words, joined and split so that they end at `ends`. */
export function recut(
  { plain: { text }, words: draft, rules }: Clause,
  ends: readonly number[],
  standardize: boolean,
): Word[] {
  let start = 0;
  let index = 0;
  return ends.map((end) => {
    while (draft[index].end < end) index++;
    const head = draft[index];
    let word = head;
    if (head.start !== start || head.end !== end) {
      const spelling = text.slice(start, end);
      const meaning = standardize ? rules.meaningOf(spelling) : NO_MEANING;
      word = {
        text: spelling,
        kind: 'word',
        start,
        end,
        tag: head.tag,
        headStart: Math.max(head.start, start),
        meaning,
        cues: rules.cues.of(spelling),
      };
    }
    start = end;
    return word;
  });
}
