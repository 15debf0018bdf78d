// The values in a cell. It may hold several, each with a case of its own: 本色：150 漂白：220, or 5（8）.
import type { Value } from '../../../standards/quantity/reader.js';
import type { Doubt } from '../../../standards/types.js';
import { raise } from '../../characters.js';
import { closeUp, isSelector, kindOf, SUMMED_TOLERANCE } from '../cell-text.js';
import type { Cues } from '../cues.js';
import { unitOf } from './units.js';

export interface CellValue extends Omit<Value, 'span'> {
  per?: string;
}

/** One entry of a cell. */
export interface Entry {
  /** Its numbers with their signs and units, as they are shown. */
  text: string;
  /** None if it is a formula or words. */
  values: CellValue[];
  /** It has numbers that are in no value. */
  hasOthers: boolean;
  /** Its second value is the deviations of its first. */
  isUneven?: boolean;
  /** The words before it, and in brackets after it. */
  prefix?: string;
  suffix?: string;
  /** Set where the cell has a second value in brackets, which a note explains. */
  place?: 'outside' | 'inside';
}

const NUMBER = '\\d+(?:\\.\\d+)?';
export const DEVIATIONS = new RegExp(
  `^([+-] ?${NUMBER}|0) ?(?:[cmμ]?m|%)?[\\s,，/、]*([+-] ?${NUMBER}|(?<=\\D)0) ?([cmμ]?m|%|°)?$`,
);
const DASHED_RANGE = new RegExp(`^(${NUMBER}) ?(?:--|[—–－-]{1,2}) ?(${NUMBER})(?![\\d.]*[A-Za-z]$)`);
const WITH_RATE = new RegExp(`^(\\D{0,5}${NUMBER}(?: \\d{3})?(?: ?[~～] ?${NUMBER})?) ?([^\\d\\s~～×.].*[/每].+)$`);
const PREFIXED =
  /^(.*?[\p{sc=Han})）A-Za-z])(?: ?[：:] ?| ?(的) ?(?!\p{sc=Han})| (?=[\d±])|(?<=\p{sc=Han}|^[A-Z]{2,5}) ?(?=[≤≥<>＜＞]))(\D{0,5}\d.*)$/su;
