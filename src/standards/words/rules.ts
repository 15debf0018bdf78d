// Rule files, merged and compiled.
import { once } from '../../base/once.js';
import { ROOT, Trie } from '../../lexicon/trie.js';
import { fold, foldUnit } from '../../text/fold.js';
import { Units } from '../quantity/units.js';
import { type RuleFile, type WordList, wordsOf } from '../rule-file.js';
import builtIn from '../rules.json' with { type: 'json' };
import type { Strength } from '../types.js';
import { CheckWords } from './check-words.js';
import { DIRECTION_CUES } from './cue-names.js';
import { Cues } from './cues.js';
import { Endings } from './endings.js';
import { plainSpelling, type Rewrites } from './plain-text.js';
import { type Direction, type Meaning, NO_MEANING, OPPOSITES, type WordKind } from './word.js';
import { WordTable } from './word-table.js';

const SIGN_NAMES: Record<string, string> = { '<': '小于', '>': '大于', '≤': '不大于', '≥': '不小于', '=': '等于' };
const PATTERN_KINDS = ['term', 'standard', 'reference', 'grade'] as const;

export interface Keyword {
  kind: WordKind;
  end: number;
}

function entriesOf<Key extends string>(lists: Partial<Record<Key, WordList>> = {}): [Key, string][] {
  return (Object.keys(lists) as Key[]).flatMap((key) =>
    spellings(lists[key]).map((word): [Key, string] => [key, word]),
  );
}

function spellings(list?: WordList): string[] {
  return wordsOf(list).map(plainSpelling);
}

function alternation(sources: readonly string[]): RegExp {
  return new RegExp(sources.map((source) => `(?:${source})`).join('|'), 'g');
}

export class Rules {
  readonly units: Units;
  readonly cues = new Cues();
  /** The words that users add for the reader of tables, by category. */
  readonly tables = new Map<string, string[]>();
  readonly checks: CheckWords;
  readonly properties: Endings;
  readonly defects: Endings;
  readonly rewrites: Rewrites;
  readonly patterns: { kind: WordKind; pattern: RegExp }[];
  private readonly meanings = new WordTable<Meaning>();
  private readonly listedUnits = new Uint8Array(0x10000);
  private readonly keywordStarts = new Uint8Array(0x10000);
  private readonly keywords = new Trie();
  private readonly keywordKinds = new Map<number, WordKind>();

  constructor(userFiles: readonly RuleFile[] = [], terms: readonly string[] = []) {
    const files: RuleFile[] = [builtIn, ...userFiles];
    const listed = (field: 'terms' | 'defects' | 'properties' | 'measures'): string[] =>
      files.flatMap((file) => spellings(file[field]));
    this.checks = new CheckWords(files);
    this.properties = new Endings(listed('properties'));
    this.defects = new Endings(listed('defects'));
    const keyed = (field: 'units' | 'prefixes' | 'scales'): string[][] =>
      files.flatMap((file) => Object.entries(file[field] ?? {}).map(([key, list]) => [key, ...spellings(list)]));
    const named = [...listed('measures').map((measure) => [measure]), ...keyed('units')];
    this.units = new Units({ spellings: named, prefixes: keyed('prefixes'), scales: keyed('scales') }, this.cues);
    const rewrites = files.toReversed().flatMap((file) => Object.entries(file.rewrites ?? {}));
    this.rewrites = {
      any: alternation(rewrites.map(([source]) => source)),
      each: rewrites.map(([source, replacement]) => ({ pattern: new RegExp(source, 'y'), replacement })),
    };
    this.patterns = PATTERN_KINDS.flatMap((kind) => {
      const sources = files.toReversed().flatMap((file) => file.patterns?.[kind] ?? []);
      return sources.length > 0 ? [{ kind, pattern: alternation(sources) }] : [];
    });
    for (const file of files) this.addCues(file);
    // They are no content, yet `terms` keeps them, and they may start a term: 不燃材料.
    for (const word of this.cues.wordsOf('prefixing')) this.setMeaning(word, {});
    for (const file of files) this.addMeanings(file);
    for (const term of [...listed('terms'), ...terms.map(plainSpelling)]) this.addKeyword(term, 'term');
  }

  /** Whether a character is a listed word by itself. */
  isListedUnit(unit: number): boolean {
    return this.listedUnits[unit] === 1;
  }

  meaningOf(word: string): Meaning {
    return this.meanings.get(word) ?? NO_MEANING;
  }

  /** The longest comparator, modal or user's term at an offset whose end `canEndAt` allows. */
  keywordAt(text: string, start: number, canEndAt: (end: number) => boolean): Keyword | undefined {
    if (this.keywordStarts[foldUnit(text.charCodeAt(start))] === 0) return undefined;
    let found: Keyword | undefined;
    for (let node = ROOT, end = start + 1; end <= text.length; end++) {
      node = this.keywords.child(node, foldUnit(text.charCodeAt(end - 1)));
      if (node === 0) break;
      const kind = this.keywordKinds.get(node);
      if (kind && canEndAt(end)) found = { kind, end };
    }
    return found;
  }

  private setMeaning(word: string, meaning: Meaning): void {
    this.meanings.set(word, meaning);
    if (word.length === 1) this.listedUnits[word.charCodeAt(0)] = 1;
  }

  private addKeyword(word: string, kind: WordKind): void {
    const units = fold(word)
      .split('')
      .map((unit) => unit.charCodeAt(0));
    if (units.length === 0) return;
    this.keywordStarts[units[0]] = 1;
    this.keywordKinds.set(this.keywords.add(units, 0, units.length), kind);
  }

  private addCues({ cues, directions = {}, tables }: RuleFile): void {
    for (const [cue, word] of entriesOf(cues)) this.cues.add(word, cue);
    for (const cue of DIRECTION_CUES) {
      for (const [direction, word] of entriesOf(directions[cue])) this.cues.add(word, cue, direction);
    }
    for (const [name, word] of entriesOf(tables)) this.tables.set(name, [...(this.tables.get(name) ?? []), word]);
  }

  private addMeanings(file: RuleFile): void {
    for (const word of spellings(file.emptyWords)) this.setMeaning(word, { ...this.meaningOf(word), isEmpty: true });
    // A modal such as 应 or 允许 is often part of another word, so only the models can tell where it stands alone.
    for (const [strength, word] of entriesOf<Strength>(file.modals)) this.setMeaning(word, { strength });
    for (const [strength, word] of entriesOf<Strength>(file.prohibitions)) {
      this.setMeaning(word, { strength, isNegative: true });
      this.addKeyword(word, 'modal');
    }
    for (const word of spellings(file.loneWords)) this.setMeaning(word, { ...this.meaningOf(word), isLone: true });
    for (const [direction, word] of entriesOf<Direction>(file.comparators)) {
      this.setMeaning(word, { direction, normal: SIGN_NAMES[word] ?? word });
      this.addKeyword(word, 'comparator');
      for (const negation of word.length > 1 ? this.cues.wordsOf('joining') : []) {
        const { strength } = this.meaningOf(negation);
        const meaning = { direction: OPPOSITES[direction], strength, isNegative: true, normal: `不${word}` };
        this.setMeaning(negation + word, meaning);
        this.addKeyword(negation + word, 'comparator');
      }
    }
  }
}

export const builtInRules = /* @__PURE__ */ once(() => new Rules());
