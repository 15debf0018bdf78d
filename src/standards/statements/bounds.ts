// What the words round a quantity make of it: a bound, a prescribed value, or something else.
import { type Clause, LIST_WORDS, type Range } from '../clause.js';
import type { Part } from '../parts.js';
import type { Operator } from '../types.js';
import { type Direction, isContent, setOf, type Word } from '../word.js';
import { extremeOf } from './extremes.js';
import { isCount, isItemNumber, isStorey, isTime, type Reason, reasonFor } from './other-quantities.js';
import type { Quantity } from './quantities.js';
import { eachBefore, isMeasure } from './rates.js';

/** Its range covers the quantity and the words that give its direction. */
export interface Bound extends Range {
  op: Operator | '?';
  /** Whether a word such as 大于 or 以上 gave the direction. */
  isCompared: boolean;
  /** The words between the comparator and a relative quantity: 厚度的 in 不小于厚度的3倍. */
  base?: Range;
  /** Set where the property follows: 0.1<宽度. */
  isMirrored?: boolean;
  /** Set where other values stand between the comparator and the quantity: 不大于梁宽和200mm的较小值. */
  isLater?: boolean;
}

function directions(lists: Partial<Record<Direction, string>>): Map<string, Direction> {
  return new Map(
    Object.entries(lists).flatMap(([op, words]) => words.split(' ').map((word) => [word, op as Direction])),
  );
}

const VERBS = directions({ '>=': '达到 达 满 年满', '<': '不足 不到 不满 未满 不够 达不到 未达 不及', '>': '超 逾' });
const ADVERBS = directions({ '>=': '至少 最少 起码', '<=': '至多 最多 最迟' });
const EXTREMES = directions({ '>=': '最低 最小 最短 下限', '<=': '最高 最大 最长 上限' });
const SUFFIXES = directions({ '>=': '以上', '<=': '以下 以内 之内 内 范围内', '>': '以外 之外' });
const MIRRORED = directions({ '>': '<', '>=': '≤', '<': '>', '<=': '≥' });
const COPULAS = setOf(
  '为 是 取 取为 取值 采用 选用 取用 按 按照 在 介于 控制 保持 维持 约 约为 大约 : 至 到 定为 用 抽查 抽检 抽取',
);
const TAKING = setOf('为 取 取为 取用 采用 按');
const HAVING = setOf('有 存在 出现 以');
const PROVIDING = /[设置有备装留取用做成]$/;
const PLACES = setOf('处 深处 高处');
const FIRST_YEAR = 1900;
const MAX_BASE_WORDS = 14;

function directionOf({ text, meaning }: Word): Direction | undefined {
  return meaning.direction ?? VERBS.get(text);
}

/** A note such as (含) or (不含50人) that starts at a word. */
function noteAt(clause: Clause, index: number): { isExcluding: boolean; end: number } | undefined {
  const note =
    clause.textAt(index) === '(' && /^(不?)包?[含括]/.exec(clause.textAt(index + 1) + clause.textAt(index + 2));
  const close = note ? clause.findFrom(index, index + 7, ({ text }) => text === ')') : -1;
  return note && close >= 0 ? { isExcluding: note[1] !== '', end: close + 1 } : undefined;
}

/** 以上, 及以下, (不含)以上, 范围内 and the like after a quantity. */
function suffixOf(clause: Clause, { end }: Quantity): { op: Direction; end: number } | undefined {
  const note = noteAt(clause, end);
  let at = note?.end ?? end;
  if (/^(?:[及或]|及其)$/.test(clause.textAt(at))) at += clause.textAt(at + 1) === '其' ? 2 : 1;
  if (clause.textAt(at).endsWith('范围') && /^[以之]?内$/.test(clause.textAt(at + 1))) at++;
  const op = SUFFIXES.get(clause.textAt(at));
  const isExcluded = op && (note ?? noteAt(clause, at + 1))?.isExcluding;
  return op && { op: isExcluded ? (op[0] as Direction) : op, end: at + 1 };
}

/** Where a rate starts that stands directly before a quantity, as in 每100人0.6m; or -1. */
function rateBefore(clause: Clause, { first, unit }: Quantity): number {
  const isAmount = unit && clause.at(first - 1).kind === 'unit' && clause.at(first - 2).kind === 'number';
  if (isAmount) return eachBefore(clause, first - 2);
  return unit && isMeasure(clause, first - 1) && clause.at(first - 1).kind === 'word' ? first - 2 : -1;
}

/** The word before a quantity, outside its bracket or its rate if it has one. */
function wordBefore(clause: Clause, quantity: Quantity): number {
  const { first } = quantity;
  const rate = rateBefore(clause, quantity);
  if (rate >= 0) return rate - 1;
  return first - (clause.textAt(first - 1) === '(' || clause.textAt(first - 1) === '了' ? 2 : 1);
}

