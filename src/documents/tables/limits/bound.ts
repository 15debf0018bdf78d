// Completes a cell's value with the side and the unit of its slot, and says what is in doubt.
import { betterGrades } from '../../../standards/check/demand.js';
import type { Doubt, Operator } from '../../../standards/types.js';
import type { Cues } from '../cues.js';
import { type CellValue, CHOICE, type Entry } from './cell-values.js';
import type { Slot, TableLimit } from './slots.js';
import { LENGTH } from './unit-in-name.js';
import { isConvertible, NO_UNIT } from './units.js';

type Bound = Omit<CellValue, 'op'> & { op: Operator };

const FRACTION = /^\D*\d[\d.]*[/:∶]\d/;
const GRADED = /等级$|级别$/;
/** Without its raised digit, 10⁴ is 104. */
const FLAT_POWER = /^\D?10([2-9])$/;

export const withDoubts = (doubts: Doubt[]): Pick<TableLimit, 'doubts'> =>
  doubts.length > 0 ? { doubts: [...new Set(doubts)] } : {};

export function boundOf(
  { doubts: own = [], ...value }: CellValue,
  { text, values }: Entry,
  slot: Slot,
  cues: Cues,
): Bound {
  const [, from, to] = /^([\d.]+) ?[~～] ?([\d.]+)$/.exec(text) ?? [];
  // Alone in a cell, 35～5 is no misprint: gradings are written so.
  const doubts = [...slot.doubts, ...(from ? [] : own)];
  const isNominal = values.length > 1 && values.some(({ op }) => op === '±');
  const isShortfall = text.startsWith('-') && cues.has(slot.property, 'tolerances');
  const isChoice = CHOICE.test(text);
  const op = value.op ?? (isNominal ? '=' : isShortfall ? '>=' : isChoice ? (slot.statedOp ?? '=') : slot.op);
  // A least 负压 of -10 Pa is a ceiling, and a least 温度 of -10 ℃ a floor.
  const isNegative = !slot.statedOp && text.startsWith('-') && /负|真空/.test(slot.property);
  if (!op || (!value.op && !isNominal && (slot.isGuess || isNegative))) doubts.push('direction');
  if (!isChoice && values.filter((other) => !other.op).length > 1) doubts.push('condition');
  // Of two ceilings in one unit, each is for some case.
  const isRival = (other: CellValue): boolean =>
    other.op === value.op && other.unit === value.unit && other.of === value.of;
  if (/^[<>]/.test(value.op ?? '') && !text.includes('或') && values.filter(isRival).length > 1)
    doubts.push('condition');
  // Of ≤3个，≤2mm, one is of another quantity than the slot's.
  const isForeign = (other: CellValue): boolean =>
    [value, other].every(({ op, unit, of }) => op && op !== '±' && unit && !of && !/[%‰倍]/.test(unit)) &&
    other.unit !== value.unit &&
    !isConvertible(other.unit, value.unit, cues);
  if (values.some(isForeign)) doubts.push('subject');
  // Under 限值, 66～56 is a ceiling that falls across the row's band.
  if (Number(from) > Number(to) && slot.op && slot.op !== '=') doubts.push('value');
  // In 3/1000且全长不大于20, only the first is a ratio.
  const isFraction = FRACTION.test(text) && (values.length === 1 || value.value === values[0].value);
  const isShare = slot.unit?.unit === '%' && !text.includes('/');
  const unit = value.unit ? value : value.per || (value.of && !isShare) || isFraction ? NO_UNIT : slot.unit;
  // In a table of lengths, 67d is so many diameters.
  const isVariable =
    /^[A-Za-ln-z]$/.test(value.unit) &&
    (slot.unit?.unit ? value.normalUnit !== slot.unit.normalUnit : LENGTH.test(slot.property));
  if (!unit || isVariable) doubts.push('unit');
  const power = unit?.normalUnit.startsWith('CFU') ? FLAT_POWER.exec(text)?.[1] : undefined;
  if (power) doubts.push('value');
  // 不低于2级 means no worse, which is a smaller number where the first grade is the best.
  const isGrade =
    op?.[0] === '>' && (unit?.unit ? unit.unit === '级' : GRADED.test(slot.property) && Number(value.value) < 10);
  const better = isGrade && betterGrades(slot.object + slot.property, cues.reader.checkWords);
  if (isGrade && better !== 'rising' && !(better && /[低差劣]于/.test(text))) doubts.push('direction');
  return {
    ...value,
    ...(power && { value: 10 ** Number(power) }),
    op: better === 'falling' ? (op === '>' ? '<' : '<=') : (op ?? '='),
    unit: unit?.unit ?? '',
    normalUnit: unit?.normalUnit ?? '',
    ...withDoubts(doubts),
  };
}
