// Holds one reading against one demand.
import type Fraction from 'fraction.js';
import type { Verdict } from '../types.js';
import type { Converter } from './conversion.js';
import { type Demand, namesDeviation } from './demand.js';
import { exact, exactIn, type Interval, intervalOf, moved, ONE, pointOf, verdictOn, ZERO } from './exact.js';
import { NOTHING, type Reading } from './reading.js';

export interface Outcome {
  verdict: Verdict;
  /** Why it is unknown, or what a pass or a fail rests on. */
  why?: string;
}

/** The other measurements that a demand may need. */
export interface Given {
  /** What a relative limit is a multiple of. */
  of?: Reading;
  /** The area, length or number of people that a rate is taken over. */
  per?: Reading;
  /** The design value that a deviation is measured from. */
  nominal?: Reading;
  /** The reading's name says that it is a rate already. */
  isRate?: boolean;
}

interface Amount {
  interval: Interval;
  unit: string;
  why?: string;
}

const TEMPERATURE = /温度?(?:\P{sc=Han}|[最平]..|限?值)*$|点$|^\P{sc=Han}*$/u;
/** Half of the last place to which the analysis rounds a fraction. */
const ROUNDING = 0.00005;

export const unknown = (why: string): Outcome => ({ verdict: 'unknown', why });

export function unitOf({ unit = '', normalUnit }: Demand, units: Converter): string {
  return units.reader.normalUnit(unit) ?? normalUnit ?? unit;
}

/** Whether a reading in this unit can be held against the demand, given all else that it needs. */
export function isCommensurate(demand: Demand, unit: string, units: Converter): boolean {
  const own = unitOf(demand, units);
  return !!(units.factor(unit, own) ?? (demand.per && units.factor(unit, `${own}/${units.spelling(demand.per)}`)));
}

function positive(reading: Reading | undefined): Fraction | undefined {
  const point = reading?.amount && pointOf(reading.amount);
  return point?.gt(0) ? point : undefined;
}

/** Each step gives an amount, or says why it cannot. `slack` is added to the limit's value. */
function allowedBy(demand: Demand, { of: base }: Given, units: Converter, slack: number): Amount | string {
  const { op, value = 1, inclusive, of, tolerance, written = '' } = demand;
  const ends = [value].flat().map((end) => exactIn(end, written).add(exact(slack)));
  const unit = unitOf(demand, units);
  if (tolerance) {
    const spread = intervalOf(tolerance.op === 'range' ? 'range' : '±', [tolerance.value].flat().map(exact));
    const own = unitOf(tolerance, units) || unit;
    const factor = units.factor(own, unit) ?? units.factor(own, '')?.mul(ends[0].abs());
    if (!factor) return `its tolerance is in ${own}, and its value in ${unit}`;
    return { interval: moved(spread, (at) => at.mul(factor).add(ends[0])), unit };
  }
  const interval = intervalOf(op, ends, inclusive);
  if (!of) return { interval, unit };
  const [share, size] = [units.factor(unit, ''), positive(base)];
  if (!share) return `it is measured from ${of}`;
  if (!base || !size) return base ? `${of} must be one number above zero, not ${base.text}` : `${of} is not given`;
  return { interval: moved(interval, (at) => at.mul(share).mul(size)), unit: base.unit, why: `${of} is ${base.text}` };
}

function deviationOf(measured: Amount, nominal: Reading, to: string, units: Converter): Amount | string {
  const point = nominal.amount && pointOf(nominal.amount);
  const factor = units.factor(nominal.unit, measured.unit);
  if (!point || !factor) return `the design value ${nominal.text} is not one number in a unit like ${measured.unit}`;
  const centre = point.mul(factor).add(units.offset(nominal.unit, measured.unit));
  const interval = moved(measured.interval, (at) => at.sub(centre));
  const why = `the design value is ${nominal.text}`;
  const isShare = !units.factor(measured.unit, to) && to !== '' && units.factor(to, '') && centre.gt(0);
  if (!isShare) return { interval, unit: measured.unit, why };
  return { interval: moved(interval, (at) => at.div(centre).mul(100)), unit: '%', why };
}