/** The comparator of a relative quantity stands before its base. Any other stands next to it. */
function comparatorOf(clause: Clause, quantity: Quantity, floor: number): number {
  const at = wordBefore(clause, quantity);
  if (at >= floor && directionOf(clause.at(at))) return at;
  if (!quantity.isRelative || COPULAS.has(clause.textAt(at))) return -1;
  const found = clause.findBefore(
    at,
    Math.max(floor, at - MAX_BASE_WORDS),
    (word) => directionOf(word) || word.meaning.strength,
  );
  return directionOf(clause.at(found)) ? found : -1;
}

/** 至少设置2个, 最大为5mm. */
function adverbial(clause: Clause, quantity: Quantity, floor: number): Bound | undefined {
  const { first, end } = quantity;
  const stop = clause.findBefore(first, floor, ({ text, meaning }) => ADVERBS.has(text) || meaning.strength);
  const adverb = ADVERBS.has(clause.textAt(stop)) ? stop : stop - 1;
  const extreme = clause.findBefore(first, floor, ({ text, meaning }) => !COPULAS.has(text) && !meaning.strength);
  const side = ADVERBS.get(clause.textAt(adverb));
  const op = side ?? EXTREMES.get(clause.textAt(extreme));
  const start = side ? adverb : extreme;
  // 人数最多一层的 is the storey with the most.
  if (/^最[多少]一$/.test(clause.textAt(first - 1) + clause.textAt(first)) && clause.textAt(end) === '的')
    return undefined;
  const base = quantity.isRelative && clause.textAt(first - 1) === '的' ? { first: start + 1, end: first } : undefined;
  return op && { first: start, end, op, isCompared: true, base };
}

function isNumeral(clause: Clause, { first }: Quantity): boolean {
  return clause.textAt(first) > '\u3000';
}

/** 一个 is mostly an article, though not after a rate: 每50人应设一个. */
function isArticle(clause: Clause, part: Part, quantity: Quantity): boolean {
  return (
    clause.textAt(quantity.first) === '一' &&
    !isTime(quantity) &&
    clause.findBefore(quantity.first, part.first, ({ kind }, at) => kind === 'number' && eachBefore(clause, at) >= 0) <
      0 &&
    (clause.textAt(quantity.first - 1) !== '为' || isContent(clause.at(quantity.end)))
  );
}

/** A value with no comparator. */
function prescribed(clause: Clause, part: Part, quantity: Quantity, floor: number): Bound | Reason | undefined {
  const { first, end } = quantity;
  const at = wordBefore(clause, quantity);
  const before = clause.at(at);
  const op = quantity.isTolerance ? '±' : typeof quantity.value === 'number' ? '=' : 'range';
  const isDate = quantity.unit === '年' && (quantity.value as number) >= FIRST_YEAR;
  if (isArticle(clause, part, quantity) || isDate) return undefined;
  const isPlace = PLACES.has(clause.textAt(end)) || /^以[上下]$/.test(before.text) || isStorey(clause, quantity, end);
  if (isPlace && before.text !== '为') return 'position';
  const isAside =
    isNumeral(clause, quantity) && isCount(quantity) && (isContent(clause.at(end)) || before.text === '在');
  if (COPULAS.has(before.text) && !isAside) return { first: at, end, op, isCompared: false };
  if (quantity.isRelative && before.text === '的') {
    const copula = clause.findBefore(at, Math.max(floor, at - MAX_BASE_WORDS), ({ text }) => COPULAS.has(text));
    if (copula >= 0) return { first: copula, end, op, isCompared: false, base: { first: copula + 1, end: first } };
  }
  const isRequired = part.modal >= 0 && part.modal < first && (isContent(before) || HAVING.has(before.text));
  // 两个 only describes, unless a rule asks for so many.
  if (isNumeral(clause, quantity) && !(isRequired && (PROVIDING.test(before.text) || !isCount(quantity))))
    return undefined;
  // 不应低于地面0.5m bounds an offset, and from which side is unclear.
  const comparator = clause.at(
    clause.findBefore(first, floor, ({ kind, meaning }) => kind === 'comparator' || meaning.strength),
  );
  const isUnknownBound = /[于过]$|[不未]/.test(before.text) && !before.meaning.strength && !clause.isProperty(at);
  if (isUnknownBound || (comparator.meaning.isNegative && !clause.isProperty(at))) return 'not-understood';
  const isScene = quantity.unit && (clause.textAt(end) === '时' || (clause.textAt(end) === '的' && op === 'range'));
  const isRow = at === part.first && end === part.end && isContent(before) && op === 'range';
  const isStated = clause.isProperty(at) || before.meaning.strength || quantity.isTolerance || isScene || isRow;
  return isStated || (isRequired && quantity.unit) ? { first, end, op, isCompared: false } : 'not-understood';
}

/** 0.1<宽度≤0.5. */
function mirrored(clause: Clause, { first, end }: Quantity): Bound | undefined {
  const op = MIRRORED.get(clause.textAt(end));
  if (!op || !isContent(clause.at(end + 1)) || directionOf(clause.at(first - 1))) return undefined;
  return { first, end: end + 1, op, isCompared: true, isMirrored: true };
}

