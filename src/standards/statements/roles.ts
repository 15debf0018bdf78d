// Whether a bound selects when a rule applies, or is the rule.
import type { Clause, Range } from '../clause.js';
import { CONNECTIVES, type Part } from '../parts.js';
import type { Role } from '../types.js';
import { isNoun, setOf } from '../word.js';
import type { Item } from './lead-ins.js';
import { isForbidding, isGoverning } from './negation.js';

const TARGETING = setOf('对 对于 将 把 用于 适用于');
const PLACING = setOf('在 于 距 距离 离 当');
const CONSEQUENCES = setOf('则 即 就 视为 判为 判定');
const PRESCRIBING = /^(?:取|取为|取用|按|按照|抽查|抽检|抽取)$/;
const PROVIDING = /(?:采用|选用|使用|[设配布]置|[设有用取为留]|符合|满足)$/;

/** Whether a bound describes the noun after it: 大于50m的建筑. */
function isAttributive(clause: Clause, part: Part, { end }: Range): boolean {
  return (
    clause.textAt(clause.findFrom(end, part.end, ({ text, meaning }) => text === '的' || meaning.strength)) === '的'
  );
}

function selectsAfterModal(clause: Clause, part: Part, bound: Range, modal: number): boolean {
  // 不得在5℃以下施工 selects a scene, and 温度不得在5℃以下 is the rule itself.
  const preposition = clause.textAt(
    clause.findBefore(
      bound.first + +(bound.end < part.end),
      modal,
      ({ text }) => TARGETING.has(text) || PLACING.has(text),
    ),
  );
  const isDescribing = isAttributive(clause, part, bound);
  if (!isForbidding(clause.at(modal))) return isDescribing && TARGETING.has(preposition);
  // 不得有长度大于A且宽度大于B的划痕 forbids neither size alone.
  const isJoint = clause.findFrom(modal, part.end, ({ text }) => text === '且' || text === '并且') >= 0;
  return preposition !== '' || (isDescribing && isJoint);
}

/** Whether a modal stands before the part, since the last stop or colon. */
function followsModal(clause: Clause, { first }: Part): boolean {
  return isGoverning(clause.at(clause.findBefore(first, 0, (word) => isGoverning(word) || /^[。;:]$/.test(word.text))));
}

/** Whether a bound that no modal governs only picks out what is spoken of. */
function picksOut(clause: Clause, part: Part, bound: Range): boolean {
  const { kind, meaning } = clause.at(bound.first);
  // A gloss: 老混凝土(龄期超过28d).
  const isGloss = clause.textAt(bound.end) === ')' && kind === 'comparator' && !meaning.isNegative;
  if (isGloss) return true;
  if (followsModal(clause, part)) return false;
  if (isAttributive(clause, part, bound)) {
    const isProvided = clause.findBefore(bound.first, part.first, ({ text }) => PROVIDING.test(text)) >= 0;
    const isCompared = kind === 'comparator' || /^以[上下]$/.test(clause.textAt(bound.end - 1));
    const mark = clause.findFrom(bound.end, part.end, ({ text }) => text === '的');
    const isBase = clause.at(mark + 1).kind === 'number' || /^(?:要求|规定|较[大小]值?)$/.test(clause.textAt(mark + 1));
    if (isCompared && !isProvided && !isBase) return true;
  }
  // The first of several conditions: 流速大于4m/s，不设消力池时.
  const next = clause.parts[part.index + 1];
  if (next?.sentence !== part.sentence || clause.textAt(part.end) === ':' || meaning.isNegative) return false;
  if (PRESCRIBING.test(clause.textAt(bound.first)) || next.modal === next.first) return false;
  const isOr =
    /^或者?$/.test(clause.textAt(next.first)) && isAttributive(clause, next, { first: next.first, end: next.first });
  return (
    isOr ||
    (kind === 'comparator' && clause.textAt(next.end - 1) === '时' && !/^[当若]$/.test(clause.textAt(next.first)))
  );
}

function selectsBeforeModal(clause: Clause, part: Part, bound: Range): boolean {
  const isDescribing = isAttributive(clause, part, bound);
  const later = clause.findFrom(bound.end, part.end, ({ meaning }) => meaning.strength);
  const isJoined =
    CONNECTIVES.has(clause.textAt(later - 1)) || (!isDescribing && CONNECTIVES.has(clause.textAt(bound.end)));
  if (later >= 0) return !isJoined;
  if (picksOut(clause, part, bound)) return true;
  const relative = isDescribing ? clause.findFrom(bound.end, part.end, ({ text }) => text === '的') : part.end;
  if (clause.findFrom(relative, part.end, ({ kind, text }) => kind === 'comparator' || text === '为') >= 0) return true;
  // The rule may follow the comma: 高度大于30m的房屋，应….
  const isBeforeRule = clause.findFrom(part.end, clause.words.length, ({ meaning }) => meaning.strength) >= 0;
  if (isDescribing && isBeforeRule && /^[,，]$/.test(clause.textAt(part.end))) return true;
  const { kind, meaning } = clause.at(bound.first);
  const isExcess =
    clause.textAt(bound.first) === '超过' && isBeforeRule && clause.findBefore(bound.first, 0, isGoverning) < 0;
  const opensRule =
    isExcess || clause.at(part.end + 1).meaning.strength || CONSEQUENCES.has(clause.textAt(part.end + 1));
  return kind === 'comparator' && !meaning.isNegative && Boolean(opensRule);
}

export function roleOf(clause: Clause, part: Part, bound: Range, item?: Item): Role {
  if (clause.findFrom(bound.first, bound.first + 2, ({ meaning }) => meaning.strength) >= 0) return 'requirement';
  const isInBrackets = clause.textAt(bound.end) === '时' && bound.end < part.end && !isNoun(clause.at(bound.end + 1));
  if (part.isCondition || isInBrackets) return 'condition';
  const modal = clause.findBefore(bound.first, part.first, isGoverning);
  // 本标准适用于烈度为8度的地区 gives a scope.
  if (modal < 0 && clause.findBefore(bound.first, part.first, ({ text }) => /^适用于?$/.test(text)) >= 0)
    return 'condition';
  const isCase = item?.list.isCases && modal < 0 && !followsModal(clause, part);
  if (isCase && !PRESCRIBING.test(clause.textAt(bound.first))) return 'condition';
  const selects = modal >= 0 ? selectsAfterModal(clause, part, bound, modal) : selectsBeforeModal(clause, part, bound);
  return selects ? 'condition' : 'requirement';
}
