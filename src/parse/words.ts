// A sentence as the parser sees it: a row of facts for each word. Words count from 1, and row 0 stands for none.
import { lengths, prefixes, suffixes, summaries, tagIds, wordIds } from '../pos/clause.js';
import { hashText } from '../pos/hashing.js';
import type { WordTagger } from '../pos/word-tagger.js';

export const WORD = 0;
export const TAG = 1;
/** The first and last units, and the tags that the word usually takes. */
export const FIRST = 2;
export const LAST = 3;
export const CLASS = 4;
export const LENGTH = 5;
/** How many marks and verbs there are up to here, this word included. */
export const MARKS = 6;
export const VERBS = 7;
/** The next mark after this word, and what lies before it. */
export const AHEAD = 8;
export const WORD_STRIDE = 9;
/** Empty rows after the last word, for features that look ahead. */
const PADDING = 3;

/** A parser's tag is the universal one and the treebank's own, with this between them. */
export const TAG_SEPARATOR = '\t';

export interface Words {
  count: number;
  rows: Int32Array;
  /** Each word's index in the tagger's labels, counting words from 0. */
  tags: Int32Array;
}

/** Returns a function that tags a sentence and gathers its facts. */
export function wordReader(tagger: WordTagger): (words: readonly string[]) => Words {
  const tagHashes = Int32Array.from(tagger.labels, hashText);
  const isVerb = Uint8Array.from(tagger.labels, (label) => Number(/^v/i.test(label)));
  return (words) => {
    const rows = new Int32Array((1 + words.length + PADDING) * WORD_STRIDE);
    const tags = tagger.tag(words, undefined, (index, slot) => {
      const row = (index + 1) * WORD_STRIDE;
      rows[row + WORD] = wordIds[slot];
      rows[row + TAG] = tagHashes[tagIds[slot]];
      rows[row + FIRST] = prefixes[slot] & 0xffff;
      rows[row + LAST] = suffixes[slot] & 0xffff;
      rows[row + CLASS] = summaries[slot];
      rows[row + LENGTH] = lengths[slot];
      rows[row + MARKS] = rows[row - WORD_STRIDE + MARKS] + Number(isPause(words[index]));
      rows[row + VERBS] = rows[row - WORD_STRIDE + VERBS] + isVerb[tagIds[slot]];
    });
    for (let word = words.length, ahead = 0; word > 0; word--) {
      const row = word * WORD_STRIDE;
      const before = row - WORD_STRIDE;
      if (rows[row + MARKS] > rows[before + MARKS]) ahead = rows[row + LAST] << 2;
      else if (rows[row + VERBS] > rows[before + VERBS]) ahead |= 1;
      else if (rows[row + LAST] === DE && rows[row + LENGTH] === 1) ahead = (ahead & ~1) | 2;
      rows[row + AHEAD] = ahead;
    }
    return { count: words.length, rows, tags };
  };
}
const DE = 0x7684;
function isPause(word: string): boolean {
  return word.length === 1 && '，,。；;：:！!？?'.includes(word);
}
