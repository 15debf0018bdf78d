// Writes labelled text from patterns. Real text repeats a few famous names, which a model simply memorises; made-up ones
// teach it what a name looks like and where it stands. data/entities/README.md explains the patterns.
import { Random } from '../../../src/base/random.js';
import type { LabelledText } from '../../../src/corpus/labelled-text.js';
import { fold } from '../../../src/text/fold.js';
import { readJiebaWords, readWordList } from '../sources.js';
import {
  type NameList,
  readDivisions,
  readListedCompanies,
  readOwnFiles,
  readOwnLists,
  shortNameOf,
  TYPES,
} from './lists.js';

const CHOICE = /<([^<>]*)>/;
const COUNTRY_INITIALS = '中中中美美美日日俄俄英法德意韩朝越泰柬缅印印巴巴以伊阿土埃叙黎约乌波罗哈蒙菲澳加墨古欧';
const SLOT = /\{(\w+)\}/;

/** Lists that come from the corpora, or are counted out. */
function readOpenLists(corpora: string): Record<string, NameList> {
  const wordsOf = (list: string): string[] => readWordList(corpora, list).map(([word]) => fold(word));
  const range = (from: number, count: number): string[] => Array.from({ length: count }, (_, i) => `${from + i}`);
  const jieba = readJiebaWords();
  const common = new Set(jieba.flatMap(({ word, frequency = 0 }) => (frequency > 30 ? word : [])));
  const divisions = readDivisions(corpora).filter(({ word }) => !/开发区|园区|农场|林场|管理|委员会/.test(word));
  const level = (name: string): string[] => divisions.flatMap(({ word, tag }) => (tag === name ? word : []));
  const place = (names: string[]): NameList => ({ type: 'place', names });
  const part = (names: string[]): NameList => ({ type: 'parts', names });
  const surnames = readWordList(corpora, 'surnames');
  return {
    initial: place([...COUNTRY_INITIALS]),
    province: place(level('province')),
    prefecture: place(level('prefecture')),
    county: place(level('county')),
    township: place(level('town')),
    shortprovince: place(level('province').map(shortNameOf)),
    shortprefecture: place(level('prefecture').map(shortNameOf)),
    shortcounty: place(level('county').map(shortNameOf)),
    stem: part(
      level('town')
        .map(shortNameOf)
        .filter((name) => name.length < 4),
    ),
    listed: { type: 'organization', names: readListedCompanies(corpora).filter((name) => name.length > 2) },
    tradename: part(wordsOf('company-short-names').filter((name) => name.length < 4 && !common.has(name))),
    brandname: part(wordsOf('company-short-names').filter((name) => name.length === 4)),
    surname: {
      type: 'person',
      names: surnames.flatMap(([name, count]) => Array(Math.ceil(Number(count) ** 0.75)).fill(name)),
    },
    oldgiven: part(wordsOf('person-names-historical').flatMap((name) => (/^..[^氏]$/.test(name) ? name.slice(1) : []))),
    japanese: { type: 'person', names: wordsOf('person-names-japanese').filter((name) => /^.{3,4}[^藩]$/.test(name)) },
    transliterated: part(jieba.flatMap(({ word, tag }) => (tag === 'nrt' && /^.{3,5}$/.test(word) ? word : []))),
    year: part(range(1955, 70)),
    month: part(range(1, 12)),
    n: part([...range(1, 9), ...range(1, 30)]),
  };
}

export class Writer {
  private readonly random = new Random(1);
  private readonly lists: Map<string, NameList>;

  constructor(corpora: string) {
    this.lists = new Map([...readOwnLists(), ...Object.entries(readOpenLists(corpora))]);
  }

  /** Each pattern of data/entities/patterns, filled in so many times. */
  writeAll(times: number): LabelledText[] {
    const patterns = readOwnFiles('patterns').flatMap(([, lines]) => lines);
    return Array.from({ length: times }, () => patterns.map((pattern) => this.write(pattern))).flat();
  }

  /** The text with other names in place of its own, or nothing if it has none to replace. */
  rename({ text, entities }: LabelledText): LabelledText | undefined {
    const result: LabelledText = { text: '', entities: [] };
    let copied = 0;
    for (const { start, end, type } of entities.toSorted((a, b) => a.start - b.start)) {
      result.text += text.slice(copied, start);
      if (end - start > 1 && this.random.next() < 0.7) this.fill(`{any${type}}`, result);
      else this.add(text.slice(start, end), type, result);
      copied = end;
    }
    result.text += text.slice(copied);
    return result.text === text ? undefined : result;
  }

  write(pattern: string): LabelledText {
    const result: LabelledText = { text: '', entities: [] };
    this.fill(pattern, result);
    return result;
  }

  private fill(pattern: string, result: LabelledText): void {
    let chosen = pattern;
    while (CHOICE.test(chosen)) chosen = chosen.replace(CHOICE, (_, choices) => this.pick(choices.split('|')));
    for (const [index, piece] of chosen.split(SLOT).entries()) {
      const list = index % 2 === 1 ? this.lists.get(piece) : undefined;
      if (index % 2 === 0) result.text += piece;
      else if (!list) throw new Error(`no list is called ${piece}`);
      else if (TYPES.includes(list.type)) this.add(this.write(this.pick(list.names)).text, list.type, result);
      else this.fill(this.pick(list.names), result);
    }
  }

  private add(name: string, type: string, result: LabelledText): void {
    result.entities.push({ start: result.text.length, end: result.text.length + name.length, type });
    result.text += name;
  }

  private pick(items: readonly string[]): string {
    return items[Math.floor(this.random.next() * items.length)];
  }
}
