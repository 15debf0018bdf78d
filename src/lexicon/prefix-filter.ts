import { foldTable } from '../text/fold.js';
import { extendHash, type WordTable } from './word-table.js';

/** What the filter knows of a string's hash. */
const MAY_BE_WORD = 1;
const MAY_GO_ON = 2;
const PLACES_PER_INT = 16;
/** There are at least this many places for each unit of the words, so that few are set by chance. */
const PLACES_PER_UNIT = 8;
const MIN_PLACE_BITS = 12;
const MAX_PLACE_BITS = 28;

/** The flags of a place, in the low bits. A shift counts modulo 32. */
function flagsAt(flags: Int32Array, place: number): number {
  return flags[place >> 4] >> (place << 1);
}

/**
 * Rules out most places in a text where a word might be, from a table small enough to stay in cache.
 * Span i of a text starts at `starts[i]`, and a word must start and end where spans do.
 */
export class PrefixFilter {
  private readonly flags: Int32Array;
  private readonly shift: number;
  /** Common characters would pass by chance so often that it pays to know when no word is that short. */
  private singleMask = ~MAY_BE_WORD;

  /** Holds the words of a table, and has room for `units` in all. */
  constructor(table: WordTable, units: number) {
    const bits = Math.min(Math.max(Math.ceil(Math.log2(units * PLACES_PER_UNIT)), MIN_PLACE_BITS), MAX_PLACE_BITS);
    this.shift = 32 - bits;
    this.flags = new Int32Array(2 ** bits / PLACES_PER_INT);
    table.forEach((word, start, end) => {
      if (end - start === 1) this.singleMask = -1;
      for (let i = start, hash = 0; i < end; i++) {
        hash = extendHash(hash, word[i]);
        this.mark(hash, i === end - 1);
      }
    });
  }

  add(word: string): void {
    if (word.length === 1) this.singleMask = -1;
    for (let i = 0, hash = 0; i < word.length; i++) {
      hash = extendHash(hash, foldTable()[word.charCodeAt(i)]);
      this.mark(hash, i === word.length - 1);
    }
  }

  /**
   * Lists the spans from `first` to `limit` at which a word may start, going by three units, and returns how many.
   * The flags are too random for branches on them to be predicted, so there are none.
   */
  listStarts(text: string, starts: Int32Array, first: number, limit: number, list: Int32Array): number {
    const { flags, shift, singleMask } = this;
    const folded = foldTable();
    const last = text.length - 1;
    let second = 0;
    let third = 0;
    for (let span = first, expected = -1; span < limit; span++) {
      const offset = starts[span];
      if (offset !== expected) {
        second = folded[text.charCodeAt(offset)];
        third = offset < last ? folded[text.charCodeAt(offset + 1)] : 0;
      }
      expected = offset + 1;
      const hashOne = extendHash(0, second);
      const hashTwo = extendHash(hashOne, third);
      second = third;
      third = expected < last ? folded[text.charCodeAt(offset + 2)] : 0;
      const one = flagsAt(flags, (hashOne >>> shift) | 0) & singleMask;
      const two = flagsAt(flags, (hashTwo >>> shift) | 0);
      // Where the pair goes no further, place 0 is read instead, since it is in cache.
      const three = flagsAt(flags, (extendHash(hashTwo, third) >>> shift) & -((two >> 1) & 1));
      list[span] = (one | ((one >> 1) & (two | ((two >> 1) & (three | (three >> 1)))))) & 1;
    }
    let count = 0;
    for (let span = first; span < limit; span++) {
      const passes = list[span];
      list[count] = span;
      count += passes;
    }
    return count;
  }

  /** The last span up to `limit` at which a word from `first` may end, or else `first`. */
  likelyEnd(text: string, starts: Int32Array, first: number, limit: number): number {
    const folded = foldTable();
    let likely = first;
    let hash = 0;
    for (let span = first + 1, offset = starts[first]; ; ) {
      hash = extendHash(hash, folded[text.charCodeAt(offset++)]);
      const flags = flagsAt(this.flags, hash >>> this.shift);
      if (offset === starts[span]) {
        if ((flags & MAY_BE_WORD) !== 0) likely = span;
        if (span++ === limit) return likely;
      }
      if ((flags & MAY_GO_ON) === 0) return likely;
    }
  }

  private mark(hash: number, isWord: boolean): void {
    const place = hash >>> this.shift;
    this.flags[place >> 4] |= (isWord ? MAY_BE_WORD : MAY_GO_ON) << (place << 1);
  }
}
