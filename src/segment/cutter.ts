// Runs a decoder over text a window at a time, under the user's words and patterns.
import { WordSet } from '../lexicon/word-set.js';
import { EDGE_ID } from '../text/alphabet.js';
import { FIRST, pieces, WINDOW, WINDOW_SLOTS } from '../text/pieces.js';
import type { Decoder } from './decoder.js';
import { ProtectedSpans } from './patterns.js';
import { favourWords, forceWords, mergeWords } from './user-words.js';

/** The end of a window is cut again with the next: this many pieces, and as many as a user word may have. */
const OVERLAP = 32;

const next = new Int32Array(WINDOW_SLOTS);
const sharedEnds = new Int32Array(4 * WINDOW_SLOTS);

/** Where to leave a window that text goes on after. No feature looks across an edge, so stopping at one is exact. */
function stopIndex(longestWord: number): number {
  const limit = pieces.end - OVERLAP - longestWord;
  for (let i = limit; i > WINDOW / 4; i--) if (pieces.ids[i - 1] === EDGE_ID) return i;
  return limit;
}

export class Cutter {
  readonly words = new WordSet();
  readonly preferredWords = new WordSet();
  /** The number of tokens that the last call of `findEnds` found. */
  count = 0;

  constructor(
    readonly decoder: Decoder,
    readonly patterns: readonly RegExp[],
  ) {}

  /** The end of each token, in the first `count` places of an array that the next call on any cutter may overwrite. */
  findEnds(text: string): Int32Array {
    const { starts } = pieces;
    const spans = this.patterns.length > 0 ? new ProtectedSpans(this.patterns, text) : undefined;
    // Memory that no token reaches is never touched, so room for the worst case costs less than growing.
    const ends = text.length <= sharedEnds.length ? sharedEnds : new Int32Array(text.length);
    let count = 0;
    for (let offset = 0; offset < text.length; ) {
      const reached = this.decodeWindow(text, offset, spans);
      const stop =
        reached < text.length ? stopIndex(Math.max(this.words.maxLength, this.preferredWords.maxLength)) : pieces.end;
      for (let i = FIRST; i < stop; ) {
        i = next[i];
        offset = starts[i];
        ends[count++] = offset;
      }
    }
    this.count = count;
    return ends;
  }

  private decodeWindow(text: string, from: number, spans: ProtectedSpans | undefined): number {
    const { decoder, words, preferredWords } = this;
    pieces.clear();
    const reached = spans ? spans.scan(pieces, decoder.alphabet, from) : pieces.scan(decoder.alphabet, text, from);
    if (preferredWords.size > 0) favourWords(preferredWords, text, pieces, decoder.unit);
    if (words.size > 0) forceWords(words, text, pieces);
    decoder.decode(pieces, next);
    if (preferredWords.size > 0) this.mergePreferred(text, spans);
    return reached;
  }

  private mergePreferred(text: string, spans: ProtectedSpans | undefined): void {
    const isFixed = (start: number, end: number): boolean =>
      this.words.has(text, start, end) || spans?.ends.has(start) === true;
    mergeWords(this.preferredWords, text, pieces, next, isFixed);
  }
}
