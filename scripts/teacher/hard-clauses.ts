// Chooses the clauses that the teacher weighs: those that the default model is least sure of, and those where `lite`
// crosses it. npx tsx scripts/teacher/hard-clauses.ts CORPORA WORK COUNT
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isCrossing, mistakesIn } from '../../src/eval/mistakes.js';
import { CUT, DOUBLE, SINGLE } from '../../src/linear/features.js';
import { scores } from '../../src/linear/scorer.js';
import { loadModel } from '../../src/node/load.js';
import { createSegmenter } from '../../src/segment/default.js';
import { FIRST, pieces } from '../../src/text/pieces.js';
import { allClauses } from './modern-text.js';

const LONGEST_WORD = 8;
/** A doubt about the same four characters is worth this many labels. */
const LABELS_PER_DOUBT = 2;

const [corpora, work, count] = process.argv.slice(2);
if (!count) throw new Error('give the folder of corpora, the working folder and a number of clauses');
const [segmenter, lite] = ['default', 'lite'].map((name) => createSegmenter({ model: loadModel(name) }));

function wordScore(start: number, end: number): number {
  const length = end - start;
  return scores[CUT][start] + (length === 1 ? scores[SINGLE][start] : length === 2 ? scores[DOUBLE][start + 1] : 0);
}

/** The gap where the best reading with a cut and the best without are closest, and how far apart they are. */
function closestCall(clause: string): { clause: string; margin: number; around: string } {
  segmenter.boundaries(clause);
  const { end: last, starts } = pieces;
  const [before, after, joined] = [0, 0, 0].map(() => new Float64Array(last + 1).fill(-Infinity));
  before[FIRST] = after[last] = 0;
  const endsOf = (start: number): number => Math.min(start + LONGEST_WORD, last);
  for (let start = last - 1; start >= FIRST; start--) {
    for (let end = start + 1; end <= endsOf(start); end++)
      after[start] = Math.max(after[start], wordScore(start, end) + after[end]);
  }
  for (let start = FIRST; start < last; start++) {
    for (let end = start + 1; end <= endsOf(start); end++) {
      const score = before[start] + wordScore(start, end);
      before[end] = Math.max(before[end], score);
      for (let gap = start + 1; gap < end; gap++) joined[gap] = Math.max(joined[gap], score + after[end]);
    }
  }
  const closest = { clause, margin: Infinity, around: '' };
  for (let gap = FIRST + 1; gap < last; gap++) {
    const margin = Math.abs(before[gap] + after[gap] - joined[gap]);
    if (margin >= closest.margin) continue;
    closest.margin = margin;
    closest.around = clause.slice(Math.max(0, starts[gap] - 2), starts[gap] + 2);
  }
  return closest;
}

/** A test that passes each key only its first few times. */
function newDoubts(): (key: string) => boolean {
  const counts = new Map<string, number>();
  return (key) => {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return (counts.get(key) as number) <= LABELS_PER_DOUBT;
  };
}

const [isNewCall, isNewCrossing] = [newDoubts(), newDoubts()];
const clauses = allClauses(join(corpora, 'modern-text'));
const closest = clauses
  .map(closestCall)
  .sort((a, b) => a.margin - b.margin)
  .filter(({ around }) => isNewCall(around))
  .slice(0, Number(count))
  .map(({ clause }) => clause);
const crossed = clauses.filter((clause) =>
  [...mistakesIn(segmenter.cut(clause), lite.cut(clause))].some(
    (mistake) => isCrossing(mistake) && isNewCrossing(mistake.gold.join(' ')),
  ),
);
writeFileSync(join(work, 'hard.txt'), `${[...new Set([...closest, ...crossed])].join('\n')}\n`);