/** 10m in 分别不小于20m和10m, and 300mm in 不小于200mm×300mm. */
function continues(clause: Clause, part: Part, quantity: Quantity, previous: Bound): boolean {
  const { first, end, value, isTolerance } = quantity;
  const link = clause.textAt(first - 1);
  if (
    previous.end !== first - 1 ||
    isTolerance ||
    typeof value !== 'number' ||
    previous.op === 'range' ||
    previous.op === '±'
  )
    return false;
  if (link === ',' || link === '，') return end === part.end || LIST_WORDS.has(clause.textAt(end));
  return link === '×' || LIST_WORDS.has(link);
}

/** A later one of the values to choose from, under the word that heads them all: 不大于梁宽和200mm的较小值. */
function laterValue(clause: Clause, part: Part, quantity: Quantity): Bound | undefined {
  const { first, end, isRelative, isTolerance, value } = quantity;
  if (isTolerance || typeof value !== 'number' || !extremeOf(clause, part, quantity)) return undefined;
  const head = clause.findBefore(first, part.first, (word) => directionOf(word) || TAKING.has(word.text));
  const link = clause.findBefore(first, head, ({ text }) => LIST_WORDS.has(text));
  if (head < 0 || link < 0) return undefined;
  const base = isRelative && clause.textAt(first - 1) === '的' ? { first: link + 1, end: first } : undefined;
  // A number directly before a symbol is part of a formula: 4t/b.
  if (!quantity.unit && !isRelative && /^[A-Za-z]/.test(clause.textAt(end))) return undefined;
  const isWhole = base ? !/[加减乘除+]/.test(clause.written(base)) : link === first - 1;
  const direction = directionOf(clause.at(head));
  return isWhole
    ? { first: head, end, op: direction ?? '=', isCompared: direction !== undefined, base, isLater: true }
    : undefined;
}

/**
 * The bound that a quantity states, before any negation from outside, or why it states none. Undefined if it is no
 * quantity at all. `previous` is the bound before it in the clause.
 */
export function boundOf(clause: Clause, part: Part, quantity: Quantity, previous?: Bound): Bound | Reason | undefined {
  const { first, end } = quantity;
  const isNote = noteAt(clause, first - 2) ?? noteAt(clause, first - 3);
  if (isItemNumber(clause, part, quantity) || (isNote && isNote.end === end + 1)) return undefined;
  const floor = Math.max(part.first, previous?.end ?? 0);
  const comparator = comparatorOf(clause, quantity, floor);
  const settled = reasonFor(clause, part, quantity, comparator >= 0) ?? mirrored(clause, quantity);
  if (settled) return settled;
  const suffix = suffixOf(clause, quantity);
  const later = !suffix && laterValue(clause, part, quantity);
  if (later) return later;
  const isVerb = VERBS.has(clause.textAt(comparator));
  if (comparator >= 0) {
    const base =
      comparator < first - 1 && quantity.isRelative && rateBefore(clause, quantity) < 0
        ? { first: comparator + 1, end: first }
        : undefined;
    // 大干或等于 is a misprint, whose first half is unknown.
    if (clause.textAt(comparator) === '等于' && clause.textAt(comparator - 1) === '或') return 'not-understood';
    const op = isVerb && suffix ? suffix.op : (directionOf(clause.at(comparator)) as Direction);
    return { first: comparator, end: isVerb && suffix ? suffix.end : end, op, isCompared: true, base };
  }
  // 2个或2个以上 is read at its second number.
  if (clause.textAt(end + 1) === clause.textAt(first) && SUFFIXES.has(clause.textAt(end + 3))) return undefined;
  if (!suffix && previous && continues(clause, part, quantity, previous))
    return { ...previous, end, base: quantity.isRelative ? previous.base : undefined };
  // 不宜大于150mm或铺土厚度的2/3.
  const isAlternative =
    previous?.isCompared &&
    previous.end > part.first &&
    LIST_WORDS.has(clause.textAt(previous.end)) &&
    first - previous.end < 6;
  if (isAlternative && quantity.isRelative && clause.textAt(first - 1) === '的')
    return { ...previous, end, base: { first: previous.end + 1, end: first } };
  const stated = adverbial(clause, quantity, floor) ?? prescribed(clause, part, quantity, floor);
  if (!suffix) return stated;
  if (isStorey(clause, quantity, suffix.end)) return 'position';
  if (clause.textAt(end) === '内' && isCount(quantity)) return stated;
  const start = typeof stated === 'object' ? stated : { first, base: undefined };
  const isWithin = suffix.op === '<=' && typeof quantity.value !== 'number' && clause.textAt(suffix.end - 1) !== '以下';
  return {
    first: start.first,
    end: suffix.end,
    op: isWithin ? 'range' : suffix.op,
    isCompared: true,
    base: start.base,
  };
}
