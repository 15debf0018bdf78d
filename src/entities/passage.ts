// The words of a sentence, as a row of facts each. No entity and no feature reaches beyond a passage.
import { once } from '../base/once.js';
import { extendHash, scramble } from '../learn/hashing.js';
import { findClass } from '../pos/vocabulary.js';
import { kindOf } from '../text/atoms.js';
import { isHan } from '../text/characters.js';
import { foldTable } from '../text/fold.js';
import { LINE_BREAK } from '../text/lines.js';
import { TOKEN_KINDS } from '../text/token.js';
import {
  CLASS_STRIDE,
  COMMON,
  DETAIL,
  FLAGS,
  GOES_ON,
  HEAD,
  HINT,
  NAME,
  type Names,
  PLAIN,
  ROLE,
  SHY,
} from './names.js';

/** The columns of a row, named as templates name them. */
export enum At {
  /** Its span of the text, and the hash of its units before that is scrambled. */
  start,
  end,
  hash,
  /** Its first and last units, and its length. Above the length lies the kind of token, which is 0 for Han. */
  first,
  last,
  length,
  /** Its class, as in names.ts. `word` is the word itself if it is common, and otherwise its role again. */
  word,
  hint,
  role,
  detail,
  flags,
  /** For a word that is not common, the role of its last character as a word: 局 speaks for 人事局. */
  tail,
  /** The longest known name of several words that it is in: that name's class with the word's place in it, and its length. */
  match,
  matchLength,
  /** The next word of its phrase that often ends an entity, that word's class, and how far away it is. */
  head,
  headRole,
  headDistance,
  /** How many of the words up to there are seldom in an entity. */
  obstacles,
  /** The role of the last word before it in its phrase that is rare or a name. */
  lead,
  /** The bracket or quotation mark that is open. */
  bracket,
  /** The place in the word of the character in hand. */
  place,
}
export const ROW = At.place + 1;

/** Features look this many words to either side, so the rows are padded by as many. */
const REACH = 2;
export const FIRST_ROW = REACH * ROW;
/** A longer sentence is read in parts, which end at a comma if one comes in time. */
const MAX_WORDS = 512;
const ENOUGH_WORDS = 384;
export const MAX_NAME_WORDS = 8;
const MAX_HEAD_DISTANCE = 7;
const LONGEST_LENGTH = 5;
const KIND_SHIFT = 3;
const ZERO = 0x30;
const COMMA = 0x2c;
const FULL_STOP = 0x3002;
const SPACE_KIND = /* @__PURE__ */ TOKEN_KINDS.indexOf('space');
const BRACKETS = '《》“”()【】';
const EDGE = -1;

/** Each unit as the model sees it: folded, with all digits alike. */
export const unitTable = /* @__PURE__ */ once(() =>
  foldTable().map((unit) => (unit >= ZERO && unit <= ZERO + 9 ? ZERO : unit)),
);

/** Extends a hash by `text[start..end)`. The table of names holds scrambled hashes. */
export function hashUnits(text: string, start: number, end: number, from = 0): number {
  const units = unitTable();
  let hash = from;
  for (let i = start; i < end; i++) hash = extendHash(hash, units[text.charCodeAt(i)]);
  return hash;
}

/** The bracket that is open after a token that starts with this unit. */
function bracketAfter(unit: number, open: number): number {
  const place = BRACKETS.indexOf(String.fromCharCode(unit));
  if (place < 0) return open;
  return place % 2 === 0 ? unit : 0;
}

export class Passage {
  readonly rows = new Int32Array((MAX_WORDS + 2 * REACH) * ROW).fill(EDGE, 0, FIRST_ROW);
  /** The words' rows start at `FIRST_ROW`, and end here. */
  end = FIRST_ROW;

  /** Takes tokens from `first` on, up to the end of a sentence or of the `count` tokens. Returns the next token. */
  read(text: string, ends: Int32Array, first: number, count: number): number {
    const { rows } = this;
    const units = unitTable();
    let row = FIRST_ROW;
    let token = first;
    let bracket = 0;
    for (let start = first === 0 ? 0 : ends[first - 1]; token < count && token - first < MAX_WORDS; ) {
      const end = ends[token++];
      const unit = units[text.charCodeAt(start)];
      const kind = isHan(unit) ? 0 : TOKEN_KINDS.indexOf(kindOf(text.slice(start, end)));
      if (kind === SPACE_KIND && LINE_BREAK.test(text.slice(start, end))) break;
      if (kind !== 0) bracket = bracketAfter(unit, bracket);
      rows[row + At.start] = start;
      rows[row + At.end] = end;
      rows[row + At.hash] = hashUnits(text, start, end);
      rows[row + At.first] = unit;
      rows[row + At.last] = units[text.charCodeAt(end - 1)];
      rows[row + At.length] = (kind << KIND_SHIFT) | Math.min(end - start, LONGEST_LENGTH);
      rows[row + At.bracket] = bracket;
      row += ROW;
      start = end;
      if (unit === FULL_STOP || (unit === COMMA && token - first > ENOUGH_WORDS)) break;
    }
    this.end = row;
    for (let i = 0; i < FIRST_ROW; i++) rows[row + i] = EDGE;
    return token;
  }

