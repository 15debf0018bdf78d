// A list of strings that is used in place, with no text in it.
//
//     NAME         the hash of each folded string, in order
//     NAMEMarks    for each hash:  | 6 bits of the string's first unit | GOES_ON | WHOLE |
//
// One absent string in ten million is taken for a listed one.
import type { Model, Section } from '../../model/file.js';
import { sectionOf } from '../../model/open.js';
import { Reading } from './reading.js';

/** The string is listed, or it is the first words of one that is. */
export const WHOLE = 1;
export const GOES_ON = 2;
const FLAGS = WHOLE | GOES_ON;
/** Hashes with the same top bits form a bucket, which is all that a search reads. */
const BUCKET_BITS = 13;
/** A Bloom filter rules most strings out before the search. A hash's top bits choose a word of it. */
const FILTER_BITS = 14;

function bucketOf(hash: number): number {
  return (hash >> (32 - BUCKET_BITS)) + (1 << (BUCKET_BITS - 1));
}

/** The two bits that a hash sets in its word of the filter. A shift counts modulo 32. */
function filterMaskOf(hash: number): number {
  return (1 << (hash >> 13)) | (1 << (hash >> 8));
}

function checkOf(text: Reading, start: number): number {
  return (text.units[start] << 2) & 0xff;
}

export function packList(name: string, entries: Iterable<[word: string, flags: number]>): Record<string, Section> {
  const marks = new Map<number, number>();
  for (const [word, flags] of entries) {
    const text = Reading.of(word);
    const hash = text.hashOf(0, word.length);
    marks.set(hash, (marks.get(hash) ?? checkOf(text, 0)) | flags);
  }
  const hashes = Int32Array.from(marks.keys()).sort();
  return { [name]: hashes, [`${name}Marks`]: Uint8Array.from(hashes, (hash) => marks.get(hash) as number) };
}

export class HashedList {
  private readonly hashes: Int32Array;
  private readonly marks: Uint8Array;
  private readonly filter = new Int32Array(2 ** FILTER_BITS);
  private readonly bucketStarts = new Int32Array(2 ** BUCKET_BITS);

  constructor(model: Model, name: string) {
    const hashes = sectionOf(model, name, Int32Array);
    this.hashes = hashes;
    this.marks = sectionOf(model, `${name}Marks`, Uint8Array, hashes.length);
    for (let i = hashes.length - 1; i >= 0; i--) {
      this.filter[hashes[i] >>> (32 - FILTER_BITS)] |= filterMaskOf(hashes[i]);
      this.bucketStarts[bucketOf(hashes[i])] = i;
    }
  }

  /** 0 if the string with this hash is not listed, and 1 if it may be. */
  mayHold(hash: number): number {
    return Math.clz32(filterMaskOf(hash) & ~this.filter[hash >>> (32 - FILTER_BITS)]) >> 5;
  }

  /** The flags of the string with this hash, which starts at offset `start`. */
  flagsOf(hash: number, text: Reading, start: number): number {
    return this.mayHold(hash) ? this.search(hash, text, start) : 0;
  }

  private search(hash: number, text: Reading, start: number): number {
    const { hashes } = this;
    // The filter passes no hash whose bucket is empty.
    let low = this.bucketStarts[bucketOf(hash)];
    while (hashes[low] < hash && low + 1 < hashes.length) low++;
    const mark = this.marks[low];
    return hashes[low] === hash && (mark & ~FLAGS) === checkOf(text, start) ? mark & FLAGS : 0;
  }
}

/** The last word of the longest term that starts with word `first`, at offset `start`. It is `first` if there is none. */
export function lastOfTerm(
  terms: HashedList,
  text: Reading,
  ends: Int32Array,
  count: number,
  first: number,
  start: number,
): number {
  let last = first;
  for (let word = first + 1, flags = GOES_ON; word < count && flags & GOES_ON; word++) {
    flags = terms.flagsOf(text.hashOf(start, ends[word]), text, start);
    if (flags & WHOLE) last = word;
  }
  return last;
}
