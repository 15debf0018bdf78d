// Quantities: a single value, a range or an interval, and the units that neighbours share.
import type { Clause } from '../clause.js';
import { deviationsOf } from './numbers.js';
import {
  factorAt,
  isUnit,
  type Quantity,
  RANGE_SIGN,
  readSingle,
  rounded,
  type Single,
  TIMES,
  withUnit,
} from './single.js';

const STACKED = /^[⁺₊₋]/;

/** (0.1, 0.5] mm. */
function readInterval(clause: Clause, first: number): Quantity | undefined {
  const opener = clause.textAt(first);
  if (clause.is(first - 1, 'larger') || clause.is(first - 1, 'smaller')) return undefined;
  const low = (opener === '(' || opener === '[') && readSingle(clause, first + 1);
  const high = low && /^[,，]$/.test(clause.textAt(low.end)) && readSingle(clause, low.end + 1);
  if (!low || !high || !/^[)\]]$/.test(clause.textAt(high.end)) || low.value >= high.value) return undefined;
  if (low.unit && low.normalUnit !== high.normalUnit) return undefined;
  const inclusive: [boolean, boolean] = [opener === '[', clause.textAt(high.end) === ']'];
  return withUnit<Quantity>(clause, { ...high, first, end: high.end + 1, value: [low.value, high.value], inclusive });
}

function readRange(clause: Clause, low: Single): Quantity | undefined {
  const sign = clause.textAt(low.end);
  const isBetween = clause.is(low.end, 'list') && !clause.is(low.end, 'or') && sign !== '、';
  // +10，-5 and +3/0 are the two sides of a deviation, with or without a mark between them.
  const isDeviation = clause.textAt(low.first) === '+' && /^[,，/、 ]$/.test(sign);
  const isRange = RANGE_SIGN.test(sign) || clause.is(low.end, 'range');
  const high = (isRange || isBetween || isDeviation) && readSingle(clause, low.end + 1);
  if (!high || (isDeviation && high.value > 0) || (isBetween && !clause.is(high.end, 'between'))) return undefined;
  if (sign === '-' && clause.textAt(low.first) === '+') high.value = -high.value;
  const isMixed = low.unit && high.unit && low.normalUnit !== high.normalUnit;
  // No one unit holds 30s～2min, so the grammar reads each end as a bound.
  if (isMixed && isRange && sign !== '-' && !low.isRelative && !high.isRelative) return undefined;
  const isOdd = isMixed || low.isTolerance || (sign === '-' && low.value > high.value && high.value >= 0);
  // In 1~2万 and 1~2×10⁴ the factor is written once.
  const factor = low.end - low.first === 1 && factorAt(clause, high.first + 1)?.factor;
  const first = factor && low.value * factor <= high.value ? rounded(low.value * factor) : low.value;
  const ends: [number, number] = [Math.min(first, high.value), Math.max(first, high.value)];
  return {
    ...(high.unit ? high : low),
    first: low.first,
    end: high.end,
    doubt: low.doubt ?? high.doubt,
    value: isOdd ? Number.NaN : ends,
  };
}

/** The range in 220⁺²²₋₃₃V. A lone upper deviation may have lost its lower 0 to the size: 182₀⁺⁰˙⁸ read as 1820. */
function readStacked(clause: Clause, at: number, nominal: Quantity | undefined): Quantity | undefined {
  const text = clause.textAt(at);
  if (!STACKED.test(text) || nominal?.end !== at) return undefined;
  if (!/[₀-₉]/.test(text) && clause.textAt(at - 1).endsWith('0')) nominal.doubt = 'value';
  return withUnit<Quantity>(clause, {
    ...nominal,
    first: at,
    end: at + 1,
    value: deviationsOf(text),
    isDeviation: true,
  });
}

/** 20±2℃ and 200×300mm write their unit once, and 20℃±2 may too. */
function shareUnit(clause: Clause, quantity: Quantity, next: Quantity): void {
  const gap = next.first - quantity.end;
  const isListed = gap === 1 && (clause.textAt(quantity.end) === '×' || clause.is(quantity.end, 'list'));
  if (!(gap === 0 ? next.isTolerance || next.isDeviation : isListed) || quantity.isRelative) return;
  const [from, to] = gap === 0 && !next.unit ? [quantity, next] : [next, quantity];
  if (to.unit) return;
  to.unit = from.unit;
  to.normalUnit = from.normalUnit;
}

