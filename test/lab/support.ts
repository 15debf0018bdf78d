import { LABELLED } from '../support/sentences.js';

const DISTINCT = [...new Map(LABELLED.map((words) => [words.join(''), words])).values()];
const everyNth = (step, first) => DISTINCT.filter((_, i) => i % step === first).map((words) => ({ words }));

/** Two samples of the project's labelled sentences, with none in common. */
export const CORPUS = everyNth(Math.floor(LABELLED.length / 1200), 0);
export const UNSEEN = everyNth(Math.floor(LABELLED.length / 1200), 1).filter((_, i) => i % 4 === 0);

export const spaced = (sentences) => sentences.map(({ words }) => `${words.join(' ')}\n`).join('');

/** Every way to cut the pieces from 1 to `end`, as lists of [start, end]. */
export function segmentations(end, start = 1) {
  if (start === end) return [[]];
  return Array.from({ length: end - start }, (_, k) => start + k + 1).flatMap((next) =>
    segmentations(end, next).map((rest) => [[start, next], ...rest]),
  );
}

export function pathIn(next, end) {
  const path = [];
  for (let i = 1; i < end; i = next[i]) path.push([i, next[i]]);
  return path;
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
