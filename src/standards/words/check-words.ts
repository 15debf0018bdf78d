// The words by which measurements are read and checked: the `checks` of rule files. Case and spaces do not count.
import { type RuleFile, wordsOf } from '../rule-file.js';
import type { CheckCue } from './cue-names.js';

/** Where in a text a word counts. `%` stands for the words. */
const PLACES = { whole: '^%$', start: '^%(?![a-z])', end: '%$', anywhere: '%' };

/** An English word is not found inside a longer one. */
function sourceOf(word: string, isLoose: boolean): string {
  const letters = Array.from(word, (letter) => letter.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')).join(' ?');
  return isLoose && /^[a-z]+$/.test(word) ? `(?<![a-z])${letters}s?(?![a-z])` : letters;
}

export class CheckWords {
  private readonly lists = new Map<CheckCue, string[]>();
  private readonly patterns = new Map<string, RegExp>();

  constructor(private readonly files: readonly RuleFile[]) {}

  /** The longest come first. */
  list(cue: CheckCue): readonly string[] {
    let list = this.lists.get(cue);
    if (!list) {
      const words = this.files.flatMap(({ checks }) => wordsOf(checks?.[cue]));
      list = words.map((word) => word.normalize('NFKC').toLowerCase().replace(/\s/g, ''));
      this.lists.set(
        cue,
        list.sort((a, b) => b.length - a.length),
      );
    }
    return list;
  }

  /** Any of the words, as part of a regular expression. */
  source(cue: CheckCue, isLoose = false): string {
    return `(?:${this.list(cue)
      .map((word) => sourceOf(word, isLoose))
      .join('|')})`;
  }

  has(text: string, cue: CheckCue, place: keyof typeof PLACES = 'whole'): boolean {
    return text.search(this.pattern(cue, place)) >= 0;
  }

  without(text: string, cue: CheckCue, place: keyof typeof PLACES = 'anywhere'): string {
    return text.replace(this.pattern(cue, place), '');
  }

  private pattern(cue: CheckCue, place: keyof typeof PLACES): RegExp {
    const key = `${cue} ${place}`;
    let pattern = this.patterns.get(key);
    if (!pattern) {
      pattern = new RegExp(
        PLACES[place].replace('%', () => this.source(cue, place === 'anywhere')),
        'gi',
      );
      this.patterns.set(key, pattern);
    }
    return pattern;
  }
}
