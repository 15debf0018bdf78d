// Labels real text. The shipped default model cuts it, and the teacher's odds settle the clauses that it weighed.
// On development text the two together are right more often than either is alone.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sentence } from '../../src/corpus/sentence.js';
import { isCrossing, mistakesIn } from '../../src/eval/mistakes.js';
import { withoutSpaces } from '../../src/eval/score.js';
import { CUT } from '../../src/linear/features.js';
import { scores } from '../../src/linear/scorer.js';
import { viterbiOver } from '../../src/linear/viterbi.js';
import { loadModel } from '../../src/node/load.js';
import { createSegmenter } from '../../src/segment/default.js';
import { splitLines } from '../../src/text/lines.js';
import { FIRST, pieces } from '../../src/text/pieces.js';
import { clausesOf } from './modern-text.js';

/** How much the teacher's log odds count beside the model's. */
const TEACHER_WEIGHT = 3;
/** A clause is left out if this much more or less on those odds changes it: to learn a toss-up only takes room. */
const TOSS_UP = 1;
/** How many times a clause counts if the model crossed its verdict. */
const CROSSED_WEIGHT = 3;

const model = loadModel('default');
const segmenter = createSegmenter({ model });
const viterbi = viterbiOver(scores, pieces.next);

/** The odds of a cut at each offset of a clause, from its line of weighed.txt. */
function oddsIn(clause: string, line: string): number[] {
  const [units, values] = line.split('\t').map((column) => column.split(' '));
  const odds: number[] = [];
  let end = 0;
  for (const [i, unit] of units.entries()) {
    end = clause.indexOf(unit, end) + unit.length;
    odds[end] = Number(values[i]);
  }
  return odds;
}

function cutWith(clause: string, odds: number[], bias: number): string[] {
  segmenter.boundaries(clause);
  const { end, starts, next } = pieces;
  const scale = TEACHER_WEIGHT * (model.card.options.unit as number);
  for (let gap = FIRST + 1; gap < end; gap++) scores[CUT][gap] += Math.round(scale * ((odds[starts[gap]] ?? 0) + bias));
  viterbi(end);
  const words: string[] = [];
  for (let i = FIRST; i < end; i = next[i]) words.push(clause.slice(starts[i], starts[next[i]]));
  return withoutSpaces(words);
}

function verdictOn(clause: string, line: string): Sentence | undefined {
  const odds = oddsIn(clause, line);
  const [words, other] = [TOSS_UP, -TOSS_UP].map((bias) => cutWith(clause, odds, bias));
  if (words.join(' ') !== other.join(' ')) return undefined;
  const isCrossed = [...mistakesIn(words, withoutSpaces(segmenter.cut(clause)))].some(isCrossing);
  return { words, weight: isCrossed ? CROSSED_WEIGHT : 1 };
}

/** These sentences without their hard clauses, and then each hard clause that has a verdict. */
export function labelText(sentences: string[], work: string): Sentence[] {
  const [hard, weighed] = ['hard.txt', 'weighed.txt'].map((name) => splitLines(readFileSync(join(work, name), 'utf8')));
  const isHard = new Set(hard);
  const easy = sentences.flatMap((sentence) =>
    clausesOf(sentence)
      .filter((clause) => isHard.has(clause))
      .reduce((rest, clause) => rest.replace(clause, '\n'), sentence)
      .split('\n')
      .filter(Boolean),
  );
  return [
    ...easy.map((text) => ({ words: withoutSpaces(segmenter.cut(text)) })),
    ...weighed.flatMap((line, i) => verdictOn(hard[i], line) ?? []),
  ];
}
