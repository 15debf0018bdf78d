// A single value: a number with its sign, its factor and its unit.
import type { Clause } from '../clause.js';
import type { Doubt } from '../types.js';
import { isContent } from '../words/word.js';
import type { Range } from '../words/wording.js';
import { isFraction, numberValue, shareSignOf } from './numbers.js';

/** Its range counts the words that it was read from. */
export interface Quantity extends Range {
  /** Not finite if it could not be read. */
  value: number | [number, number];
  /** As written, or `''`. */
  unit: string;
  normalUnit: string;
  isTolerance: boolean;
  /** A range of deviations from the quantity before it. */
  isDeviation?: boolean;
  /** A share or multiple of something. */
  isRelative: boolean;
  inclusive?: [boolean, boolean];
  doubt?: Doubt;
}

export type Single = Quantity & { value: number };

export const RANGE_SIGN = /^[-~—–―]$/;
export const TIMES = /^[×xX*]$/;
const MAGNITUDES = new Map(Object.entries({ 千: 1e3, 万: 1e4, 百万: 1e6, 千万: 1e7, 亿: 1e8 }));
const POWER_OF_TEN = /^10[\^⁻⁰¹²³⁴-⁹]/;
/** The smaller unit that may follow each, and how many of it make one. */
const SUBDIVISIONS = new Map<string, [string, number]>([
  ['年', ['月', 12]],
  ['h', ['min', 60]],
  ['min', ['s', 60]],
  ['°', ['′', 60]],
  ['′', ['″', 60]],
]);
/** How many characters may say what kind of day or hour is counted: 日历 in 15个日历天. */
const LONGEST_KIND = 2;
const MARKUP = /[\\{}$<]/;
const SHORT_NAME = /^\p{sc=Han}{1,2}$/u;
const SPOKEN_DIGIT = /^[一二三四五六七八九1-9]$/;
/** 12，500 may be two numbers. 1，500 and 12，000 hardly are. */
const UNSURE_THOUSANDS = /^\d\d，(?!000)/;
/** 106CFU/g has most likely lost the height of its 6. */
const FLATTENED_POWER = /^10[2-9](?:CFU|MPN|Ω)/;

export function rounded(value: number): number {
  return Number(value.toPrecision(12));
}

export function isUnit(clause: Clause, index: number): boolean {
  const { kind, text } = clause.at(index);
  return kind === 'unit' || (kind === 'variable' && !/^x\d/i.test(text));
}

/** A word that no rule file lists is a unit if the tagger takes it for one, or if it is divided: 800苗/亩. */
function isUnlistedUnit(clause: Clause, index: number): boolean {
  const word = clause.at(index);
  if (!isContent(word) || !SHORT_NAME.test(word.text) || clause.at(index - 2).kind !== 'comparator') return false;
  return (word.tag === 'q' && !isContent(clause.at(index + 1))) || clause.textAt(index + 1)[0] === '/';
}

/** The unit that the 个 at `measure` counts, and where it ends: 3个月, 5个工作日, 15个日历天, 2个百分点. */
function countedUnit(clause: Clause, measure: number): { normal: string; end: number } | undefined {
  const { units, cues } = clause.rules;
  let name = '';
  for (let end = measure + 2; end <= measure + 3 && clause.at(end - 1).kind === 'word'; end++) {
    name += clause.textAt(end - 1);
    for (let start = 0; start <= LONGEST_KIND; start += LONGEST_KIND) {
      const normal = units.normalize(name.slice(start));
      if (normal && (name.length > 1 || name === '月') && (start === 0 || cues.of(normal).names.has('timeUnit')))
        return { normal, end };
    }
  }
  return undefined;
}

/** Any short name may divide a unit: CFU/皿, mg/片. A power of ten needs nothing above the line: 9×10⁻⁶/K. */
function addDivisor(clause: Clause, quantity: Quantity): void {
  const { end } = quantity;
  const isApart = clause.textAt(end) === '/';
  const name = isApart ? clause.textAt(end + 1) : /^\/(.+)/.exec(clause.textAt(end))?.[1];
  const normal = name && (clause.rules.units.normalize(name) ?? (SHORT_NAME.test(name) && name));
  if (!normal) return;
  quantity.unit += `/${name}`;
  quantity.normalUnit += `/${normal}`;
  quantity.end += isApart ? 2 : 1;
}

