// Quantities that are not limits.
import type { Clause } from '../clause.js';
import type { Part } from '../parts.js';
import type { OtherQuantity } from '../types.js';
import { setOf } from '../word.js';
import type { Quantity } from './quantities.js';
import { eachBefore } from './rates.js';
import { isSymbol } from './symbols.js';

export type Reason = OtherQuantity['reason'];

const ADJUSTING = setOf(
  '增加 增大 增高 减少 减小 提高 降低 加大 加高 加深 加长 加宽 加厚 延长 缩短 放宽 折减 放大 扩大 缩小 递增 递减 上浮 下浮 扣除 附加 加上 减去 乘 乘以 除以 加 减',
);
const TIME_UNITS = setOf('s min h d 年 月 周 工作日');
const PERIOD = /^每(?:隔|[年月日天周班]|季度)?$/;
const BEFORE_STOREY = setOf('在 于 位于 地下 地上 至 第 或 首层 的');
const OPENS_ITEM = /^(?:[;:。(]?|注)$/;

export function isTime({ normalUnit }: Quantity): boolean {
  return TIME_UNITS.has(normalUnit);
}

/** Whether its unit is a measure word. */
export function isCount(quantity: Quantity): boolean {
  return /^\p{sc=Han}$/u.test(quantity.normalUnit) && !isTime(quantity) && !quantity.isRelative;
}

/** The number of a list item, as in 规定:1 建筑高度…. */
export function isItemNumber(clause: Clause, part: Part, { first, end, unit, value }: Quantity): boolean {
  if (unit || end - first > 1 || !OPENS_ITEM.test(clause.textAt(first - 1)) || (value as number) < 0) return false;
  if (clause.textAt(first - 1) === '注') return true;
  return end < part.end && !/^(?:[±×<>≤≥(]|及?以[上下内])/.test(clause.textAt(end));
}

/** 四层及以上楼层 is a place, and 四层及以上的住宅 a bound. `end` is where any 以上 ends. */
export function isStorey(clause: Clause, { first, unit }: Quantity, end: number): boolean {
  if (unit !== '层') return false;
  return (
    BEFORE_STOREY.has(clause.textAt(first - 1)) || /楼层|部位|各层/.test(clause.textAt(end) + clause.textAt(end + 1))
  );
}

function isFormula(clause: Clause, { first, end }: Quantity): boolean {
  const isProduct = clause.textAt(first - 1) === '×' && !/number|unit/.test(clause.at(first - 2).kind);
  const isSum =
    clause.textAt(first) === '+' &&
    (/variable|unit|number/.test(clause.at(first - 1).kind) ||
      (isSymbol(clause.at(first - 1)) && clause.textAt(first - 2) === '('));
  // 3.5×106 may be a size or a power.
  const isPower =
    clause.at(end - 1).kind === 'number' && /^[×xX]10[1-9](?!\d)/.test(clause.textAt(end) + clause.textAt(end + 1));
  // 1.3(n+1) and 1.5-l/120.
  const isOpen = clause.at(end - 1).kind === 'number' && isSymbol(clause.at(end + 1));
  const goesOn =
    isOpen && (/^[-−—]$/.test(clause.textAt(end)) || /^\([-−+/]$/.test(clause.textAt(end) + clause.textAt(end + 2)));
  return (
    goesOn ||
    isPower ||
    isProduct ||
    isSum ||
    /^[+*/√^]$/.test(clause.textAt(end)) ||
    /^[*/√^]$/.test(clause.textAt(first - 1))
  );
}

/** Why a quantity is no limit whatever its direction, if that is so. */
export function reasonFor(clause: Clause, part: Part, quantity: Quantity, isCompared: boolean): Reason | undefined {
  const { first, end, unit } = quantity;
  const before = clause.textAt(first - 1);
  if (before === '第') return 'position';
  if (unit === '次' && clause.findBefore(first, part.first, ({ text }) => PERIOD.test(text)) >= 0) return 'frequency';
  if (isFormula(clause, quantity)) return 'not-understood';
  // 每超过2mm is a step of an adjustment.
  if (isCompared) return clause.textAt(first - 2) === '每' && /^超[过出]$/.test(before) ? 'adjustment' : undefined;
  if (ADJUSTING.has(before)) return 'adjustment';
  if (clause.findBefore(first, Math.max(part.first, first - 4), ({ text }) => /^[乘除]以/.test(text)) >= 0)
    return 'adjustment';
  if (/^[以之]?后$/.test(clause.textAt(end)) && isTime(quantity)) return 'step';
  return eachBefore(clause, first) >= 0 ? 'frequency' : undefined;
}
