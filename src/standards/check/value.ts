import { argumentError } from '../../base/errors.js';
import { once } from '../../base/once.js';
import { checkArgument, is } from '../../base/options.js';
import { QuantityReader } from '../quantity/reader.js';
import type { Comparison, Defect, Limit, Verdict } from '../types.js';
import { builtInRules } from '../words/rules.js';
import { compare, compareWithNone } from './compare.js';
import { Converter } from './conversion.js';
import { type Demand, namesDeviation, withTolerances } from './demand.js';
import { type Reading, readingOf } from './reading.js';

export interface MeasuredValue {
  /** A number, or a reading as it was written down: `'1.05 m'`, `'<0.01'`, `'未检出'`. */
  value: number | string;
  unit?: string;
}

export interface ValueToCheck extends MeasuredValue {
  /** For a relative limit, its base: the glass's thickness in 不得超过玻璃的厚度. */
  of?: MeasuredValue;
  /** For a rate, the amount that the value was found in: the pane's area in 每平方米4条. */
  per?: MeasuredValue;
  /** For a tolerance, the design value. Without it, `value` is the deviation itself. */
  nominal?: MeasuredValue;
}

const OPERATORS = ['<', '<=', '>', '>=', '=', 'range', '±'];
const converter = /* @__PURE__ */ once(() => new Converter(new QuantityReader(builtInRules())));

function read(measured: MeasuredValue, name: string, units: Converter): Reading {
  checkArgument(measured, name, is.object);
  const [value, unit] = [measured.value ?? '', measured.unit ?? ''];
  if (typeof value !== 'number' && typeof value !== 'string')
    throw argumentError(`${name}.value`, 'a number or a string', value);
  checkArgument(unit, `${name}.unit`, is.text);
  return readingOf(value, unit, units);
}

function isDemand(limit: Partial<Demand> | undefined): boolean {
  if (!OPERATORS.includes(limit?.op as string)) return false;
  const { op, value, of } = limit as Demand;
  if (value === undefined) return typeof of === 'string' && op !== 'range';
  return [value].flat().filter(Number.isFinite).length === (op === 'range' ? 2 : 1);
}

function verdictOf(limit: (Demand | Defect) & Pick<Limit, 'option'>, measured: ValueToCheck): Verdict {
  const units = converter();
  const reading = read(measured, 'measured', units);
  const [of, per, nominal] = (['of', 'per', 'nominal'] as const).map(
    (name) => measured[name] && read(measured[name], `measured.${name}`, units),
  );
  if ('name' in limit) return compareWithNone(reading).verdict;
  const { op, property = '', doubts = [] } = limit;
  const isDeviation = namesDeviation(property, units.words);
  // The ±2 of 温度为23℃±2℃ says nothing of a temperature by itself.
  if (doubts.length > 0 || (op === '±' && !nominal && !isDeviation && /\p{sc=Han}/u.test(property))) return 'unknown';
  return compare(limit, reading, { of, per, nominal: isDeviation || op === '±' ? nominal : undefined }, units).verdict;
}

/**
 * Whether a measured value meets a limit, or all of several on one quantity, such as the two of 23℃±2℃. Units convert
 * exactly. The result is `unknown` if a limit has doubts, if the units measure different things, or if something that is
 * needed is not given. Whether the limit's conditions hold is not looked at: `checkMeasurements` does that.
 *
 * @example checkValue(analyzeClause('栏杆净高不应低于1.05m').limits[0], { value: 1050, unit: 'mm' }) // 'pass'
 */
export function checkValue(limit: Limit | Comparison | Defect | readonly Limit[], measured: ValueToCheck): Verdict {
  const limits = [limit].flat() as Limit[];
  const isStatement = (one: Limit): boolean => isDemand(one) || typeof (one as unknown as Defect)?.name === 'string';
  if (limits.length === 0 || !limits.every(isStatement))
    throw argumentError('limit', 'a limit, a comparison or a defect from analyzeClause', limit);
  const verdicts = withTolerances(limits, converter().words).map((one) => {
    const verdict = verdictOf(one, measured);
    // Another of the options may be met instead, and a sampling plan lets some samples be above its level m.
    const mayBeMissed = (one.option && one.role !== 'condition') || ('plan' in one && Object(one.plan).level === 'm');
    return verdict === 'fail' && mayBeMissed ? 'unknown' : verdict;
  });
  return verdicts.includes('fail') ? 'fail' : verdicts.includes('unknown') ? 'unknown' : 'pass';
}
