// A draft while it is being made: the words so far, and the place that has been reached.
import { Char, classOf } from '../../text/characters.js';
import type { CueName } from './cues.js';
import type { GeneralWords } from './general.js';
import type { PlainText } from './plain-text.js';
import type { Rules } from './rules.js';
import { NO_CUES, NO_MEANING, type Word, type WordKind, wordAt } from './word.js';

/** Where a sticky pattern's match at an offset ends, or 0. */
export function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

export function isDigit(unit: number): boolean {
  return unit >= 0x30 && unit <= 0x39;
}

function isAlphanumeric(unit: number): boolean {
  return isDigit(unit) || classOf(unit) === Char.Letter;
}

export class Drafting {
  readonly words: Word[] = [];
  readonly text: string;
  at = 0;
  /** The general word that `at` is in. */
  current = 0;
  /** The next match of each of the rules' patterns. */
  readonly matches: { start: number; end: number }[];

  constructor(
    readonly plain: PlainText,
    readonly general: GeneralWords,
    readonly rules: Rules,
  ) {
    this.text = plain.text;
    this.matches = rules.patterns.map(() => ({ start: -1, end: 0 }));
  }

  back(distance: number): Word {
    return wordAt(this.words, this.words.length - distance);
  }

  textOf({ start, end }: Word): string {
    return this.text.slice(start, end);
  }

  is(word: string, cue: CueName): boolean {
    return this.rules.cues.of(word).names.has(cue);
  }

  add(kind: WordKind, end: number): true {
    const { at: start } = this;
    const tag = kind === 'word' ? this.general.tags[this.current] : kind;
    this.words.push({
      text: '',
      kind,
      start,
      end,
      tag,
      headStart: start,
      meaning: NO_MEANING,
      cues: NO_CUES,
    });
    this.at = end;
    return true;
  }

  isGeneralEnd(offset: number): boolean {
    let index = Math.max(this.current - 1, 0);
    while (this.general.ends[index] < offset) index++;
    return offset === 0 || this.general.ends[index] === offset;
  }

  readonly isOutsideAtom = (end: number): boolean =>
    end === this.text.length ||
    !isAlphanumeric(this.text.charCodeAt(end - 1)) ||
    !isAlphanumeric(this.text.charCodeAt(end));
}
