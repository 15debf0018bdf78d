// The words of a text as strings, made straight from each window.

import { assertString } from '../text/errors.js';
import { FIRST, pieces } from '../text/pieces.js';
import { checkResultLength } from '../text/results.js';
import { sliceOfPieces } from '../text/slices.js';
import type { Cutter } from './cutter.js';

/** V8 stores an array that starts much longer than this as a dictionary. */
const MAX_PRESET_LENGTH = 1 << 24;

const { starts, next } = pieces;

/** A list for the strings of a text whose first window has `count` and ends at `offset`. A guess spares most growing. */
function listFor(text: string, count: number, offset: number): string[] {
  return new Array<string>(
    offset === text.length ? count : Math.min(text.length - (text.length >> 2), MAX_PRESET_LENGTH),
  );
}

function countWords(stop: number): number {
  let count = 0;
  for (let i = FIRST, limit = stop | 0; i < limit; i = next[i]) count = (count + 1) | 0;
  return count;
}

/** Returns the offset reached. */
function addWords(text: string, words: string[], from: number, to: number): number {
  let i = FIRST;
  for (let k = from | 0, limit = to | 0; k < limit; k = (k + 1) | 0) {
    const end = next[i];
    words[k] = sliceOfPieces(text, i, end);
    i = end;
  }
  return starts[i];
}

export function cut(cutter: Cutter, text: string): string[] {
  assertString(text, 'text');
  if (text === '') return [];
  const spans = cutter.spansIn(text);
  const stop = cutter.cutWindow(text, 0, spans);
  let count = countWords(stop);
  const words = listFor(text, count, starts[stop]);
  let offset = addWords(text, words, 0, count);
  while (offset < text.length) {
    const from = count;
    count = checkResultLength(count + countWords(cutter.cutWindow(text, offset, spans)));
    offset = addWords(text, words, from, count);
  }
  if (words.length > count) words.length = count;
  return words;
}
