// Adds the clauses that a small model is least sure of to the text that the teacher labels, as those teach the most:
// npx tsx scripts/teacher/hard-clauses.ts CORPORA WORK MODEL COUNT
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CUT, DOUBLE, SINGLE } from '../../src/linear/features.js';
import { scores } from '../../src/linear/scorer.js';
import { loadModel } from '../../src/node/load.js';
import { createSegmenter } from '../../src/segment/default.js';
import { splitLines } from '../../src/text/lines.js';
import { FIRST, pieces } from '../../src/text/pieces.js';
import { allClauses, clausesOf } from './modern-text.js';

const LONGEST_WORD = 8;
/** A doubt about the same four characters is worth this many labels. */
const LABELS_PER_DOUBT = 2;

const [corpora, work, name, count] = process.argv.slice(2);
if (!count) throw new Error('give the folder of corpora, the working folder, a model and a number of clauses');
const segmenter = createSegmenter({ model: loadModel(name) });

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

const rawPath = join(work, 'raw.txt');
const chosen = new Set(splitLines(readFileSync(rawPath, 'utf8')).flatMap(clausesOf));
const labels = new Map<string, number>();
const hard = allClauses(join(corpora, 'modern-text'))
  .filter((clause) => !chosen.has(clause))
  .map(closestCall)
  .sort((a, b) => a.margin - b.margin)
  .filter(({ around }) => {
    labels.set(around, (labels.get(around) ?? 0) + 1);
    return (labels.get(around) as number) <= LABELS_PER_DOUBT;
  })
  .slice(0, Number(count));
appendFileSync(rawPath, `${hard.map(({ clause }) => clause).join('\n')}\n`);
