// The defects that a clause forbids: 不得有裂纹, 应无毛刺, 脱胶:不允许.
import type { Clause } from '../clause.js';
import type { Part } from '../parts.js';
import { isContent } from '../words/word.js';
import type { Range } from '../words/wording.js';
import { isForbidding } from './negation.js';

export interface FoundDefect extends Range {
  part: Part;
  /** The word that forbids it. */
  cue: number;
  /** Whether the wording alone marks it as a defect, whatever the clause's class. */
  isPlain: boolean;
}

const MAX_NAME_WORDS = 12;

/** The items of a list that runs from `first` to the end of the part or to the next requirement. */
function itemsFrom(clause: Clause, first: number, part: Part): Range[] {
  const items: Range[] = [];
  let start = first;
  let isInBound = false;
  for (let at = first; ; at++) {
    const { text, kind, meaning } = clause.at(at);
    const isModal = meaning.strength !== undefined && text !== '可';
    const endsList = at === part.end || clause.is(at, 'listEnd') || isModal;
    isInBound = (isInBound || kind === 'comparator') && text !== '的';
    if (!endsList && (isInBound || !clause.is(at, 'list'))) continue;
    const isNextSubject = isModal && items.length > 0;
    const end = clause.is(at - 1, 'and') ? at - 1 : at;
    if (!isNextSubject && clause.findFrom(start, end, isContent) >= 0) items.push({ first: start, end });
    if (endsList) return items;
    start = at + 1;
  }
}

/** 脱胶:不允许, and 裂纹不允许存在. */
function namedBefore(clause: Clause, part: Part, cue: number): FoundDefect[] {
  const { meaning } = clause.at(cue);
  const first =
    clause.textAt(part.first - 1) === ':' && cue <= part.first + 1 ? clause.parts[part.index - 1]?.first : part.first;
  const end = first === part.first ? clause.findBefore(cue, first, isContent) + 1 : clause.parts[part.index - 1]?.end;
  if (!(end > first && end - first <= MAX_NAME_WORDS)) return [];
  return [{ first, end, part, cue, isPlain: meaning.isNegative === true || clause.is(cue, 'absent') }];
}

/** Whether a 无 only describes a thing: 无窗的房间应…, 设置1个无障碍出入口, 无盖水箱为2年. */
function isDescribing(clause: Clause, part: Part, cue: number): boolean {
  const { kind, text } = clause.at(cue - 1);
  const takesNoun = clause.is(cue - 1, 'providing') || clause.is(cue - 1, 'taking') || text === '的';
  const verb = clause.findFrom(cue + 1, part.end, (word, at) => !isContent(word) || clause.is(at, 'copula'));
  const isSubject = part.modal < 0 && verb > cue + 1 && clause.at(verb + 1).kind === 'number';
  return (
    part.modal > cue ||
    takesNoun ||
    kind === 'unit' ||
    (isSubject && clause.findFrom(verb, part.end, ({ text }) => text === '的') < 0 && !clause.is(verb, 'list'))
  );
}

export function readDefects(clause: Clause): FoundDefect[] {
  const found: FoundDefect[] = [];
  for (const part of clause.parts) {
    for (let cue = part.first; cue < part.end && !part.isCondition; cue++) {
      const isAbsent = clause.is(cue, 'absent');
      if (!isAbsent && !isForbidding(clause, cue)) continue;
      // 为避免裂缝 gives a purpose.
      if (clause.is(cue - 1, 'purposeMark')) continue;
      const isExisting = clause.is(cue + 1, 'existing');
      const first = cue + (isExisting ? 2 : 1);
      if (first >= part.end) {
        found.push(...namedBefore(clause, part, cue));
        continue;
      }
      if (isAbsent && isDescribing(clause, part, cue)) continue;
      const items = itemsFrom(clause, first, part);
      const isPlain =
        items.some(({ end }) => clause.rules.defects.match(clause.textAt(end - 1))) ||
        clause.is((items.at(-1)?.end ?? 0) + 1, 'flaw');
      if (isAbsent || isExisting || (isPlain && items.every((item) => item.end - item.first < 4))) {
        for (const item of items) found.push({ ...item, part, cue, isPlain });
      }
      cue = (items.at(-1)?.end ?? first) - 1;
    }
  }
  return found;
}