/** Whether more of a unit follows than could be read, as in 千克干料/吨. */
function goesOn(clause: Clause, end: number): boolean {
  const link = isContent(clause.at(end)) && SHORT_NAME.test(clause.textAt(end)) ? end + 1 : end;
  const isUnitNext = (): boolean => clause.rules.units.normalize(clause.textAt(link + 1)) !== undefined;
  return clause.textAt(link) === '/' && (link > end ? isUnitNext() : clause.textAt(link + 1) === '(');
}

/** Reads the unit after a quantity into it. */
export function withUnit<T extends Quantity>(clause: Clause, quantity: T): T {
  const { units, cues } = clause.rules;
  const first = quantity.end;
  if (!isUnit(clause, first) && !isUnlistedUnit(clause, first)) return quantity;
  const text = clause.textAt(first);
  const counted = text === '个' ? countedUnit(clause, first) : undefined;
  quantity.end = counted?.end ?? first + 1;
  const written = clause.written({ first, end: quantity.end });
  const normal =
    counted?.normal ??
    units.normalize(text) ??
    (isUnit(clause, first) && !clause.is(first, 'timeUnit') ? undefined : text);
  quantity.unit = MARKUP.test(written) ? text : written;
  quantity.normalUnit = normal ?? quantity.unit;
  quantity.isRelative ||= cues.of(quantity.normalUnit).names.has('shareUnit');
  if (normal) addDivisor(clause, quantity);
  if (!normal || goesOn(clause, quantity.end)) quantity.doubt = 'unit';
  return quantity;
}

/** The exponent of a 10 at `ten` that has lost its height: the -7 of 10-7. */
function loweredAt(clause: Clause, ten: number): number | undefined {
  const isLowered = clause.textAt(ten) === '10' && RANGE_SIGN.test(clause.textAt(ten + 1));
  return isLowered && /^\d\d?$/.test(clause.textAt(ten + 2)) ? Number(clause.textAt(ten + 2)) : undefined;
}

/** The factor that follows a number, as ×10⁴ and 万 do, and where it ends. */
export function factorAt(clause: Clause, at: number): { factor: number; end: number; doubt?: Doubt } | undefined {
  const { kind, text } = clause.at(at);
  const magnitude = kind === 'word' && MAGNITUDES.get(text);
  // 3万余 has no exact value.
  if (magnitude || (kind === 'word' && MAGNITUDES.has(text[0])))
    return { factor: magnitude || Number.NaN, end: at + 1 };
  // No range runs down from 10, so ≤10-6 is a power.
  const own = text === '-' && clause.at(at - 2).kind === 'comparator' && loweredAt(clause, at - 1);
  if (own && own < 10) return { factor: Number(`1e-${own + 1}`), end: at + 2 };
  if (!TIMES.test(text)) return undefined;
  const power = clause.textAt(at + 1);
  if (POWER_OF_TEN.test(power)) return { factor: numberValue(power), end: at + 2 };
  // 3.5×106 may be a size, but more likely its 6 has lost its height.
  if (/^10[2-9]$/.test(power) && /^\d(?:\.\d+)?$/.test(clause.textAt(at - 1))) {
    return { factor: 10 ** Number(power[2]), end: at + 2, doubt: 'value' };
  }
  const lowered = loweredAt(clause, at + 1);
  return lowered ? { factor: Number(`1e-${lowered}`), end: at + 4 } : undefined;
}

