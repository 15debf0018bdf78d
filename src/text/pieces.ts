import { type Alphabet, EDGE_ID, standInId } from './alphabet.js';
import { Atom, StandIn } from './atom.js';
import { readAtom, readGrapheme } from './atoms.js';
import { Char, classAt } from './characters.js';
import { marksEnd } from './graphemes.js';

/** The index of the first piece. Index 0 is padding. */
export const FIRST = 1;
/** Text is cut a window at a time, which bounds memory and keeps the working arrays in cache. */
export const WINDOW = 4096;
/** The length of an array with an entry for each piece of a window and its padding. */
export const WINDOW_SLOTS = WINDOW + 8;

const MUST_CUT_SHIFT = 24;
/** Marks on a gap. They outweigh any score, so a decoder that maximises a sum obeys them by adding them in. */
export const MUST_CUT = 1 << MUST_CUT_SHIFT;
export const MUST_JOIN = -MUST_CUT;

const atom = new Atom();

/**
 * A window of text as the pieces that decoders work on: a Han character or an atom each.
 *
 *     text            共    3.5    万    。
 *     index     0     1     2      3     4     5 = end
 *     ids       edge  共    decimal 万    edge  edge
 *     starts          0     1      4     5     6
 *     gaps            CUT   0      0     CUT   CUT       the gap before each piece
 */
export class Pieces {
  readonly ids = new Uint16Array(WINDOW_SLOTS).fill(EDGE_ID);
  readonly starts = new Int32Array(WINDOW_SLOTS);
  readonly gaps = new Int32Array(WINDOW_SLOTS);
  /** The index after the last piece. */
  end = FIRST;

  get isFull(): boolean {
    return this.end > WINDOW;
  }

  clear(): void {
    this.end = FIRST;
  }

  /**
   * Adds the pieces of `text` from `from` until it ends or the window is full, and returns the offset reached.
   * `shift` is where `text` starts in the whole source.
   */
  scan(alphabet: Alphabet, text: string, from: number, shift = 0): number {
    const { ids, starts, gaps } = this;
    const { direct } = alphabet;
    const length = text.length;
    let index = this.end;
    let offset = from;
    let previous = 1;
    while (offset < length && index <= WINDOW) {
      let entry = direct[text.charCodeAt(offset)];
      starts[index] = offset + shift;
      if (entry !== 0) {
        offset++;
      } else if (offset > from && direct[text.charCodeAt(offset - 1)] !== 0 && classAt(text, offset) === Char.Mark) {
        offset = marksEnd(text, offset);
        continue;
      } else {
        if (alphabet.plain) readGrapheme(text, offset, atom);
        else readAtom(text, offset, atom);
        entry = alphabet.entryOf(atom.code);
        offset = atom.end;
      }
      ids[index] = entry >> 1;
      gaps[index] = ((entry | previous) & 1) << MUST_CUT_SHIFT;
      previous = entry;
      index++;
    }
    // A full window still takes the marks of its last piece.
    if (index > WINDOW && direct[text.charCodeAt(offset - 1)] !== 0) offset = marksEnd(text, offset);
    this.close(index, offset + shift);
    return offset;
  }

  /** Adds a span of the source as one piece that is a token by itself. */
  addSpan(start: number, end: number): void {
    this.ids[this.end] = standInId(StandIn.Foreign);
    this.starts[this.end] = start;
    this.gaps[this.end] = MUST_CUT;
    this.close(this.end + 1, end);
  }

  private close(end: number, offset: number): void {
    this.end = end;
    this.ids[end] = EDGE_ID;
    this.ids[end + 1] = EDGE_ID;
    this.starts[end] = offset;
    this.gaps[end] = MUST_CUT;
  }
}
