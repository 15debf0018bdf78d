// Which words name the property of a bound, and its base.
import { type Clause, LIST_WORDS, type Range, rangeAt } from '../clause.js';
import { REACH } from '../parts.js';
import { isContent, isNoun, setOf, type Word } from '../word.js';
import { isMeasure } from './rates.js';
import { isSymbol } from './symbols.js';

/** Words that say nothing about what is measured. */
const FILLERS = setOf(
  '控制 保持 维持 取 取值 采用 选用 取用 设 设置 设有 布置 确定 计算 符合 满足 要求 规定 约 大约 初步 最好 尽量 依次 实际 最大 最小 最高 最低 最长 最短 已 已经 需 需要 要 能 使 确保 保证 达到 达 情况 条件 未 没有 避免 防止 具有 含有 留有 调整 达不到 起 自 用 考虑 为宜 为准 指定',
);
export const PREPOSITIONS = setOf('与 距 距离 至 到 对 在 沿 从 离 按 于 向');
/** Words that say which value of a quantity is meant, and name none themselves. */
export const WHICH_VALUE =
  /(?:最[大小高低]|平均|标准|设计|代表|特征|绝对|实测|计算|控制|[允容]许|[上下]?限|[取数])?值$/;

export function isName(word: Word): boolean {
  return isContent(word) && !FILLERS.has(word.text);
}

/** As `findBefore`, but blind to what is in brackets. */
export function findOutsideBrackets(
  clause: Clause,
  index: number,
  first: number,
  test: (word: Word, index: number) => unknown,
): number {
  let depth = 0;
  return clause.findBefore(index, first, (word, at) => {
    if (word.text === ')') depth++;
    else if (word.text === '(') depth = Math.max(depth - 1, 0);
    else return depth === 0 && test(word, at);
    return false;
  });
}

function isRatio(clause: Clause, index: number): boolean {
  return /之[比差和]$/.test(clause.textAt(index - 1) + clause.textAt(index));
}

export function isBareValue(text: string): boolean {
  return WHICH_VALUE.exec(text)?.index === 0;
}

/** 最小值 with the quantity or the symbol that it is of: 厚度的最小值, Ec值. */
function valueAt(clause: Clause, index: number, first: number): Range {
  let at = index - (clause.textAt(index - 1) === '的' ? 2 : 1);
  if (isSymbol(clause.at(at)) && clause.isProperty(at - 1)) at--;
  const isNamed = clause.isProperty(at) || isSymbol(clause.at(at)) || (at === index - 1 && isNoun(clause.at(at)));
  return { first: at >= first && isNamed ? at : index, end: index + 1 };
}

/** The name that ends at a word. A ratio is named whole (净宽与净深之比), and a symbol by the word before it (直径d). */
function nameAt(clause: Clause, index: number, first: number): Range | undefined {
  if (index < 0) return undefined;
  if (isBareValue(clause.textAt(index))) return valueAt(clause, index, first);
  if (!isRatio(clause, index)) {
    const isNamed = isSymbol(clause.at(index)) && index > first && isName(clause.at(index - 1));
    return isNamed ? nameAt(clause, index - 1, Math.max(first, index - 3)) : rangeAt(index);
  }
  const and = clause.findBefore(index, Math.max(first, index - 8), ({ text }) => text === '与' || text === '和');
  const start = clause.findBefore(and < 0 ? index : and, first, (word) => isName(word) && !isSymbol(word));
  return { first: start < 0 ? index : start, end: index + 1 };
}

/** The nearest name of a quantity before `index`. */
export function quantityNameBefore(clause: Clause, index: number, first: number): Range | undefined {
  const isQuantity = ({ text }: Word, at: number): boolean =>
    clause.isProperty(at) || isRatio(clause, at) || (at === index - 1 && /^[高宽厚深长重]$/.test(text));
  return nameAt(clause, findOutsideBrackets(clause, index, first, isQuantity), first);
}

/** The nearest word before `index` that names anything. */
export function nameBefore(clause: Clause, index: number, first: number): Range | undefined {
  return nameAt(
    clause,
    findOutsideBrackets(
      clause,
      index,
      first,
      (word, at) => (isName(word) && !isMeasure(clause, at)) || isRatio(clause, at),
    ),
    first,
  );
}

/** The last noun of the run that starts at `index`, or just after 的 there. */
export function nounAfter(clause: Clause, index: number, end: number): Range | undefined {
  const first = clause.textAt(index) === '的' ? index + 1 : index;
  const start = clause.findFrom(first, Math.min(first + 2, end), ({ meaning }) => !meaning.isLone || meaning.isEmpty);
  if (start < 0 || !isName(clause.at(start))) return undefined;
  let last = start;
  while (last + 1 < end && last < start + 3 && isNoun(clause.at(last + 1))) last++;
  return isBareValue(clause.textAt(last)) ? valueAt(clause, last, start) : rangeAt(last);
}

/** What a count counts, past any description of it: 钢筋 in 4根直径不小于12mm的钢筋. */
export function countedAfter(clause: Clause, index: number, end: number): Range | undefined {
  const near = nounAfter(clause, index, end);
  const mark = clause.findFrom(index, end, ({ text, meaning }) => /^(?:的|或|、|时)$/.test(text) || meaning.strength);
  const isDescribed =
    !near || !isNoun(clause.at(near.first)) || clause.at(near.first).tag === 's' || clause.isProperty(near.first);
  return (isDescribed && clause.textAt(mark) === '的' && nounAfter(clause, mark, end)) || near;
}

export function verbAfter(clause: Clause, index: number, end: number): Range | undefined {
  const found = clause.findFrom(index, end, (word) => isName(word) && word.tag === 'v');
  return found < 0 ? undefined : rangeAt(found);
}

/** The properties that are listed before one: 长度 and 宽度 in 长度、宽度和高度. */
export function listedBefore(clause: Clause, { first }: Range): Range[] {
  const listed: Range[] = [];
  for (
    let at = first - 2;
    LIST_WORDS.has(clause.textAt(at + 1)) && clause.isProperty(at) && first - at < REACH;
    at -= 2
  ) {
    listed.unshift(rangeAt(at));
  }
  return listed;
}

/** The last name in a stretch: 外墙面积 in 该部位外墙面积的. */
export function baseIn(clause: Clause, { first, end }: Range): Range | undefined {
  // 表3规定的2倍 is twice the table.
  const isCited = clause.findFrom(first, end, ({ kind }) => kind === 'reference') >= 0;
  const isBase = (word: Word): boolean =>
    word.kind === 'reference' || (isContent(word) && !(isCited && word.text === '规定'));
  return nameAt(clause, findOutsideBrackets(clause, end, first, isBase), first);
}
