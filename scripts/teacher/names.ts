// Puts other names into labelled sentences. Real text repeats a few famous names, which a model simply memorises;
// unfamiliar ones in the same places teach it where a name ends.
import { Random } from '../../src/base/random.js';
import type { WordEntry } from '../../src/lexicon/dictionary.js';
import { fold } from '../../src/text/fold.js';
import { Writer } from '../models/entities/writer.js';
import { readJiebaWords, readWordList } from '../models/sources.js';

const split = (words: string): string[] => words.split(' ');
const ROADS = split('路 路 路 路 街 街 大道 大街 东路 西路 南路 北路 中路 巷 胡同');
const BUILDINGS = split('大厦 大楼 广场 花园 小区 公寓 中心 酒店 商城 家园 新村 公园 工业园 小学 中学 医院 市场');
const TRADES = split(
  '科技 装饰 实业 教育 电子 电器 国际 物流 药业 服饰 食品 通讯 网络 地产 文化 建材 传媒 投资 家具 五金 机械 商贸 汽车 通信 化工 ' +
    '家居 体育 金融 机电 数码 珠宝 医药 基金 旅游 陶瓷 设计 置业 软件 证券 物业 纺织 电气 生物 光电 控股 能源 信息 电力 制药 环保 ' +
    '建设 影视 包装 医疗 贸易 工程 咨询 广告 餐饮 农业 建筑 材料 设备 技术 管理 发展',
);
const LEGAL_FORMS = ['有限公司', '有限公司', '股份 有限公司', '有限 责任 公司', '公司', '集团', '', ''].map(split);
/** Names that are no surname and given name, in the patterns of data/entities/README.md. */
const OTHER_NAMES = [
  '<{foreigngiven}|{transliterated}>·<|||{foreigngiven}·><{foreignfamily}|{transliterated}|{transliterated}>',
  '<{uyghur}<||{uyghur}><|·{uyghur}|·{uyghur}>|{tibetan}{tibetan}|{mongolian}{mongolian}>',
  '<<小|老|老>{surname}|<小|阿>{given}>',
];
/** What ends the name of a landmark. Many make a word with the localiser after them, as 山 does in 青城山下. */
const LANDMARKS = '山山山河江湖湖岛潭峰谷湾岭洞桥寺城村镇市路街';
const LOCALISER = /^[上下里内中外边前后旁畔]$/;
const PRONOUN = /^[他她]$/;
const DIVISION = /^(\p{Script=Han}{2,4})(?:省|市|区|县|镇|乡|街道)$/u;

/** The provinces, prefectures, counties and towns that end in a plain suffix, by level. */
function readDivisions(corpora: string): Record<string, string[]> {
  const levels: Record<string, string[]> = { province: [], prefecture: [], county: [], town: [] };
  for (const [name, level] of readWordList(corpora, 'admin-divisions')) {
    if (DIVISION.test(name) && !/族|自治|街道|[开发园地]区/.test(name)) levels[level].push(name);
  }
  return levels;
}

const stemOf = (division: string): string => division.slice(0, -1);

/** Places down to counties, with and without their suffixes. */
export function readPlaces(corpora: string): WordEntry[] {
  const { province, prefecture, county } = readDivisions(corpora);
  return [...province, ...prefecture, ...county].flatMap((word) => [
    { word, tag: 'whole' },
    { word: stemOf(word), tag: 'stem' },
  ]);
}

/** The characters that these words use often, and that owe a good share of their uses in `all` to them. */
function commonCharacters(words: string[], all: WordEntry[]): string {
  const countsIn = (text: string): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const character of text) counts.set(character, (counts.get(character) ?? 0) + 1);
    return counts;
  };
  const everywhere = countsIn(all.map(({ word }) => word).join(''));
  return [...countsIn(words.join(''))]
    .flatMap(([character, count]) =>
      count > 15 && count > 0.08 * (everywhere.get(character) as number) ? character : [],
    )
    .join('');
}

export class NameSwapper {
  private readonly random = new Random(1);
  private readonly writer: Writer;
  private readonly divisions: Record<string, string[]>;
  private readonly surnames: string[];
  private readonly givenNames: string[];
  private readonly wordlikeNames: string[];
  private readonly givenEnds: Set<string>;
  private readonly japaneseNames: string[];
  private readonly foreignNames: string[];
  private readonly foreignName: RegExp;
  private readonly tradeNames: string[];
  private readonly places: Set<string>;
  private readonly companies: Set<string>;
  private readonly commonWords: Set<string>;
  private readonly isSurname: Set<string>;

  constructor(corpora: string) {
    const wordsOf = (list: string): string[] => readWordList(corpora, list).map(([word]) => fold(word));
    const jieba = readJiebaWords();
    // jieba tags many ordinary pairs as names, such as 文明.
    this.commonWords = new Set(
      jieba.filter(({ word, tag }) => tag !== 'nr' || word.length === 2).map(({ word }) => word),
    );
    this.writer = new Writer(corpora);
    this.divisions = readDivisions(corpora);
    this.places = new Set(readPlaces(corpora).flatMap(({ word }) => (word.length > 2 ? word : [])));
    this.companies = new Set(wordsOf('listed-companies-mainland').filter((word) => word.length === 4));
    this.surnames = readWordList(corpora, 'surnames').flatMap(([name, count]) =>
      Array(Math.ceil((+count) ** 0.7)).fill(name),
    );
    this.isSurname = new Set(readWordList(corpora, 'surnames').flatMap(([name, count]) => (+count > 150 ? name : [])));
    const tagged = (wanted: string): string[] => jieba.filter(({ tag }) => tag === wanted).map(({ word }) => word);
    const givenIn = (names: string[]): string[] =>
      names
        .filter((name) => name.length === 3 && this.isPerson(name) && !name.endsWith('氏'))
        .map((name) => name.slice(1));
    const modern = givenIn(tagged('nr'));
    this.givenNames = [...givenIn(wordsOf('person-names-historical')), ...modern];
    this.givenEnds = new Set(commonCharacters(modern, jieba));
    this.wordlikeNames = this.givenNames.filter((name) => this.commonWords.has(name));
    this.japaneseNames = wordsOf('person-names-japanese').filter((name) => /^\p{Script=Han}{4,5}$/u.test(name));
    const transliterated = tagged('nrt');
    const sounds = commonCharacters(transliterated, jieba);
    this.foreignName = new RegExp(`^[${sounds}]{3,}(?=.?$)`);
    this.foreignNames = transliterated.filter((name) => [...name].every((sound) => sounds.includes(sound)));
    this.tradeNames = wordsOf('company-short-names').filter((name) => name.length < 4 && !this.hasWord(name));
  }