  /** Fills in the facts that come from a model's names. */
  lookUp(text: string, names: Names): void {
    this.classify(names);
    for (let row = FIRST_ROW; row < this.end - ROW; row += ROW) this.matchFrom(row, text, names);
    this.linkPhrases();
  }

  private classify({ words, classes }: Names): void {
    const { rows, end } = this;
    for (let row = FIRST_ROW; row < end; row += ROW) {
      const hash = scramble(rows[row + At.hash]);
      const entry = findClass(words, hash) * CLASS_STRIDE;
      const flags = classes[entry + FLAGS];
      rows[row + At.word] = flags & COMMON ? hash : classes[entry + ROLE] + (rows[row + At.length] >> KIND_SHIFT);
      rows[row + At.hint] = classes[entry + HINT];
      rows[row + At.role] = classes[entry + ROLE];
      rows[row + At.detail] = classes[entry + DETAIL];
      rows[row + At.flags] = flags;
      rows[row + At.tail] = 0;
      if ((flags & COMMON) === 0 && rows[row + At.length] > 1) {
        const tail = findClass(words, scramble(extendHash(0, rows[row + At.last]))) * CLASS_STRIDE;
        rows[row + At.tail] = classes[tail + DETAIL];
        rows[row + At.flags] |= classes[tail + FLAGS] & HEAD;
      }
      rows[row + At.match] = 0;
      rows[row + At.matchLength] = 0;
    }
  }

  /** Marks the words of the longest name that starts at a row, unless they are in a longer one. */
  private matchFrom(first: number, text: string, { words, classes }: Names): void {
    const { rows } = this;
    if (rows[first + At.flags] & PLAIN && rows[first + At.length] >> KIND_SHIFT !== 0) return;
    let hash = rows[first + At.hash];
    let last = first;
    let match = 0;
    for (let row = first + ROW; row < this.end; row += ROW) {
      hash = hashUnits(text, rows[row + At.start], rows[row + At.end], hash);
      const entry = findClass(words, scramble(hash)) * CLASS_STRIDE;
      if (classes[entry + FLAGS] & NAME) {
        last = row;
        match = extendHash(classes[entry + HINT], classes[entry + DETAIL]);
      }
      if ((classes[entry + FLAGS] & GOES_ON) === 0) break;
    }
    if (last === first) return;
    const length = rows[last + At.end] - rows[first + At.start];
    for (let row = first; row <= last; row += ROW) {
      if (rows[row + At.matchLength] >= length) continue;
      rows[row + At.matchLength] = length;
      rows[row + At.match] = extendHash(match, 1 + Number(row === first) + 2 * Number(row === last));
    }
  }

  /** A phrase is the words between two plain ones. Its ends tell what the words in its middle are part of. */
  private linkPhrases(): void {
    const { rows, end } = this;
    for (let row = FIRST_ROW, lead = 0; row < end; row += ROW) {
      const flags = rows[row + At.flags];
      rows[row + At.lead] = lead;
      if (flags & PLAIN) lead = 0;
      else if (flags & (NAME | HEAD) || (flags & COMMON) === 0) lead = rows[row + At.role];
    }
    for (let row = end - ROW, head = 0, obstacles = 0; row >= FIRST_ROW; row -= ROW) {
      if (head - row > MAX_HEAD_DISTANCE * ROW) head = 0;
      rows[row + At.head] = head && (rows[head + At.tail] ? rows[head + At.last] : rows[head + At.word]);
      rows[row + At.headRole] = head && rows[head + At.detail];
      rows[row + At.headDistance] = head && head - row;
      rows[row + At.obstacles] = head && 1 + Math.min(obstacles, 2);
      const flags = rows[row + At.flags];
      if (flags & PLAIN) head = 0;
      else if (flags & HEAD) {
        head = row;
        obstacles = 0;
      } else if (flags & SHY) obstacles++;
    }
  }
}
