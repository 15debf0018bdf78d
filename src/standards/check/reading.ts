// What was measured, as people write it down: 1050, 1.05 m, <0.01, 5～7, 未检出, 无.
import type { Converter } from './conversion.js';
import { between, exact, exactIn, type Interval, intervalOf, moved, ZERO } from './exact.js';

export interface Reading {
  /** As it was given, with its unit. */
  text: string;
  /** Where the true value lies. Absent if there is no number. */
  amount?: Interval;
  unit: string;
  /** Whether the thing is there at all, if the reading tells. */
  isFound?: boolean;
  /** A method looked for the thing and found none. */
  isUndetected?: boolean;
}

const NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?$/i;
/** Laboratories write 0.01L for a result below a detection limit of 0.01. */
const BELOW_DETECTION = /^([\d.]+) ?\(?L\)?$/;
const LONGEST = 100;

function amountIn(text: string, unit: string, units: Converter): Pick<Reading, 'amount' | 'unit'> {
  const plain = text.normalize('NFKC').replace('−', '-');
  if (NUMBER.test(plain) && !/[⁰¹²³⁴-⁹]/.test(text)) return { amount: intervalOf('=', [exact(Number(plain))]), unit };
  const { values, others, rest } = units.reader.readValues(text);
  const [first, spread] = values;
  const hasSpread = values.length === 2 && !first.op && spread.op === '±' && spread.normalUnit === first.normalUnit;
  const isClear = rest === '' && others.length === 0 && values.every(({ of, doubts }) => !of && !doubts);
  // A mark that is no part of the number, as in 5? or ~5, may change what it means.
  const isWhole = !/[?？*~～≈]/.test(text.slice(0, first?.span.start) + text.slice(values.at(-1)?.span.end));
  if (!isClear || !isWhole || (values.length !== 1 && !hasSpread)) return { unit };
  const ends = [first.value].flat().map((end) => exactIn(end, text));
  const amount = hasSpread
    ? moved(intervalOf('±', [exact(spread.value as number)]), (at) => at.add(ends[0]))
    : intervalOf(first.op ?? '=', ends, first.inclusive);
  const own = first.normalUnit || unit;
  // Temperatures and levels go below zero. Other things that are "<5" do not.
  const hasFloor = !amount.low && amount.high?.at.gt(0) && !units.isTemperature(own) && !own.startsWith('dB');
  return { amount: hasFloor ? { ...amount, low: { at: ZERO, isOpen: false } } : amount, unit: own };
}

function isFoundIn({ low, high }: Interval): boolean | undefined {
  if (low && (low.at.gt(0) || (low.at.equals(0) && low.isOpen))) return true;
  return low?.at.equals(0) && high?.at.equals(0) ? false : undefined;
}

/** A unit in the value itself comes before `unit`. */
export function readingOf(value: number | string, unit: string, units: Converter): Reading {
  const written = String(value).trim();
  const plain = written.normalize('NFKC');
  const withUnit = `${written} ${unit}`.trim();
  if (typeof value === 'number' && Number.isFinite(value)) {
    return {
      text: withUnit,
      amount: intervalOf('=', [exact(value)]),
      unit,
      isFound: value < 0 ? undefined : value > 0,
    };
  }
  if (typeof value === 'number' || written === '' || written.length > LONGEST) return { text: written, unit };
  const { words } = units;
  if (words.has(plain, 'present')) return { text: written, unit, isFound: true };
  if (words.has(plain, 'absent')) return { text: written, unit, isFound: false };
  const remark = words.without(plain, 'undetected', 'start');
  const isVolume = unit === '' || units.factor(unit, 'L');
  const floor =
    remark === plain ? !isVolume && BELOW_DETECTION.exec(plain)?.[1] : remark.replace(/^[ (<]*(?:检出限:?)?|\)$/g, '');
  if (typeof floor === 'string') {
    // 未检出/25g gives the size of the sample, and 未检出(<0.01) the detection limit.
    if (floor === '' || floor.startsWith('/')) return { text: written, unit, isFound: false, isUndetected: true };
    const below = amountIn(`<${floor}`, unit, units);
    return { text: withUnit, ...below, ...(below.amount && { isFound: false, isUndetected: true }) };
  }
  const read = amountIn(written, unit, units);
  const hasOwnUnit = !read.amount || read.unit !== unit || /[\p{L}%‰℃²³]$/u.test(written);
  return { text: hasOwnUnit ? written : withUnit, ...read, isFound: read.amount && isFoundIn(read.amount) };
}

export const NOTHING: Interval = /* @__PURE__ */ between(ZERO, ZERO);

/** Whether it is a number, or says that something is there or is not. */
export const isMeasured = ({ amount, isFound }: Reading): boolean => amount !== undefined || isFound !== undefined;
