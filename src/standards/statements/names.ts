// Which words name the property of a bound, its object, and its base.
import { type Clause, LIST_WORDS, type Range, rangeAt } from '../clause.js';
import { type Part, REACH } from '../parts.js';
import { isContent, isNoun, setOf, type Word } from '../word.js';

/** Words that say nothing about what is measured. */
const FILLERS = setOf(
  '控制 保持 维持 取 取值 采用 选用 取用 设 设置 设有 布置 确定 计算 符合 满足 要求 规定 约 大约 初步 最好 尽量 依次 实际 最大 最小 最高 最低 最长 最短 已 已经 需 需要 要 能 使 确保 保证 达到 达 情况 条件 未 没有 避免 防止 具有 含有 留有 调整 达不到 起 自 用 考虑 为宜 为准 指定',
);
const PREPOSITIONS = setOf('与 距 距离 至 到 对 在 沿 从 离 按 于 向');
const BEFORE_PROPERTY = setOf('的 之间 间 处 内 上 中');
/** What describes a property, and so is not its owner. */
const ATTRIBUTES =
  /(?:允许|最[大小高低]|平均|有效|相对|绝对|累[计积]|设计|额定|实际|标准|使用|水平|垂直|[横纵竖]向|防火|耐火|安全|[总净]){1,3}$|^.氏$/;

function isName(word: Word): boolean {
  return isContent(word) && !FILLERS.has(word.text);
}

function isSymbol({ kind, text }: Word): boolean {
  return kind === 'word' && text < '\u2e80' && text[text.length - 1] < '\u2e80';
}

/** As `findBefore`, but blind to what is in brackets. */
function findOutsideBrackets(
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

/** 跨 in 每跨. */
function isMeasure(clause: Clause, index: number): boolean {
  return clause.textAt(index - 1) === '每' && clause.rules.units.normalize(clause.textAt(index)) !== undefined;
}

function isRatio(clause: Clause, index: number): boolean {
  return /之[比差和]$/.test(clause.textAt(index - 1) + clause.textAt(index));
}

/** The name that ends at a word. A ratio is named whole (净宽与净深之比), and a symbol by the word before it (直径d). */
function nameAt(clause: Clause, index: number, first: number): Range | undefined {
  if (index < 0) return undefined;
  if (!isRatio(clause, index)) {
    return rangeAt(isSymbol(clause.at(index)) && index > first && isName(clause.at(index - 1)) ? index - 1 : index);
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
  return rangeAt(last);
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
  return nameAt(
    clause,
    findOutsideBrackets(clause, end, first, (word) => isContent(word) || word.kind === 'reference'),
    first,
  );
}

/** The thing that a part is about: the last noun before its modal or its first preposition. */
export function subjectOf(clause: Clause, part: Part): string | undefined {
  const endsSubject = ({ text, kind, meaning }: Word, at: number): unknown =>
    meaning.strength || kind === 'comparator' || kind === 'number' || (at > part.first && PREPOSITIONS.has(text));
  const stop = clause.findFrom(part.first, part.end, endsSubject);
  const isWhole = part.end - part.first === 1 || stop === part.first + 1;
  const isSubject = (word: Word, at: number): boolean =>
    isName(word) &&
    (isWhole || isNoun(word)) &&
    !isSymbol(word) &&
    !clause.isProperty(at) &&
    clause.textAt(at - 1) !== '每';
  const noun = findOutsideBrackets(clause, stop < 0 ? part.end : stop, part.first, isSubject);
  return noun < 0 ? undefined : clause.written(rangeAt(noun));
}

/** What a property belongs to, if the words before it or its own first part say: 栏杆的净高, 玻璃厚度. */
export function ownerOf(clause: Clause, property: Range, first: number): string | undefined {
  const start = (listedBefore(clause, property)[0] ?? property).first;
  let at = clause.findBefore(start, first, ({ text }) => !BEFORE_PROPERTY.has(text));
  const preposition = clause.findBefore(at, Math.max(first, at - 4), ({ text }) => PREPOSITIONS.has(text));
  if (preposition > first && isNoun(clause.at(preposition - 1))) at = preposition - 1;
  const word = clause.at(at);
  if (isName(word) && (isNoun(word) || at < start - 1 || at === first) && word.text.replace(ATTRIBUTES, '')) {
    return clause.written(rangeAt(at));
  }
  const { start: offset, headStart, hasOwner } = clause.at(property.first);
  if (!hasOwner || !clause.isProperty(property.first)) return undefined;
  return clause.plain.written(offset, headStart).replace(ATTRIBUTES, '') || undefined;
}
