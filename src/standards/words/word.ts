// The word that the stages hand on.
import type { Strength } from '../types.js';
import type { CueName } from './cue-names.js';

/** Any kind but `word` was settled by a rule, and the models leave it as it is. */
export type WordKind =
  | 'word'
  | 'space'
  | 'punctuation'
  | 'number'
  | 'unit'
  | 'variable'
  | 'comparator'
  | 'modal'
  | 'standard'
  | 'reference'
  | 'grade'
  | 'note'
  | 'term';

export type Direction = '<' | '<=' | '>' | '>=' | '=' | '?';

/** What the rules say about a word. */
export interface Meaning {
  /** A comparator's direction, with its own negation resolved. */
  direction?: Direction;
  strength?: Strength;
  isNegative?: boolean;
  /** A comparator's spelling in `terms`. */
  normal?: string;
  isEmpty?: boolean;
  /** Never part of a compound. */
  isLone?: boolean;
}

export const NO_MEANING: Meaning = {};

/** What the rule files say of one word's job in a sentence. */
export interface CueSet {
  names: ReadonlySet<CueName>;
  /** The side that it allows, if it is listed under `directions`. */
  direction?: Direction;
}

export const NO_CUES: CueSet = { names: new Set(), direction: undefined };

/** Offsets are into the plain text. */
export interface Word {
  text: string;
  kind: WordKind;
  start: number;
  end: number;
  /** The general tagger's tag for the word, or for its last part. */
  tag: string;
  /** Where its last part starts: at 厚度 in 玻璃厚度. */
  headStart: number;
  meaning: Meaning;
  cues: CueSet;
}

/** Stands beyond either end of a clause, so that a neighbour can be read without a check. */
export const EDGE: Word = {
  text: '',
  kind: 'punctuation',
  start: 0,
  end: 0,
  tag: 'w',
  headStart: 0,
  meaning: NO_MEANING,
  cues: NO_CUES,
};

export function wordAt(words: readonly Word[], index: number): Word {
  return index >= 0 && index < words.length ? words[index] : EDGE;
}

export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.split(' '));
}

/** Whether it can name a thing, a quantity or an action. */
export function isContent({ kind, meaning }: Word): boolean {
  return kind === 'term' || (kind === 'word' && meaning === NO_MEANING);
}

const NOUN_TAGS = setOf('n nr ns nt nx nz vn an j s l');

export function isNoun(word: Word): boolean {
  return isContent(word) && (word.kind === 'term' || word.headStart > word.start || NOUN_TAGS.has(word.tag));
}

export const OPPOSITES: Record<Direction, Direction> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '=': '?',
  '?': '?',
};
