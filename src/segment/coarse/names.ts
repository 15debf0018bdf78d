// Joins the names that no list holds: 上海 云杉 贸易 有限公司. Only a few endings, the heads, can close one. At each of them
// a small model picks the word that the name starts with, or none.

import { type Classifier, openClassifier } from '../../learn/classifier.js';
import { Features } from '../../learn/feature-list.js';
import type { Model } from '../../model/file.js';
import { sectionOf } from '../../model/open.js';
import { isHan } from '../../text/characters.js';
import { HashedList } from './hashed-list.js';
import { At, INSIDE, NO_NAME, ROW, START } from './name-features.js';
import type { Reading } from './reading.js';

const MAX_NAME_WORDS = 9;
/** A name that has been joined is one word, so without this a run of heads could join for ever. */
const LONGEST_NAME = 32;
/** The rows are the word before the longest name, that name, and the word after it. */
const HEAD_ROW = MAX_NAME_WORDS * ROW;
const LONGEST_LENGTH = 5;
const ZERO = 0x30;
const NINE = 0x39;
const HEAD_FILTER_BITS = 14;

function filterSlotOf(ending: number): number {
  return Math.imul(ending, 0x9e3779b1) >>> (32 - HEAD_FILTER_BITS);
}

/** Whether a word that starts with this folded unit may be part of a name. */
function isNamePart(unit: number): boolean {
  return isHan(unit) || (unit >= ZERO && unit <= NINE) || (unit >= 0x61 && unit <= 0x7a);
}

/** Describes the names that may end at a word. Training and joining share it. */
export class NameCandidates {
  private readonly rows = new Int32Array(HEAD_ROW + 2 * ROW);

  constructor(private readonly places: HashedList) {}

  /**
   * Reads the words up to a head and the one after it, which ends at `nextEnd`. Returns how many words before the head a
   * name may start.
   */
  read(text: Reading, ends: Int32Array, head: number, nextEnd: number): number {
    this.fill(text, ends[head], nextEnd, -1);
    for (let distance = 0; ; distance++) {
      const word = head - distance;
      const start = word > 0 ? ends[word - 1] : 0;
      this.fill(text, start, word < 0 ? 0 : ends[word], distance);
      const first = this.rows[HEAD_ROW - distance * ROW + At.first];
      const isOut = !isNamePart(first) || ends[head] - start > LONGEST_NAME;
      if (distance === MAX_NAME_WORDS || (distance > 0 && isOut)) return distance - 1;
    }
  }

  /** Adds the features of the name that starts so many words before the head. At 0 that is no name. */
  describeStart(distance: number, features: Features): void {
    if (distance === 0) NO_NAME.describe(this.rows, HEAD_ROW, features);
    else START.describe(this.rows, HEAD_ROW, features, HEAD_ROW - distance * ROW);
  }

  /** Adds those of a word that is inside every longer name. */
  describeInside(distance: number, features: Features): void {
    INSIDE.describe(this.rows, HEAD_ROW - distance * ROW, features);
  }

  private fill(text: Reading, start: number, end: number, distance: number): void {
    const { rows } = this;
    const row = HEAD_ROW - distance * ROW;
    if (start === end) {
      for (let column = 0; column < ROW; column++) rows[row + column] = 0;
      return;
    }
    const hash = text.hashOf(start, end);
    const ending = text.endingOf(start, end);
    rows[row + At.word] = hash;
    rows[row + At.first] = text.units[start];
    rows[row + At.last] = ending & 0xffff;
    rows[row + At.ending] = ending;
    rows[row + At.shape] = 2 * Math.min(end - start, LONGEST_LENGTH) + this.places.flagsOf(hash, text, start);
    rows[row + At.distance] = distance;
  }
}

export class NameFinder {
  private readonly candidates: NameCandidates;
  private readonly ranker: Classifier;
  private readonly heads: Set<number>;
  private readonly headFilter = new Uint8Array(1 << HEAD_FILTER_BITS);
  private readonly features = new Features();

  constructor(model: Model) {
    this.ranker = openClassifier(model, 'starts');
    this.candidates = new NameCandidates(new HashedList(model, 'places'));
    this.heads = new Set(sectionOf(model, 'heads', Int32Array));
    for (const ending of this.heads) this.headFilter[filterSlotOf(ending)] = 1;
  }

  /** 0 if a word is surely no head, and 1 if it may be one. */
  mayBeHead(text: Reading, start: number, end: number): number {
    return this.headFilter[filterSlotOf(text.endingOf(start, end))];
  }

  isHead(text: Reading, start: number, end: number): boolean {
    return this.mayBeHead(text, start, end) === 1 && this.heads.has(text.endingOf(start, end));
  }

  /** The first word of the name that ends with a head. It is the head if there is none. */
  firstOfName(text: Reading, ends: Int32Array, head: number, nextEnd: number): number {
    const { candidates, features, ranker } = this;
    const most = candidates.read(text, ends, head, nextEnd);
    let best = 0;
    let bestScore = -0x40000000;
    for (let distance = 0, inside = 0; distance <= most && most > 0; distance++) {
      features.clear();
      candidates.describeStart(distance, features);
      const score = inside + ranker.score(features);
      if (score > bestScore) {
        best = distance;
        bestScore = score;
      }
      features.clear();
      if (distance > 0) candidates.describeInside(distance, features);
      inside += ranker.score(features);
    }
    return head - best;
  }
}
