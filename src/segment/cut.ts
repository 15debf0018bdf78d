// The words or the tokens of a text, made straight from each window.

import { assertString } from '../base/errors.js';
import { checkResultLength, MANY_OBJECTS, MAX_PRESET_LENGTH } from '../base/result-length.js';
import { forgetLastMatch } from '../text/detach.js';
import type { Token } from '../text/token.js';
import { kindOfWord, listSpans, listWords, MAX_SPANS, offsetOfWord, sliceWords } from '../text/window-words.js';
import type { Cutter } from './cutter.js';

/** Makes an item of each of the `count` words that are listed, and puts them into `items` from index `from`. */
type Filler<Item> = (text: string, count: number, items: Item[], from: number) => void;

/** Room for `count` words and for those of `rest` more units. Once it has had to grow a list, a filler stays slower. */
function roomFor(count: number, rest: number): number {
  return Math.min(count + rest - (rest >> 2), MAX_PRESET_LENGTH);
}

/** Coarse words may run over a window's end, so they are all found first. */
function collectJoined<Item>(cutter: Cutter, text: string, fill: Filler<Item>): Item[] {
  const ends = cutter.findEnds(text);
  const items = new Array<Item>(checkResultLength(cutter.count));
  for (let from = 0; from < items.length; from += MAX_SPANS) {
    const count = Math.min(items.length - from, MAX_SPANS);
    listSpans(text, ends, from, count);
    fill(text, count, items, from);
  }
  forgetLastMatch(text);
  return items;
}

/** An item for each word of the text. */
function collect<Item>(cutter: Cutter, text: string, fill: Filler<Item>): Item[] {
  assertString(text, 'text');
  if (text === '') return [];
  if (cutter.join) return collectJoined(cutter, text, fill);
  const spans = cutter.spansIn(text);
  let total = listWords(cutter.cutWindow(text, 0, spans));
  let offset = offsetOfWord(total);
  const items = new Array<Item>(roomFor(total, text.length - offset));
  fill(text, total, items, 0);
  while (offset < text.length) {
    const count = listWords(cutter.cutWindow(text, offset, spans));
    offset = offsetOfWord(count);
    const needed = checkResultLength(total + count);
    if (needed > items.length && needed < MAX_PRESET_LENGTH) items.length = roomFor(needed, 2 * (text.length - offset));
    fill(text, count, items, total);
    total = needed;
  }
  if (items.length > total) items.length = total;
  return items;
}

export function cut(cutter: Cutter, text: string): string[] {
  return collect(cutter, text, sliceWords);
}

function fillTokens(text: string, count: number, tokens: Token[], from: number): void {
  const words = new Array<string>(count);
  sliceWords(text, count, words, 0);
  for (let k = 0, start = offsetOfWord(0); k < count; k++) {
    const end = offsetOfWord(k + 1);
    const word = words[k];
    const kind = kindOfWord(k, word);
    // `MANY_OBJECTS` says why this stands twice.
    if (from < MANY_OBJECTS) tokens[from + k] = { text: word, start, end, kind };
    else tokens[from + k] = { text: word, start, end, kind };
    start = end;
  }
}

export function tokenize(cutter: Cutter, text: string): Token[] {
  return collect(cutter, text, fillTokens);
}
