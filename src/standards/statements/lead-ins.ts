// Lists whose items are not plain requirements: the cases in which a rule applies, and alternative ways to meet it.
import type { Clause } from '../clause.js';
import type { Part } from '../parts.js';
import { choiceIn, type Extreme } from './extremes.js';

export interface List {
  /** The part that points to the list: 符合下列条件之一时. */
  pointer: Part;
  /** The lead-in's parts run from this index up to `firstItem`. */
  firstPart: number;
  firstItem: number;
  /** Whether the items say when the lead-in applies. */
  isCases: boolean;
  /** Whether one item is enough. */
  isChoice: boolean;
  /** Which of the items' values is taken: 取下列两者中的较大值. */
  extreme?: Extreme;
}

export interface Item {
  list: List;
  /** From 1. */
  number: number;
}

const POINTER = /下列|下述|如下|(?<![\dA-Za-z%层级及或]|地[面下])以下(?!的)/;
const ONE_OF = /之一|任一|任何一|任意一/;
/** Things that must hold together, unlike a list of buildings or places. */
const DEMANDS = /^.{0,4}(?:条件|要求|规定|指标|标准)/;
/** What tells how, and not when. */
const MEANS = /^.{0,4}(?:式|方法|步骤|原则|措施|因素|系数|数值|期限)/;
const FOLLOWING = /(?:按|按照|根据|依据|采用|符合|满足|遵守)$/;

export function pointsToList(text: string): boolean {
  return POINTER.test(text);
}

/** Whether a text says outright that one item of its list is enough. */
export function offersChoice(text: string): boolean {
  const last = text.split(/[,，]/).findLast(pointsToList) ?? '';
  return ONE_OF.test(last.slice(last.search(POINTER)));
}

/** What a part says of the list that it points to, if it points to one. */
function readPointer(clause: Clause, part: Part): Pick<List, 'isCases' | 'isChoice' | 'extreme'> | undefined {
  const start = clause.at(part.first).start;
  const text = clause.plain.text.slice(start, clause.at(part.end - 1).end);
  const match = POINTER.exec(text);
  if (!match) return undefined;
  const before = text.slice(Math.max(match.index - 4, 0), match.index);
  const after = text.slice(match.index + match[0].length);
  const extreme = /[取按为于过]$|采用$/.test(before) && choiceIn(after)?.extreme;
  if (extreme) return { isCases: false, isChoice: false, extreme };
  const isDemanded = part.modal >= 0 && clause.at(part.modal).start < start + match.index;
  const isOneOf = ONE_OF.test(after);
  // 下列建筑应…, where the rule may come after a comma.
  const rule = clause.findFrom(part.first, Infinity, ({ text, meaning }) => meaning.strength || /^[:。]$/.test(text));
  const isSubject = clause.at(rule).meaning.strength && (part.modal >= 0 || !FOLLOWING.test(before));
  const selects = /用于$/.test(before) || (!isDemanded && Boolean(part.isCondition || isOneOf || isSubject));
  const isCases = selects && !MEANS.test(after);
  return { isCases, isChoice: isOneOf || (isCases && !DEMANDS.test(after)) };
}

/** For each part, the item that it is in, if its list is one of cases, alternatives or values. A full stop ends a list. */
export function itemsOf(clause: Clause): (Item | undefined)[] {
  const { parts } = clause;
  let item: Item | undefined;
  let pending: Omit<List, 'firstPart' | 'firstItem'> | undefined;
  let firstPart = 0;
  if (!clause.plain.text.includes(':')) return [];
  return parts.map((part) => {
    const own = item;
    const reading = readPointer(clause, part);
    // In 下列建筑，应按以下方法计算 the last pointer is the list's.
    if (reading) pending = { pointer: part, ...reading };
    const mark = clause.textAt(part.end);
    if (mark === '。') item = undefined;
    else if (mark === ';' && item) item = { ...item, number: item.number + 1 };
    else if (mark === ':' && pending) {
      const list = { ...pending, firstPart, firstItem: part.index + 1 };
      item = list.isCases || list.isChoice || list.extreme ? { list, number: 1 } : undefined;
    }
    if (mark === '。' || mark === ':') {
      pending = undefined;
      firstPart = part.index + 1;
    }
    return own;
  });
}
