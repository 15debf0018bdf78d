// The names under which a requirement is looked up, and the words that a row has to say for it to govern.

import { sidesOf } from '../../standards/check/demand.js';
import type { QuantityReader } from '../../standards/quantity/reader.js';
import type { CheckWords } from '../../standards/words/check-words.js';
import { bracketsIn, plain, stemOf, withoutBrackets, withoutSymbol } from './names.js';
import { keyOf, type Phrase, phrasesOf } from './phrases.js';
import type { Requirement } from './requirements.js';

export interface Qualifier extends Phrase {
  /**
   * `key` and `name` must be said: a table's key, and words that are part of the quantity's name. `subject` is taken as
   * meant if no rival lacks it and the row says nothing else. `setting` is a key of the whole table, such as 日均值.
   */
  kind: 'key' | 'name' | 'subject' | 'setting';
}

export interface Entry {
  requirement: Requirement;
  /** What a row's property has to end with. */
  name: string;
  /** The thing that it is about, unless `name` says that. */
  thing?: Phrase;
  qualifiers: Qualifier[];
  /** The headings that it stands under, which a row may say and need not. */
  headings: Phrase[];
  /** All the words that a row may use without meaning something else. The first is its own name. */
  wording: string[];
  /** It forbids a defect only when that is marked or serious, and `name` leaves the degree out. */
  isByDegree?: boolean;
}

const AMOUNT = /(?:限值|限量|浓度|含量|使用量|残留量)$/;
const AVERAGE = /平均值?/;
const MOST_KINDS = 20;

/** A heading such as 理化指标 is taken for an object, but names no thing. */
const isNoThing = (text: string, words: CheckWords): boolean => words.has(text, 'heading', 'end');

/** How often each form occurs among the keys of a table's limits, and how many limits it has. */
export interface TableKeys {
  counts: Map<string, number>;
  limits: number;
  /** Its caption and its section, which say what it is about. */
  about: string;
}

function namesOf(written: string): string[] {
  const name = plain(written);
  const stem = stemOf(name);
  const symbols = bracketsIn(name).filter((inner) => /^[a-z][a-z\d-]+$/.test(inner));
  const listed = stem.includes('、') ? stem.split('、') : [];
  return [...new Set([stem, withoutSymbol(stem), ...symbols, ...listed])].filter(Boolean);
}

/** 通行净宽 for the property 户门通行净宽 of 新建住宅户门. */
function withoutThing(name: string, things: readonly string[]): string {
  for (let length = name.length - 2; length > 0; length--) {
    if (things.some((thing) => thing.endsWith(name.slice(0, length)))) return name.slice(length);
  }
  return name;
}

function qualifiersOf({ subject, record, stated }: Requirement, names: string[], table?: TableKeys): Qualifier[] {
  const property = 'property' in stated ? stated.property : '';
  const own = bracketsIn(plain(property)).filter((inner) => /^(?!以.+计$)\p{sc=Han}/u.test(inner));
  const asides = own.map((inner): Qualifier => ({ ...keyOf(inner), kind: 'subject' }));
  // A rate and a sampling plan are in fields of their own.
  const texts = subject.filter((text) => !(stated.plan && /^限量[mM]/.test(text)));
  const isRate = ({ text }: Phrase): boolean => /^每/.test(text) && 'per' in stated;
  const phrases = texts.flatMap((text): Qualifier[] => {
    if (record.kind === 'row') {
      const key = keyOf(text);
      return [{ ...key, kind: table?.counts.get(key.forms[0]) === table?.limits ? 'setting' : 'key' }];
    }
    const prose = 'per' in stated && !text.startsWith('每') ? text.replace(`每${stated.per}`, '') : text;
    return phrasesOf(prose).map((phrase) => {
      if (!names.some((name) => phrase.forms[0].includes(name))) return { ...phrase, kind: 'subject' };
      return { ...phrase, forms: [...phrase.forms, ...phrase.forms.map(stemOf).filter(Boolean)], kind: 'name' };
    });
  });
  return [...asides, ...phrases.filter((phrase) => !isRate(phrase) && phrase.forms.length > 0)];
}

function wordingOf({ stated, record, demand, subject }: Requirement): string[] {
  const { object = '', objects = [], when } = stated;
  const own = 'name' in stated ? [stated.name] : [stated.property, ...(('alsoFor' in stated && stated.alsoFor) || [])];
  // The worst of several readings may be held against a limit on that side.
  const [side, other] = demand ? sidesOf(demand) : [];
  const extremes = other || AVERAGE.test(own[0]) ? [] : side === 'low' ? ['最小值', '最低值'] : ['最大值', '最高值'];
  const rate = demand?.per ? `每${demand.per}面积内` : '';
  // The name of a condition, such as 临空高度, is no name for what is limited.
  const cases = when.flatMap(({ text, kind }) => (kind === 'heading' || !(kind || /\d/.test(text)) ? text : []));
  const around = [record.section ?? '', record.table ?? '', ...subject, ...cases];
  return [...own, object, ...objects, ...around, rate, ...extremes].map(plain).filter(Boolean);
}

