// A row of words, with ways to search it and to point back at the source.
import { detached } from '../../text/detach.js';
import type { Phrase, Span } from '../types.js';
import type { CueName } from './cues.js';
import type { PlainText } from './plain-text.js';
import type { Rules } from './rules.js';
import { isContent, NO_CUES, type Word, wordAt } from './word.js';

/** Words from `first` up to `end`. */
export interface Range {
  first: number;
  end: number;
}

/** No search goes further than this from a word, which keeps time linear. */
export const REACH = 30;

export function rangeAt(index: number): Range {
  return { first: index, end: index + 1 };
}

export function overlaps(range: Range, other?: Range): boolean {
  return other !== undefined && other.first < range.end && range.first < other.end;
}

export class Wording<W extends Word = Word> {
  constructor(
    readonly plain: PlainText,
    readonly words: readonly W[],
    readonly rules: Rules,
  ) {}

  at(index: number): Word {
    return wordAt(this.words, index);
  }

  textAt(index: number): string {
    return this.at(index).text;
  }

  /** Whether the rules list a word under a cue. */
  is(index: number, cue: CueName): boolean {
    const { cues } = this.at(index);
    return cues !== NO_CUES && cues.names.has(cue);
  }

  isProperty(index: number): boolean {
    const word = this.at(index);
    return isContent(word) && this.rules.properties.match(word.text) && !this.is(index, 'notProperty');
  }

  /** The nearest word before `index`, and not before `first`, that passes a test; or -1. */
  findBefore(index: number, first: number, test: (word: W, index: number) => unknown): number {
    for (let i = index - 1; i >= first && i >= 0 && i >= index - REACH; i--) if (test(this.words[i], i)) return i;
    return -1;
  }

  /** The first word from `index` up to `end` that passes a test; or -1. */
  findFrom(index: number, end: number, test: (word: W, index: number) => unknown): number {
    const limit = Math.min(end, index + REACH, this.words.length);
    for (let i = index; i < limit; i++) if (test(this.words[i], i)) return i;
    return -1;
  }

  written({ first, end }: Range): string {
    return detached(this.plain.written(this.words[first].start, this.words[end - 1].end));
  }

  spanOf({ first, end }: Range): Span {
    return this.plain.spanOf(this.words[first].start, this.words[end - 1].end);
  }

  phraseOf(range: Range): Phrase {
    const { start, end } = this.spanOf(range);
    return { text: detached(this.plain.source.slice(start, end)), start, end };
  }
}
