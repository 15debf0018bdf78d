// Cue words: those that the rule files list by what they do in a sentence.

import type { CueName } from './cue-names.js';
import { Endings } from './endings.js';
import { type CueSet, type Direction, NO_CUES } from './word.js';
import { WordTable } from './word-table.js';

export type { CueName };

/** These are only looked for inside names, so their words are no tokens of their own. */
const ENDINGS: readonly CueName[] = [
  'thing',
  'side',
  'holder',
  'determiner',
  'opposed',
  'reaching',
  'testing',
  'narrating',
  'temperature',
  'attribute',
  'wholeName',
  'numbering',
  'document',
  'length',
  'error',
  'accuracy',
  'demand',
  'means',
  'oneOf',
  'joining',
  'prefixing',
  'negatedEnd',
  'levelEnd',
  'counting',
  'notNumber',
];

export class Cues {
  private readonly byWord = new WordTable<CueSet>();
  private readonly byCue = new Map<CueName, string[]>();
  private readonly endings = new Map<CueName, Endings>();
  /** For each character, the length of the longest cue word that it starts. */
  private readonly longest = new Uint8Array(0x10000);

  add(word: string, cue: CueName, direction?: Direction): void {
    this.byCue.set(cue, [...this.wordsOf(cue), word]);
    if (ENDINGS.includes(cue)) return;
    const known = this.byWord.get(word) ?? NO_CUES;
    this.byWord.set(word, { names: new Set([...known.names, cue]), direction: direction ?? known.direction });
    this.longest[word.charCodeAt(0)] = Math.max(this.longestFrom(word), word.length);
  }

  of(word: string): CueSet {
    return this.byWord.get(word) ?? NO_CUES;
  }

  /** The length of the longest cue word that starts as this word does. */
  longestFrom(word: string): number {
    return this.longest[word.charCodeAt(0)];
  }

  wordsOf(cue: CueName): readonly string[] {
    return this.byCue.get(cue) ?? [];
  }

  isListed(word: string, cue: CueName): boolean {
    return this.ends(word, cue) && this.wordsOf(cue).includes(word);
  }

  /** Whether a name ends with a word of a cue, as 测量精度 does with 精度. */
  ends(name: string, cue: CueName): boolean {
    let endings = this.endings.get(cue);
    if (!endings) {
      endings = new Endings(this.wordsOf(cue));
      this.endings.set(cue, endings);
    }
    return endings.match(name);
  }

  /** The word of a cue that ends last in a text, and of those the longest. */
  lastIn(text: string, cue: CueName): string | undefined {
    let found: string | undefined;
    let foundEnd = 0;
    for (const word of this.wordsOf(cue)) {
      if (word.length > text.length) continue;
      const at = text.lastIndexOf(word);
      const end = at + word.length;
      if (at >= 0 && (end > foundEnd || (end === foundEnd && word.length > (found?.length ?? 0))))
        [found, foundEnd] = [word, end];
    }
    return found;
  }
}