/** The objects' own names, and the headings before them: 卧室, and 套内空间, in 套内空间的卧室. */
function thingsOf({ stated, record }: Requirement, reader: QuantityReader): { things: string[]; headings: string[] } {
  const chain = stated.object?.split(/的(?![^(（]*[)）])/) ?? [];
  const own = chain.at(-1) ?? '';
  const isDefect = 'name' in stated;
  const isHeading = isDefect
    ? record.kind === 'row' && stated.name !== '检出'
    : !record.text.includes(own) && !reader.isQuantityName(stated.property) && !hasReviewedObject(stated);
  if (own === '' || isNoThing(own, reader.checkWords) || isHeading) return { things: [], headings: chain };
  return { things: stated.objects ?? [own], headings: chain.slice(0, -1) };
}

const hasReviewedObject = ({ review }: Requirement['stated']): boolean =>
  review?.was?.object !== undefined || review?.status === 'added';

type Naming = Pick<Entry, 'name' | 'thing' | 'isByDegree'> & { qualifier?: Qualifier };

function defectNamings(written: string, thing: Phrase | undefined, words: CheckWords): Naming[] {
  const whole = stemOf(plain(written));
  const [, place, own] = /^(.{2,}?)(?:有|存在|出现)(.{2,})$/.exec(whole) ?? [];
  // 中空腔有异物 is 异物, of 中空腔.
  const namings = [{ name: whole, thing }, ...(own ? [{ name: own, thing: keyOf(place) }] : [])];
  const ungraded = namings.flatMap((one) =>
    words.has(one.name, 'degree', 'anywhere')
      ? { ...one, name: words.without(one.name, 'degree'), isByDegree: true }
      : [],
  );
  // A defect that has a size is there.
  const sizes = ['', ...words.list('size')];
  return [...namings, ...ungraded].flatMap((one) => sizes.map((size) => ({ ...one, name: one.name + size })));
}

function quantityNamings(names: readonly string[], thing: Phrase | undefined): Naming[] {
  const namings = names.map((name) => ({ name: withoutThing(name, thing?.forms ?? []), thing }));
  // A row that says only 厚度 may be the 厚度平均值.
  const qualifier: Qualifier = { ...keyOf('平均'), kind: 'key' };
  const single = namings.flatMap(({ name }) =>
    AVERAGE.test(name) ? { name: name.replace(AVERAGE, ''), thing, qualifier } : [],
  );
  return [...namings, ...single];
}

/** A table about a thing has its kinds as keys. A clause on that thing that names none of them holds for them all. */
function kindsOf(things: readonly string[], wording: readonly string[], tables: readonly TableKeys[]): string[] {
  return tables.flatMap(({ counts, limits, about }) => {
    const kinds = [...counts].flatMap(([key, count]) => (count < limits ? key : []));
    const isNamed = kinds.some((kind) => wording.some((text) => text.includes(kind)));
    return !isNamed && kinds.length <= MOST_KINDS && things.some((thing) => about.includes(thing)) ? kinds : [];
  });
}

/** `table` is the one that the requirement is in. `nearby` are those of its section, if it is in none. */
export function entriesOf(
  requirement: Requirement,
  reader: QuantityReader,
  table: TableKeys | undefined,
  nearby: readonly TableKeys[],
): Entry[] {
  const { stated, record } = requirement;
  const { things, headings } = thingsOf(requirement, reader);
  const forms = things.flatMap((one) => keyOf(one).forms);
  const thing = forms.length > 0 ? { text: things.join('、'), forms } : undefined;
  // In 颗粒物的排放限值 and 烷基汞不得检出 it is the object that is measured.
  const ofThings = things.flatMap(namesOf).map((name) => ({ name }));
  let namings: Naming[];
  if ('name' in stated)
    namings = stated.name === '检出' ? ofThings : defectNamings(stated.name, thing, reader.checkWords);
  else {
    const { property } = stated;
    const names = [...(('alsoFor' in stated && stated.alsoFor) || []), property].flatMap(namesOf);
    const isAmount = names.length === 0 || (AMOUNT.test(withoutBrackets(property)) && record.table?.includes(property));
    namings = [...quantityNamings(names, thing), ...(isAmount ? ofThings : [])];
  }
  const qualifiers = qualifiersOf(
    requirement,
    namings.map(({ name }) => name),
    table,
  );
  const wording = wordingOf(requirement);
  wording.push(...kindsOf(forms, wording, nearby));
  const titles = stated.when.flatMap(({ text, kind }) => (kind === 'heading' ? text : []));
  const above = [...titles, ...headings].filter((heading) => !isNoThing(heading, reader.checkWords)).map(keyOf);
  return namings.map(({ qualifier, ...naming }) => ({
    ...naming,
    ...{ requirement, wording, headings: above },
    qualifiers: qualifier ? [...qualifiers, qualifier] : qualifiers,
  }));
}