/** The tolerance in 220×(1±10%)V, whose 1 is at `one`. The unit after it is the nominal value's. */
function readFactor(clause: Clause, one: number, nominal: Quantity | undefined): Quantity | undefined {
  const share = clause.textAt(one - 1) + clause.textAt(one) === '(1' ? readSingle(clause, one + 1) : undefined;
  if (!share?.isTolerance || !share.isRelative || clause.textAt(share.end) !== ')') return undefined;
  const first = one - (TIMES.test(clause.textAt(one - 2)) ? 2 : 1);
  const unit = nominal?.end === first && !nominal.unit && clause.rules.units.normalize(clause.textAt(share.end + 1));
  if (unit) Object.assign(nominal, { unit: clause.textAt(share.end + 1), normalUnit: unit });
  return { ...share, first, end: share.end + (unit ? 2 : 1) };
}

/** A range round zero, or a tolerance, deviates from the value straight before it: 100+2/-1mm, 220V(-15%~+10%). */
function markDeviation(clause: Clause, quantity: Quantity, nominal: Quantity): void {
  const { value, first, end, isTolerance } = quantity;
  const isBracketed = clause.textAt(first - 1) === '(' && clause.textAt(end) === ')';
  const isSigned = clause.findFrom(first, end, ({ text }) => text === '+') >= 0;
  const isAround = typeof value !== 'number' && isSigned && value[0] <= 0 && value[1] >= 0;
  if (!(isAround || isTolerance) || typeof nominal.value !== 'number' || nominal.end !== first - +isBracketed) return;
  quantity.isDeviation = isAround;
  if (!isBracketed) return;
  quantity.first--;
  quantity.end++;
  if (!quantity.unit) withUnit(clause, quantity);
}

/** What stands outside brackets holds for all that is in them: (20±2)℃, -(18±2)℃ and (1~5)×10⁶Ω. */
function readOutside(clause: Clause, quantity: Quantity, before: Quantity | undefined): void {
  const scale = factorAt(clause, quantity.end + 1);
  if (!scale && !isUnit(clause, quantity.end + 1)) return;
  const opening = (quantity.isTolerance || quantity.isDeviation) && before?.end === quantity.first ? before : quantity;
  quantity.end = scale?.end ?? quantity.end + 1;
  withUnit(clause, quantity);
  if (clause.textAt(opening.first - 1) === '(') opening.first--;
  const multiply = (one: Quantity, factor: number): void => {
    const ends = [one.value].flat().map((end) => rounded(end * factor));
    one.value = ends.length > 1 ? [Math.min(...ends), Math.max(...ends)] : ends[0];
  };
  if (scale) for (const one of new Set([opening, quantity])) multiply(one, scale.factor);
  const isNegative =
    clause.textAt(opening.first - 1) === '-' && !/^(?:number|unit)$/.test(clause.at(opening.first - 2).kind);
  if (!isNegative) return;
  multiply(opening, -1);
  opening.first--;
}

/** A letter that the clause explains (d为钢筋直径) is no unit there. */
function doubtSymbols(clause: Clause, quantities: readonly Quantity[]): void {
  const letters = quantities.filter(({ unit }) => unit.length === 1 && unit <= 'z');
  if (letters.length === 0) return;
  const explained = clause.words.filter(({ kind }, at) => kind === 'word' && clause.is(at + 1, 'meaning'));
  const symbols = new Set(explained.map(({ text }) => text));
  for (const quantity of letters) if (symbols.has(quantity.unit)) quantity.doubt ??= 'unit';
}

export function quantitiesOf(clause: Clause): Quantity[] {
  const quantities: Quantity[] = [];
  for (let i = 0; i < clause.words.length; i++) {
    if (clause.words[i].kind !== 'number' && clause.at(i + 1).kind !== 'number') continue;
    const single = readSingle(clause, i);
    const quantity = single
      ? (readStacked(clause, i, quantities.at(-1)) ??
        readFactor(clause, i, quantities.at(-1)) ??
        readRange(clause, single) ??
        single)
      : readInterval(clause, i);
    if (!quantity) continue;
    const before = quantities.at(-1);
    if (before) markDeviation(clause, quantity, before);
    if (!quantity.unit && clause.textAt(quantity.end) === ')') readOutside(clause, quantity, before);
    quantities.push(quantity);
    i = quantity.end - 1;
  }
  for (let i = quantities.length - 2; i >= 0; i--) shareUnit(clause, quantities[i], quantities[i + 1]);
  doubtSymbols(clause, quantities);
  return quantities;
}