  /** The sentence with a new name in each place that holds one, or nothing if it has no such place. */
  swap(words: string[]): string[] | undefined {
    let hasName = false;
    const swapped = words.flatMap((word, i) => {
      const name = this.nameFor(word, words[i - 1] ?? ',', words[i + 1] ?? ',');
      hasName ||= name !== undefined;
      return name ?? word;
    });
    return hasName ? swapped : undefined;
  }

  /** So many of each, to stand alone as sentences. */
  addressesAndCompanies(count: number): string[][] {
    return Array.from({ length: count }, () => [this.address(), this.company()]).flat();
  }

  /** A run of levels, from as high as a province to as low as a building. */
  private address(): string[] {
    const { province, prefecture, county, town } = this.divisions;
    const isShort = this.chance(0.3);
    const upper = [province, prefecture, county]
      .map((level) => this.pick(level))
      .map((name) => (isShort ? stemOf(name) : name));
    const lower = this.chance(0.25)
      ? [this.pick(town), `${this.stem()}村`]
      : [
          ...(this.chance(0.2) ? [this.pick(town)] : []),
          this.stem() + this.pick(ROADS),
          ...(this.chance(0.15) ? [this.stem() + this.pick(ROADS)] : []),
          ...(this.chance(0.4) ? [String(1 + this.below(300)), '号'] : []),
          ...(this.chance(0.6) ? [this.pick(this.tradeNames), this.pick(BUILDINGS)] : []),
        ];
    return [...upper.slice(this.below(4)), ...lower];
  }

  private company(): string[] {
    const city = this.pick(this.divisions[this.chance(0.3) ? 'province' : 'prefecture']);
    const trades = Array.from({ length: 1 + this.below(2) }, () => this.pick(TRADES));
    const place = this.chance(0.35) ? [] : [this.chance(0.75) ? stemOf(city) : city];
    return [...place, this.pick(this.tradeNames), ...trades, ...this.pick(LEGAL_FORMS)].filter(Boolean);
  }

  private stem(): string {
    const { county, town } = this.divisions;
    return this.chance(0.6) ? stemOf(this.pick(this.chance(0.7) ? town : county)) : this.pick(this.tradeNames);
  }

  private person(): string {
    if (this.chance(0.08)) return this.pick(this.japaneseNames);
    if (this.chance(0.15)) return this.writer.write(this.pick(OTHER_NAMES)).text;
    const surname = this.chance(0.03) ? this.writer.write('{doublesurname}').text : this.pick(this.surnames);
    // A given name is often an ordinary word too, as in 王建设.
    if (this.chance(0.15)) return surname + this.pick(this.wordlikeNames);
    const first = this.chance(0.2) ? '' : this.pick(this.givenNames)[0];
    return surname + first + this.pick(this.givenNames)[1];
  }

  /** The start of one transliteration and the end of another. */
  private foreigner(): string {
    return (
      this.pick(this.foreignNames).slice(0, 1 + this.below(3)) + this.pick(this.foreignNames).slice(-2 - this.below(2))
    );
  }

  private nameFor(word: string, before: string, after: string): string[] | undefined {
    const opensPhrase = /^[\p{P}在于从到与和由对向]$/u.test(before);
    if (this.foreignName.test(word)) return [word.replace(this.foreignName, this.foreigner())];
    // A pronoun stands in more kinds of sentence than real text has names in.
    if (this.isPerson(word) || PRONOUN.test(word)) return [this.person()];
    if (this.companies.has(word) || (word === '公司' && opensPhrase)) return this.company();
    if (this.places.has(word) && opensPhrase && !this.places.has(after)) return this.address();
    if (word.length > 2 && LANDMARKS.includes(word.slice(-1)) && !this.commonWords.has(word))
      return [this.stem() + word.slice(-1)];
    if (/^[在于从到]$/.test(before) && LOCALISER.test(after) && this.chance(0.3))
      return [this.stem() + this.pick([...LANDMARKS])];
    return undefined;
  }

  private isPerson(word: string): boolean {
    return (
      (word.length === 3 || (word.length === 2 && this.givenEnds.has(word[1]))) &&
      this.isSurname.has(word[0]) &&
      !this.commonWords.has(word) &&
      !/[某省市区县镇乡村路街]$/.test(word)
    );
  }

  private hasWord(name: string): boolean {
    return name.length === 3 && (this.commonWords.has(name.slice(0, 2)) || this.commonWords.has(name.slice(1)));
  }

  private below(limit: number): number {
    return Math.floor(this.random.next() * limit);
  }

  private chance(probability: number): boolean {
    return this.random.next() < probability;
  }

  private pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}