function rateOf(measured: Amount, demand: Demand, given: Given, units: Converter): Amount | string {
  const [own, per] = [unitOf(demand, units), units.spelling(demand.per ?? '')];
  const asRate = own.includes('/') ? undefined : units.factor(measured.unit, `${own}/${per}`);
  if (asRate && !units.factor(measured.unit, own))
    return { ...measured, interval: moved(measured.interval, (at) => at.mul(asRate)), unit: own };
  if (given.isRate || own.includes('/') || !units.isMeasure(per)) return measured;
  if (given.per) {
    const extent = positive(given.per)?.mul(units.factor(given.per.unit, per) ?? ZERO);
    if (!extent?.gt(0)) return `${given.per.text} is no amount of ${per}`;
    return { ...measured, interval: moved(measured.interval, (at) => at.div(extent)), why: `over ${given.per.text}` };
  }
  // If a whole pane has no more scratches than a square metre may, no square metre of it has.
  if (demand.op[0] === '<' && units.isCount(own)) return { ...measured, why: `taken as the count in one ${per}` };
  return `the limit is per ${per}: give the value in ${own}/${per}, or the amount that it is for`;
}

function converted({ interval, unit }: Amount, to: string, demand: Demand, units: Converter): Interval | string {
  const factor = units.factor(unit, to);
  if (!factor) {
    if (unit === '') return `the value has no unit, and the limit is in ${to}`;
    return to === '' ? `the value is in ${unit}, and the limit has no unit` : `${unit} does not convert to ${to}`;
  }
  const { property = '', op } = demand;
  const offset = op === '±' || units.words.has(property, 'difference', 'anywhere') ? ZERO : units.offset(unit, to);
  if (!offset.equals(0) && !TEMPERATURE.test(property))
    return `${property} may be a temperature or a difference of two: give it in ${to}`;
  return factor.equals(ONE) && offset.equals(0) ? interval : moved(interval, (at) => at.mul(factor).add(offset));
}

function measuredIn(reading: Reading, demand: Demand, given: Given, to: string, units: Converter): Amount | string {
  const { amount, unit, text } = reading;
  if (!amount) {
    if (reading.isUndetected) return { interval: NOTHING, unit: to, why: `${text} is taken as none` };
    // 无 beside a size may mean that it was not measured.
    if (reading.isFound === false && units.isCount(to)) return { interval: NOTHING, unit: to };
    return text === '' ? 'there is no value' : `"${text}" is not one number`;
  }
  const measured = { interval: amount, unit };
  if (given.nominal) return deviationOf(measured, given.nominal, to, units);
  return demand.per ? rateOf(measured, demand, given, units) : measured;
}

function compareOnce(demand: Demand, reading: Reading, given: Given, units: Converter, slack: number): Outcome {
  const allowed = allowedBy(demand, given, units, slack);
  if (typeof allowed === 'string') return unknown(allowed);
  const measured = measuredIn(reading, demand, given, allowed.unit, units);
  if (typeof measured === 'string') return unknown(measured);
  const interval = converted(measured, allowed.unit, demand, units);
  if (typeof interval === 'string') return unknown(interval);
  const { low, high } = allowed.interval;
  // A 测量范围 is to be covered, and a narrower one lies inside it.
  const isSpan =
    demand.op === 'range' &&
    units.words.has(demand.property, 'span', 'anywhere') &&
    interval.low &&
    interval.high &&
    !pointOf(interval);
  if (isSpan && !(low?.at.equals(interval.low?.at ?? 0) && high?.at.equals(interval.high?.at ?? 0)))
    return unknown(`the range ${reading.text} may have to cover the limit's, or to lie inside it`);
  // A deviation of at most 5 mm rules out -7 mm as well.
  const isSize =
    !low && high?.at.gt(0) && namesDeviation(demand.property, units.words) && !/[正上]偏/.test(demand.property);
  const verdict = verdictOn(
    interval,
    isSize && high ? { low: { ...high, at: high.at.neg() }, high } : allowed.interval,
  );
  if (verdict === 'unknown') return unknown(`${reading.text} may lie on either side of the limit`);
  return { verdict, why: [allowed.why, measured.why].filter(Boolean).join(', ') || undefined };
}

/** It leaves the demand's doubts and conditions to the caller. */
export function compare(demand: Demand, reading: Reading, given: Given, units: Converter): Outcome {
  const { value, written, unit } = demand;
  const mayBeRounded = !written && (!unit || unit === '倍') && /\.\d{4}$/.test(String(value));
  if (!mayBeRounded) return compareOnce(demand, reading, given, units, 0);
  const [below, above] = [-ROUNDING, ROUNDING].map((slack) => compareOnce(demand, reading, given, units, slack));
  return below.verdict === above.verdict ? below : unknown(`${value} may be a fraction that was rounded`);
}

/** Holds a reading against a defect, or a substance, that must not be there. */
export function compareWithNone({ isFound, text }: Reading): Outcome {
  if (isFound !== undefined) return { verdict: isFound ? 'fail' : 'pass' };
  return unknown(`"${text}" does not say whether there is any: write 无, 未检出, 有 or a count`);
}
