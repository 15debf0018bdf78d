import { withRoom } from '../base/growable.js';
import { checkResultLength, MANY_OBJECTS } from '../base/result-length.js';
import { stringOfUnits } from '../text/slices.js';
import { termOf, type Units } from './units.js';

export interface Term {
  /** Folded for case, width and script. */
  term: string;
  /** UTF-16 offsets in the source. */
  start: number;
  end: number;
  /** Counts words from 0. A term inside a word, or over two, has the position of the word that it starts in. */
  position: number;
}

/** An entry is a term's start, end and position, and the codes of its first and last character or 0. */
const ENTRY = 4;

/** Notes terms as numbers, so that the result is made once, at its final length. */
export class TermList {
  private entries = new Int32Array(0);
  private used = 0;
  /** The terms of the entries that have no codes, in order. */
  private spellings: string[] = [];

  constructor(private readonly units: Units) {}

  /** Starts on the text that the units now hold. */
  clear(): void {
    this.entries = withRoom(this.entries, ENTRY * this.units.count);
    this.used = 0;
    this.spellings = [];
  }

  /** A term of one or two characters that are a UTF-16 unit each. */
  addCharacters(first: number, last: number, start: number, end: number, position: number): void {
    const at = this.used;
    if (at === this.entries.length) this.entries = withRoom(this.entries, at + ENTRY);
    const { entries } = this;
    entries[at] = start;
    entries[at + 1] = end;
    entries[at + 2] = position;
    entries[at + 3] = (first << 16) | last;
    this.used = at + ENTRY;
  }

  addUnit(i: number, position: number): void {
    const { codes, starts, ends } = this.units;
    if (codes[i] !== 0 && ends[i] - starts[i] === 1)
      this.addCharacters(codes[i], codes[i], starts[i], ends[i], position);
    else this.addSpelling(this.units.termAt(i), starts[i], ends[i], position);
  }

  /** A unit and the next. */
  addPair(i: number, position: number): void {
    const { codes, starts, ends } = this.units;
    const isPlain = codes[i] !== 0 && codes[i + 1] !== 0 && ends[i + 1] - starts[i] === 2;
    if (isPlain) this.addCharacters(codes[i], codes[i + 1], starts[i], ends[i + 1], position);
    else this.addSpelling(this.units.pairAt(i), starts[i], ends[i + 1], position);
  }

  addSpan(start: number, end: number, position: number): void {
    this.addSpelling(termOf(this.units.text.slice(start, end)), start, end, position);
  }

  toTerms(): Term[] {
    const terms = new Array<Term>(checkResultLength(this.used / ENTRY));
    this.putInto(terms, 0, 0, 0);
    return terms;
  }

  /**
   * Puts the terms into `terms` from index `from`, and returns the index after them. `offset` and `firstPosition` say
   * where the text stands in a longer one.
   */
  putInto(terms: Term[], from: number, offset: number, firstPosition: number): number {
    const { entries, spellings } = this;
    const to = checkResultLength(from + this.used / ENTRY);
    for (let i = from, at = 0, spelt = 0; i < to; i++, at += ENTRY) {
      const start = offset + entries[at];
      const end = offset + entries[at + 1];
      const position = firstPosition + entries[at + 2];
      const codes = entries[at + 3];
      const term = codes === 0 ? spellings[spelt++] : stringOfUnits(codes >>> 16, codes & 0xffff, end - start);
      // `MANY_OBJECTS` says why this stands twice.
      if (terms.length < MANY_OBJECTS) terms[i] = { term, start, end, position };
      else terms[i] = { term, start, end, position };
    }
    return to;
  }

  private addSpelling(term: string, start: number, end: number, position: number): void {
    this.spellings.push(term);
    this.addCharacters(0, 0, start, end, position);
  }
}

/** `terms` and the terms of some more spans, in order and each once. */
export function withTerms(terms: Term[], more: readonly Omit<Term, 'position'>[]): Term[] {
  if (more.length === 0) return terms;
  const seen = new Set<string>();
  let position = 0;
  return [...terms, ...more]
    .sort((a, b) => a.start - b.start)
    .map((term) => {
      position = (term as Term).position ?? position;
      return { ...term, position };
    })
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ term, start, end }, i, all) => {
      if (start !== all[i - 1]?.start || end !== all[i - 1].end) seen.clear();
      return !seen.has(term) && seen.add(term);
    });
}