/** What goes on after a unit: 两米五 is 2.5 m, 一年半 is 1.5 years, and 2°30′ is 2.5°. */
function withRemainder(clause: Clause, quantity: Single): Single {
  const { value, unit, normalUnit, end } = quantity;
  if (!Number.isInteger(value)) return quantity;
  const plus = (part: number, last: number): Single => ({
    ...quantity,
    value: rounded(value + (value < 0 ? -part : part)),
    end: last,
  });
  const next = clause.textAt(end);
  const [smaller, count] = (clause.at(end).kind === 'number' && SUBDIVISIONS.get(normalUnit)) || [];
  // 2019年3月 is a date.
  if (count && value < 1000) {
    const rest = withUnit<Single>(clause, { ...quantity, value: numberValue(next), end: end + 1, normalUnit: '' });
    // 分 is a minute only here, and elsewhere a point of a score.
    if (rest.normalUnit === '分' && count === 60) rest.normalUnit = smaller as string;
    const part = rest.normalUnit === smaller && withRemainder(clause, rest);
    if (part && part.value < count) return plus(Number((part.value / count).toFixed(4)), part.end);
  }
  if (unit === '米' && SPOKEN_DIGIT.test(next) && !isUnit(clause, end + 1))
    return plus(numberValue(next) / 10, end + 1);
  if (next !== '半' || !/^\p{sc=Han}/u.test(unit)) return quantity;
  const time = unit === '个' && clause.rules.units.normalize(clause.textAt(end + 1));
  return time ? { ...plus(0.5, end + 2), unit: clause.textAt(end + 1), normalUnit: time } : plus(0.5, end + 1);
}

/** Unless it gives a size, 3×9.81kPa is a product. 3×50kg and 3×2.5mm² count things, and have no one value. */
function withMultiplicand(clause: Clause, quantity: Single): Single {
  const { first, end, value } = quantity;
  if (clause.textAt(end) !== '×' || !isUnit(clause, end + 2)) return quantity;
  const other = readSingle(clause, end + 1);
  if (!other || other.doubt || clause.rules.cues.of(other.normalUnit).names.has('sideUnit')) return quantity;
  const isProduct = !Number.isInteger(other.value) && !other.normalUnit.endsWith('²');
  return { ...other, first, value: isProduct ? rounded(value * other.value) : Number.NaN, doubt: 'value' };
}

/** The scale that is named before its number, as in HRC58. */
function scaleBefore(clause: Clause, at: number): string {
  return (clause.is(at - 1, 'lead') && clause.rules.units.normalize(clause.textAt(at - 1))) || '';
}

export function readSingle(clause: Clause, first: number): Single | undefined {
  const sign = clause.textAt(first);
  const isMinus = clause.is(first, 'minus');
  const isTolerance = sign === '±' || clause.is(first, 'plusMinus');
  const at = isMinus || isTolerance || sign === '+' ? first + 1 : first;
  const { kind, text } = clause.at(at);
  if (kind !== 'number') return undefined;
  const scale = factorAt(clause, at + 1);
  const value = numberValue(text) * (isMinus ? -1 : 1);
  const unit = shareSignOf(text) || scaleBefore(clause, at);
  const quantity = withUnit<Single>(clause, {
    first,
    end: scale?.end ?? at + 1,
    value: scale ? rounded(value * scale.factor) : value,
    unit,
    normalUnit: unit,
    isTolerance,
    isRelative: isFraction(text) || (text === '半' && clause.textAt(at - 1) === '之'),
    doubt: UNSURE_THOUSANDS.test(text) ? 'value' : scale?.doubt,
  });
  if (scale && !quantity.unit) addDivisor(clause, quantity);
  if (FLATTENED_POWER.test(text + quantity.normalUnit)) quantity.doubt = 'value';
  // 0.02mm/300mm is a rate, but 200mm/300mm may be two lengths.
  if (value >= 10 && /^([cm]?m)\/\d+\1$/.test(quantity.normalUnit)) quantity.doubt = 'unit';
  // 6/10kV is two voltages.
  if (/^(?!1\/)\d+\//.test(text) && quantity.unit && !quantity.doubt && !clause.is(quantity.end - 1, 'shareUnit'))
    quantity.value = Number.NaN;
  return quantity.unit ? withRemainder(clause, quantity) : withMultiplicand(clause, quantity);
}
