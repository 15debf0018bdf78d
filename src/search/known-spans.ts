import { withRoom } from '../base/growable.js';
import { LINK, type LinearTables, wordBitOf } from '../linear/tables.js';
import { type SpanVisitor, soleTablesOf, visitKnownWords, visitModelWordsAt } from '../segment/known-words.js';
import type { Words } from './text-words.js';
import type { Range } from './units.js';

/** What the model and the user know of a text, however it is cut. */
export class Knowledge {
  /** For each offset, 1 if it is inside a known word that is not a word of the cut, and is no accident. */
  isInside = new Uint8Array(0);
  /** For each offset, the end of the word that starts there if that word is unknown, or 0. */
  unknownEnds = new Int32Array(0);

  /** Returns the user's words that did not come out whole, because they overlap others. */
  read({ cutter, units: { text }, starts, ends, count }: Words): Range[] {
    this.isInside = withRoom(this.isInside, text.length + 1);
    this.unknownEnds = withRoom(this.unknownEnds, text.length + 1);
    const { isInside, unknownEnds, addKnown } = this;
    // For a query, two calls of `fill` would cost as much as the cut.
    for (let at = 0; at <= text.length; at++) isInside[at] = unknownEnds[at] = 0;
    for (let i = 0; i < count; i++) unknownEnds[starts[i]] = ends[i];
    const hiddenWords: Range[] = [];
    const tables = soleTablesOf(cutter);
    if (tables) this.readModelWords(tables, text, starts, count);
    else {
      visitKnownWords(cutter, text, addKnown, (start, end) => {
        if (unknownEnds[start] !== end) hiddenWords.push({ start, end });
        addKnown(start, end);
      });
    }
    return hiddenWords;
  }

  /** Looking only where a word of the cut starts halves the cost. Most lookups end at a pair, and then take no branch. */
  private readModelWords(tables: LinearTables, text: string, starts: Int32Array, count: number): void {
    const { direct } = tables.alphabet;
    for (let i = 0; i < count && starts[i] + 2 <= text.length; i++) {
      const start = starts[i];
      const pair = tables.pair(direct[text.charCodeAt(start)] >> 1, direct[text.charCodeAt(start + 1)] >> 1);
      if (start + 2 < text.length && tables.child(pair, direct[text.charCodeAt(start + 2)] >> 1) !== 0) {
        visitModelWordsAt(tables, text, start, text.length, this.addKnown);
      } else this.addPair(start, wordBitOf(tables.ngrams[pair + LINK]));
    }
  }

  /**
   * Notes the two units from `start` if `isKnown` is 1. So short a word that is cut through is mostly an accident, as 和服 is
   * in 产品和服务, unless both its halves are words.
   */
  private addPair(start: number, isKnown: number): void {
    const { isInside, unknownEnds } = this;
    const end = unknownEnds[start];
    unknownEnds[start] = end & ((isKnown & +(end === start + 2)) - 1);
    isInside[start + 1] |= isKnown & +(end === start + 1) & +(unknownEnds[start + 1] === start + 2);
  }

  private readonly addKnown: SpanVisitor = (start, end) => {
    const { isInside, unknownEnds } = this;
    if (end - start === 2) this.addPair(start, 1);
    else if (unknownEnds[start] === end) unknownEnds[start] = 0;
    else for (let at = start + 1; at < end; at++) isInside[at] = 1;
  };
}