/** What stands before a number and is a part of a sentence, or of the value itself. */
const NO_NAME = /[，,。]|[于过]|[(（][^)）]*$|(?:且|或|\d ?\p{L}{1,4}(?<![内时后]))$/u;
/** Before a colon, even a quantity or a bound is a name: ＞M5：≥0.2. */
const LABELLED = /^(?![≤≥<>]?[\d. ]+[：:])([^：:，,。]*\d[^：:，,。]*?) ?[：:] ?()([≤≥<>＜＞±]? ?\d[^：:]*)$/;
const SUFFIXED = /^(.*\d[^(（]*?)(?<!\/|dB) ?[(（]([^()（）]+)[)）]$/;
/** The 8 of 5（8）, and the 湖、库0.01 of 0.02（湖、库0.01）. */
const SECOND_VALUE = /^([\p{sc=Han}、]{1,10} ?(?=\d)|[\p{sc=Han}、]{2,20} ?(?=[≤≥]))?([≤≥<>]?[\d.~～]+)$/u;
/** Where the next entry in a line starts: at a name and a colon, a name after a comma, or a number after brackets. */
const NEXT_ENTRY =
  /(?<=[\d%]|\d ?[^\s：:]{1,12}) (?![a-z]{1,3}[：:])(?=[^\s\d：:]{1,10}[：:])|(?<=[\d%℃]|\d ?[A-Za-z/²³]{1,10}|\d ?[级次])[，,、 ] ?(?![且或不])(?=\p{sc=Han}{2,10}(?: ?[≤≥<>＜＞]| ?\d[\d.]*%| \d))|(?<=\d[^(（]*[(（][^)）]*[)）])[，,]? ?(?=\d)|(?<=[\d%℃]|\d ?[A-Za-z]{1,3})[，,](?=(?![且或不])\p{sc=Han}+$)|[，,] ?(?=[A-Z]{2,5} ?[≤≥<>＜＞])|(?<=[\d%℃])、(?=\d+[%℃~～])/u;
/** A bound that only says what a later number is for, so the line is a sentence: 宽度≤1 mm的划伤允许2条. */
const QUALIFIES = /[≤≥<>＜＞] ?[\d.]+ ?(?:[A-Za-z%℃]*[²³]?的\p{sc=Han}|[^，,(（]*(?<!小)时[，,]).*\d/u;
/** A letter on or beside a number makes it a formula: L/500, 0.5D, 5.5-0.5L. */
const FORMULA =
  /^[^且，,]*(?:[\dδΔ]\p{L}?\d?\/\d{3,}|[A-Za-zα-ω]\d?\/\d|\d ?[×x*] ?\d(?!0 ?[\^⁻⁰¹²³⁴-⁹-])|\d\/[\d.]+\/|\d ?[×*] ?[A-Za-z]|[A-Za-z]\^\d\.\d)/u;
/** Names with their values, and no sign or colon between: 塑料管0.002，其他管0.003. */
const NAMED_VALUE =
  /^(\p{sc=Han}{2,12})(?<![于过为到至按每约取用查共大小高低少多]) ?([\d.]+(?:[~～][\d.]+)? ?[%A-Za-z]{0,3})$/u;
/** The g/100 of 2 g/100 mL is no formula. */
const PER_AMOUNT = /\/ ?\d+ ?(?:k?g|m[Llm]|kJ|kcal|km|cm|m|h)(?![A-Za-z])/;
/** 80（g/L）. A lone capital or a Chinese word there is more often a case. */
const BRACKETED_UNIT = /(?<=\d) ?[(（](?![A-Z][)）])([^()（）\p{sc=Han}]+)[)）]$/u;
/** The 额定电压 of 1.5倍额定电压, and the 桩径 of 1/2桩径. */
const BASE = /(?:\d ?[%倍]|\/\d+)的?(\p{sc=Han}{2,10})$/u;
/** A base that is a symbol: ±1%D, 0.5%F.S., ±0.05L％. */
const SYMBOL_BASE = /^(\D*[\d.]+) ?(?:([%‰]) ?[×·]?([A-Za-zδ][A-Za-z.₀-₉\d]{0,4})|([A-Za-z])([%‰]))$/;
/** A fraction of a symbol: L/1000, 2h/3. */
export const SYMBOL_SHARE = /^(\P{sc=Latin}*?)(\d?[A-Za-zδ][\d₀-₉]?\/\d+)$/u;
/** Values of which any one may be chosen. */
export const CHOICE = /^[\d.]+(?: ?[、或] ?[\d.]+)+$/;
const FRACTION = /^\D{0,5}\d(?:\.\d+)?\/\d+(?:\.\d+)?$/;

/** Mends what saving as text does to powers of ten, and to digits set in groups. */
function respelled(text: string): string {
  return text
    .replace(/ ?[×xX] ?10 ?(-?[1-9])(?![\d.])/g, (_, power) => `×10${raise(power)}`)
    .replace(/^(\D?10) ([2-9])$/, (_, ten, power) => ten + raise(power))
    .replace(/(?<=\.\d{3}) (?=\d{1,3}(?![\d.]))/g, '')
    .replace(DASHED_RANGE, (whole, low, high) => (Number(low) < Number(high) ? `${low}～${high}` : whole));
}

const bare = (value: CellValue['value']): CellValue => ({ value, unit: '', normalUnit: '' });

/** 1＜x≤5 is one range, and a cell may have two. */
function asRange(values: CellValue[]): CellValue[] {
  if (values.length === 4) return [...asRange(values.slice(0, 2)), ...asRange(values.slice(2))];
  const [low, high] =
    values[0]?.op?.[0] === '<' && Number(values[0].value) > Number(values[1]?.value) ? values.toReversed() : values;
  if (values.length !== 2 || low.op?.[0] !== '>' || high.op?.[0] !== '<') return values;
  if (low.of !== high.of || (low.unit && high.unit && low.normalUnit !== high.normalUnit)) return values;
  const { unit, normalUnit } = high.unit ? high : low;
  const value = [low.value, high.value] as [number, number];
  return [{ value, op: 'range', unit, normalUnit, inclusive: [low.op === '>=', high.op === '<='] }];
}

const doubted = (value: CellValue, doubt: Doubt): CellValue => ({ ...value, doubts: [...(value.doubts ?? []), doubt] });

/** The result is shared, and must not be changed. */
export function valuesOf(text: string, cues: Cues): Pick<Entry, 'values' | 'hasOthers'> {
  return cues.ask(readValues, text);
}

/** A value that is relative to a symbol. */
function relativeValue(text: string, cues: Cues): CellValue | undefined {
  const [, sign, share] = SYMBOL_SHARE.exec(text) ?? [];
  const [, number, percent, symbol, inner, outer] = SYMBOL_BASE.exec(text) ?? [];
  const plain = share ? `${sign}1` : number && !cues.isUnit(`${percent}${symbol}`) && number + (percent ?? outer);
  const { values, others, rest } = cues.reader.readValues(plain || '');
  if (values.length !== 1 || others.length > 0 || rest !== '') return undefined;
  const [{ span: _, ...value }] = values;
  return { ...value, of: share ?? symbol ?? inner };
}

function readValues(text: string, cues: Cues): Pick<Entry, 'values' | 'hasOthers'> {
  const parts = text.split(/ ?(?:[，,] ?[且或]?|[且或]) ?/);
  const relatives = parts.map((part) => (/[A-Za-zδ]/.test(part) ? relativeValue(part, cues) : undefined));
  if (relatives.some(Boolean) || (parts.length > 1 && FRACTION.test(parts[0]))) {
    const read = parts.map((part, i) =>
      relatives[i] ? { values: [relatives[i]], hasOthers: false } : valuesOf(part, cues),
    );
    const values = read.flatMap((part) => part.values);
    return {
      // Of ±10或±1%L, the larger may be meant, or the smaller.
      values: text.includes('或') ? values.map((value) => doubted(value, 'condition')) : values,
      hasOthers: read.some(({ hasOthers }) => hasOthers),
    };
  }
  const [, upper, lower, own = ''] = DEVIATIONS.exec(text) ?? [];
  if (upper) {
    const ends = [upper, lower].map((end) => Number(end.replace(' ', '')) || 0).sort((a, b) => a - b) as [
      number,
      number,
    ];
    return { values: [{ value: ends, op: 'range', unit: own, normalUnit: own }], hasOthers: false };
  }
  const [, sample] = /^0 ?\/ ?(\d+ ?(?:g|m[Ll]).*)$/.exec(text) ?? [];
  if (sample) return { values: [{ ...bare(0), op: '<=', per: sample.replaceAll(' ', '') }], hasOthers: false };
  if (CHOICE.test(text)) {
    return { values: text.split(/[、或]/).map((number) => bare(Number(number))), hasOthers: false };
  }
  const [, number, rate] = WITH_RATE.exec(text) ?? [];
  const isFormula = !FRACTION.test(text) && !PER_AMOUNT.test(text) && FORMULA.test(text);
  const formula = isFormula ? text.split(/[且，,]/)[0] : '';
  const unit = !formula && rate && !/\d ?\p{L}*[~～±]/u.test(rate) ? unitOf(rate, cues) : undefined;
  const { values, others } = cues.reader.readValues(
    unit ? number : text.slice(formula.length).replace(/(?<=\d) ?级$/, ''),
  );
  // Two cells that ran together look like one number set in groups.
  const isGrouped = /(?<![\d.])\d{2,3} [1-9]\d\d(?!\d)/.test(text);
  const of = BASE.exec(text)?.[1];
  const read = values.map(({ span: _, ...value }) => ({
    ...(of && values.length === 1 && (cues.reader.isQuantityName(of) || cues.has(of, 'bases')) && { of }),
    ...value,
    ...unit,
    ...(/\d ?级$/.test(text) && unitOf('级', cues)),
  }));
  return {
    values: asRange(isGrouped ? read.map((value) => doubted(value, 'value')) : read),
    hasOthers: formula !== '' || others.length > 0,
  };
}

/** Parts a quantity's name from a number that follows it at once: 重复利用率75%. */
function spaced(piece: string, { reader }: Cues): string {
  // The sign of ≥设计值的95% is the number's.
  return piece
    .replace(/^([≤≥<>＜＞]) ?(\p{sc=Han}+的) ?(?=\d)/u, '$2$1')
    .replace(/^\p{sc=Han}{2,20}(?=\d)/u, (name) => (reader.isQuantityName(name) ? `${name} ` : name));
}

function entriesIn(piece: string, cues: Cues): Entry[] {
  const [, start, isShare, body = piece] =
    LABELLED.exec(piece) ??
    (!isSelector(piece) || /^(?:\p{sc=Han}{2}|[A-Z]{2})/u.test(piece) ? PREFIXED.exec(piece) : null) ??
    [];
  const isNamed = LABELLED.test(piece) || (start !== undefined && !NO_NAME.test(start));
  const rest = isNamed ? body : piece;
  const whole = rest.replace(BRACKETED_UNIT, (brackets, unit) => (cues.isUnit(unit) ? unit : brackets));
  const [, main = whole, inner] = SUFFIXED.exec(whole) ?? [];
  const text = respelled(main.trim());
  if (kindOf(text, cues) !== 'value' || /[，,]\p{sc=Han}{5}/u.test(text.replace(/[且不应大小于超过]/g, '')))
    return [{ text: piece, values: [], hasOthers: false }];
  const read = valuesOf(text, cues);
  if (isNamed && isShare)
    return [
      { text, ...read, values: read.values.map((value) => ({ ...value, of: closeUp(start).replace(/^应?为/, '') })) },
    ];
  const entry = { text, ...read, ...(isNamed && { prefix: closeUp(start) }) };
  // CFU/g(mL) is one unit, for solids and for liquids.
  if (inner === undefined || (main.includes('/') && cues.isUnit(inner))) return [entry];
  if (/[%‰]$/.test(text) && cues.has(inner, 'bases'))
    return [{ ...entry, values: read.values.map((value) => ({ ...value, of: inner })) }];
  // -20℃～60℃（存储-40℃～70℃） has a second range, but ≥90%（湿度≤50%） has a condition.
  const [, label = '', own = ''] = /^(\p{sc=Han}{2,20})[：:]? ?([≤≥-]?\d.*\D)$/u.exec(inner) ?? [];
  const other = kindOf(own, cues) === 'value' && !cues.reader.isQuantityName(label) ? valuesOf(own, cues) : undefined;
  const isLike = ({ op, unit }: CellValue): boolean =>
    op !== undefined && op === read.values[0]?.op && unit === read.values[0].unit;
  if (other?.values.length === 1 && isLike(other.values[0]))
    return [entry, { ...entry, text: own, ...other, suffix: label }];
  const [, name, number] = SECOND_VALUE.exec(inner) ?? [];
  if (!number) return [{ ...entry, suffix: closeUp(inner) }];
  const [{ op, unit = '', normalUnit = '' } = bare(0)] = read.values;
  const second = valuesOf(number, cues).values.map((value) => ({ ...value, op: value.op ?? op, unit, normalUnit }));
  if (name) return [entry, { ...entry, text: number, values: second, suffix: name }];
  return [
    { ...entry, place: 'outside' },
    { ...entry, text: inner, values: second, place: 'inside' },
  ];
}

/** Under 强度（纵/横）, ≥12/10 is a value for each. */
function slashedEntries(cell: string, name: string, cues: Cues): Entry[] | undefined {
  const [, sign, list] = /^([≤≥<>＜＞]?) ?([\d.]+(?:\/[\d.]+)+)$/.exec(cell) ?? [];
  const names = /[\p{sc=Han}、]+(?:\/[\p{sc=Han}、]+)+/u.exec(name)?.[0].split('/');
  if (!list || names?.length !== list.split('/').length) return undefined;
  return list
    .split('/')
    .map((number, i) => ({ text: sign + number, ...valuesOf(sign + number, cues), suffix: names[i] }));
}

/** In 回用率75%，选煤90%, the quantity is named only once. */
function namedEntries(cell: string, cues: Cues): Entry[] | undefined {
  const pieces = cell.split(/[，,；;\n] ?/).map((piece) => NAMED_VALUE.exec(piece) ?? []);
  if (pieces.length < 2 || pieces.some(({ length }) => length === 0)) return undefined;
  const isQuantity = (name = ''): boolean => cues.reader.isQuantityName(name);
  const quantity = isQuantity(pieces[0][1]) ? pieces[0][1] : '';
  return pieces.flatMap(([, name, value]) => entriesIn(`${name}${isQuantity(name) ? '' : quantity}：${value}`, cues));
}

/** A size with an upper and a lower deviation: 333 +5 -3. */
function unevenEntry(cell: string, cues: Cues): Entry | undefined {
  const flat = cell
    .replace(/[⁺⁻⁰¹²³⁴-⁹˙]+/, (upper) => ` ${upper} `)
    .replace('˙', '.')
    .normalize('NFKC')
    .replaceAll('−', '-');
  const [, size, rest] = /^[φΦ]?([\d.]+)\s*(?=[+\s])(.+)$/s.exec(flat) ?? [];
  const deviations = rest?.trim().replace(/^[(（](.*)[)）]$/, '$1');
  if (!deviations || !DEVIATIONS.test(deviations)) return undefined;
  const [spread] = valuesOf(deviations, cues).values;
  const values = [{ ...spread, value: Number(size), op: '=' as const }, spread];
  return { text: cell.replace(/\s+/g, ' '), values, hasOthers: false, isUneven: true };
}

/** Takes off what a value needs for the eye only. */
function plainCell(cell: string, cues: Cues): string {
  const [, base, deviation] = /^(\p{sc=Han}+) ?([±+].*)$/su.exec(cell) ?? [];
  return (base && cues.has(base, 'bases') ? deviation : cell)
    .replace(/^([≤≥]?)[φΦ] ?(?=[\d.]+ ?(?:mm)? ?(?:±|$))/, '$1')
    .replace(/(?<=^[\d.]+) ?(?=[(（]1 ?±)/, '×')
    .replace(/(?<=以[上下内])[(（]含[\d.]*[)）]$/, '');
}

/** `name` is what the cell's row and column call it. */
export function entriesOf(written: string, name: string, cues: Cues): Entry[] {
  const cell = plainCell(written, cues);
  const [, shifted = ''] = /^[≤≥]? ?(\p{sc=Han}+) ?[-－—] ?[\d.]+\D*$/u.exec(cell) ?? [];
  if (SUMMED_TOLERANCE.test(cell) || cues.has(shifted, 'bases'))
    return [{ text: closeUp(cell), values: [], hasOthers: true }];
  const slashed = cell.includes('/') && slashedEntries(cell, name, cues);
  if (slashed) return slashed;
  if (/^[\d.]+$/.test(cell) || DEVIATIONS.test(cell))
    return [{ text: cell.replace(/\s+/g, ' '), ...valuesOf(cell, cues) }];
  const uneven = unevenEntry(cell, cues);
  if (uneven) return [uneven];
  const named = namedEntries(cell, cues);
  if (named) return named;
  const lines = cell.replace(/\n(?=[(（/~～且或])|(?<=[：:/~～且或于])\n/g, '').split(/[\n；;]|(?<=\d) ?\/ ?(?=[≤≥])/);
  return lines.flatMap((line) =>
    QUALIFIES.test(line)
      ? { text: line.trim(), values: [], hasOthers: false }
      : line.split(NEXT_ENTRY).flatMap((piece) => (piece.trim() ? entriesIn(spaced(piece.trim(), cues), cues) : [])),
  );
}
