// What the last step decides on: a candidate as a whole. Characters alone cannot tell that a name is too long, that it has
// half a bracket, or that its start suits its end.
import type { Features } from '../learn/feature-list.js';
import { FeatureTable, factsOf } from '../learn/feature-table.js';
import { extendHash, scramble } from '../learn/hashing.js';
import { findClass } from '../pos/vocabulary.js';
import { CLASS_STRIDE, DETAIL, HEAD, HINT, type Names, PLAIN, SHY } from './names.js';
import { At, hashUnits, ROW, unitTable } from './passage.js';

enum Whole {
  /** How many units and words it has, and whether each of its ends is a word's. */
  size,
  words,
  fit,
  /** Its first two units and its last two. */
  first,
  second,
  lastButOne,
  last,
  /** The classes of its first, second and last units, as words. */
  firstKind,
  secondKind,
  lastKind,
  /** The class of its text, and of that text without its last unit: 洛桑 speaks for 洛桑市. */
  hint,
  detail,
  stem,
  /** Its words' lengths, and the roles of its first two words and its last two. */
  lengths,
  roles,
  /** How many of its inner words are seldom in an entity, and how many often end one. */
  obstacles,
  heads,
  /** Whether it opens a bracket that it does not close, or the reverse. */
  unbalanced,
  /** The word on each side, or the unit where it cuts a word. The words beyond are its fellows if it is in a list. */
  before,
  after,
  beforeRole,
  afterRole,
  beyondBefore,
  beyondAfter,
  /** Its first and last words. */
  opener,
  openerRole,
  closer,
  closerRole,
}

export const SPAN = new FeatureTable(
  factsOf(Whole),
  `size fit, lengths fit, roles fit, hint detail fit, hint size, stem last, unbalanced, obstacles heads words
  first size, second size, last size, lastButOne last, firstKind size, firstKind secondKind lastKind size
  before after, before size, after size, before beyondBefore, after beyondAfter, beforeRole afterRole size
  before hint, after hint, before closerRole, after closerRole, before firstKind size, after firstKind size
  openerRole closer, openerRole closerRole words, closer words, closer afterRole, opener closerRole, beforeRole openerRole closerRole`,
);

/** For each word of a span but its last. Here `place` holds the role of that last word. */
export const INSIDE = new FeatureTable(factsOf(At), 'word place, last length place, role role[+1] place');

const LONGEST_SIZE = 9;
const MOST_WORDS = 6;
const MOST_COUNTED = 3;
/** The role of a neighbour that is the rest of a word which the span cuts. */
const SAME_WORD = 1;

/** The entry in `classes` of the string with this hash. */
function entryOf({ words }: Names, hash: number): number {
  return findClass(words, scramble(hash)) * CLASS_STRIDE;
}

function kindOf(names: Names, unit: number): number {
  const entry = entryOf(names, extendHash(0, unit));
  return names.classes[entry + DETAIL] + names.classes[entry + HINT];
}

/** Describes the spans of one passage. A span is `text[start..end)`, and its words have the rows from `first` to `last`. */
export class SpanDescriber {
  private readonly facts = new Int32Array(Whole.closerRole + 1);

  constructor(private readonly rows: Int32Array) {}

  /** Comes before `describe`. */
  spell(text: string, start: number, end: number, names: Names): void {
    const { facts } = this;
    const { classes } = names;
    const units = unitTable();
    facts[Whole.size] = Math.min(end - start, LONGEST_SIZE);
    facts[Whole.first] = units[text.charCodeAt(start)];
    facts[Whole.second] = end - start > 1 ? units[text.charCodeAt(start + 1)] : 0;
    facts[Whole.lastButOne] = end - start > 1 ? units[text.charCodeAt(end - 2)] : 0;
    facts[Whole.last] = units[text.charCodeAt(end - 1)];
    facts[Whole.before] = start > 0 ? units[text.charCodeAt(start - 1)] : 0;
    facts[Whole.after] = end < text.length ? units[text.charCodeAt(end)] : 0;
    facts[Whole.firstKind] = kindOf(names, facts[Whole.first]);
    facts[Whole.secondKind] = kindOf(names, facts[Whole.second]);
    facts[Whole.lastKind] = kindOf(names, facts[Whole.last]);
    const stemHash = hashUnits(text, start, end - 1);
    const stem = entryOf(names, stemHash);
    const whole = entryOf(names, extendHash(stemHash, facts[Whole.last]));
    facts[Whole.hint] = classes[whole + HINT];
    facts[Whole.detail] = classes[whole + DETAIL];
    facts[Whole.stem] = classes[stem + DETAIL] || classes[stem + HINT];
  }

  describe(start: number, end: number, first: number, last: number, features: Features): void {
    this.readEdges(start, end, first, last);
    this.readWords(start, end, first, last);
    const { rows } = this;
    features.clear();
    SPAN.describe(this.facts, 0, features);
    for (let row = first; row < last; row += ROW) {
      rows[row + At.place] = rows[last + At.role];
      INSIDE.describe(rows, row, features);
    }
  }

  private readEdges(start: number, end: number, first: number, last: number): void {
    const { facts, rows } = this;
    const opensWord = start === rows[first + At.start];
    const closesWord = end === rows[last + At.end];
    facts[Whole.fit] = Number(opensWord) + 2 * Number(closesWord);
    facts[Whole.unbalanced] = Number(rows[last + At.bracket] !== Math.max(rows[first - ROW + At.bracket], 0));
    if (opensWord) facts[Whole.before] = rows[first - ROW + At.word];
    if (closesWord) facts[Whole.after] = rows[last + ROW + At.word];
    facts[Whole.beforeRole] = opensWord ? rows[first - ROW + At.role] : SAME_WORD;
    facts[Whole.afterRole] = closesWord ? rows[last + ROW + At.role] : SAME_WORD;
    facts[Whole.beyondBefore] = rows[first - 2 * ROW + At.role];
    facts[Whole.beyondAfter] = rows[last + 2 * ROW + At.role];
    facts[Whole.opener] = rows[first + At.word];
    facts[Whole.openerRole] = rows[first + At.role] || rows[first + At.hint];
    facts[Whole.closer] = rows[last + At.tail] ? rows[last + At.last] : rows[last + At.word];
    facts[Whole.closerRole] = rows[last + At.tail] || rows[last + At.detail];
  }

  private readWords(start: number, end: number, first: number, last: number): void {
    const { facts, rows } = this;
    let lengths = 0;
    let roles = 0;
    let obstacles = 0;
    let heads = 0;
    for (let row = first; row <= last; row += ROW) {
      const length = Math.min(end, rows[row + At.end]) - Math.max(start, rows[row + At.start]);
      if (row - first < MOST_WORDS * ROW) lengths = extendHash(lengths, length);
      if (row - first <= ROW || last - row <= ROW) roles = extendHash(roles, rows[row + At.role]);
      if (row < last && rows[row + At.flags] & (SHY | PLAIN)) obstacles++;
      if (row < last && rows[row + At.flags] & HEAD) heads++;
    }
    facts[Whole.words] = Math.min((last - first) / ROW, MOST_WORDS);
    facts[Whole.lengths] = lengths;
    facts[Whole.roles] = roles;
    facts[Whole.obstacles] = Math.min(obstacles, MOST_COUNTED);
    facts[Whole.heads] = Math.min(heads, MOST_COUNTED);
  }
}
