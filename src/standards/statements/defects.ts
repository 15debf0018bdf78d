// The defects that a clause forbids: 不得有裂纹, 应无毛刺, 脱胶:不允许.
import { type Clause, LIST_WORDS, type Range } from '../clause.js';
import type { Part } from '../parts.js';
import { isContent, setOf } from '../word.js';
import { isForbidding } from './negation.js';

export interface FoundDefect extends Range {
  part: Part;
  /** The word that forbids it. */
  cue: number;
  /** Whether the wording alone marks it as a defect, whatever the clause's class. */
  isPlain: boolean;
}

const EXISTING = setOf('有 出现 存在 产生 发生 含有 带有 留有 残留 混有 夹有 检出');
const ABSENT = setOf('无 没有');
const LIST_ENDS = setOf('等 现象 情况 并 无 没有');
const MAX_NAME_WORDS = 12;

/** The items of a list that runs from `first` to the end of the part or to the next requirement. */
function itemsFrom(clause: Clause, first: number, part: Part): Range[] {
  const items: Range[] = [];
  let start = first;
  let isDescribing = false;
  for (let at = first; ; at++) {
    const { text, kind, meaning } = clause.at(at);
    const isModal = meaning.strength !== undefined && text !== '可';
    const endsList = at === part.end || LIST_ENDS.has(text) || isModal;
    isDescribing = (isDescribing || kind === 'comparator') && text !== '的';
    if (!endsList && (isDescribing || !LIST_WORDS.has(text))) continue;
    const isNextSubject = isModal && items.length > 0;
    const end = /^[且并]$/.test(clause.textAt(at - 1)) ? at - 1 : at;
    if (!isNextSubject && clause.findFrom(start, end, isContent) >= 0) items.push({ first: start, end });
    if (endsList) return items;
    start = at + 1;
  }
}

/** 脱胶:不允许, and 裂纹不允许存在. */
function namedBefore(clause: Clause, part: Part, cue: number): FoundDefect[] {
  const { text, meaning } = clause.at(cue);
  const first =
    clause.textAt(part.first - 1) === ':' && cue <= part.first + 1 ? clause.parts[part.index - 1]?.first : part.first;
  const end = first === part.first ? clause.findBefore(cue, first, isContent) + 1 : clause.parts[part.index - 1]?.end;
  if (!(end > first && end - first <= MAX_NAME_WORDS)) return [];
  return [{ first, end, part, cue, isPlain: meaning.isNegative === true || text === '无' }];
}

export function readDefects(clause: Clause): FoundDefect[] {
  const found: FoundDefect[] = [];
  for (const part of clause.parts) {
    for (let cue = part.first; cue < part.end && !part.isCondition; cue++) {
      const isAbsent = ABSENT.has(clause.textAt(cue));
      if (!isAbsent && !isForbidding(clause.at(cue))) continue;
      // 为避免裂缝 gives a purpose.
      if (/^(?:为了?|以)$/.test(clause.textAt(cue - 1))) continue;
      const isExisting = EXISTING.has(clause.textAt(cue + 1));
      const first = cue + (isExisting ? 2 : 1);
      if (first >= part.end) {
        found.push(...namedBefore(clause, part, cue));
        continue;
      }
      // 无窗的房间应… describes its subject.
      if (isAbsent && part.modal > cue) continue;
      const items = itemsFrom(clause, first, part);
      const isPlain =
        items.some(({ end }) => clause.rules.defects.match(clause.textAt(end - 1))) ||
        clause.textAt((items.at(-1)?.end ?? 0) + 1) === '缺陷';
      if (isAbsent || isExisting || (isPlain && items.every((item) => item.end - item.first < 4))) {
        for (const item of items) found.push({ ...item, part, cue, isPlain });
      }
      cue = (items.at(-1)?.end ?? first) - 1;
    }
  }
  return found;
}
