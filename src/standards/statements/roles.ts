// Whether a bound selects when a rule applies, or is the rule.
import type { Clause, Range } from '../clause.js';
import { CONNECTIVES, type Part } from '../parts.js';
import type { Role } from '../types.js';
import { setOf } from '../word.js';
import { isForbidding, isGoverning } from './negation.js';

const TARGETING = setOf('对 对于 将 把');
const PLACING = setOf('在 于 距 距离 离 当');
const CONSEQUENCES = setOf('则 即 就 视为 判为 判定');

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

function selectsBeforeModal(clause: Clause, part: Part, bound: Range): boolean {
  const isDescribing = isAttributive(clause, part, bound);
  const later = clause.findFrom(bound.end, part.end, ({ meaning }) => meaning.strength);
  const isJoined =
    CONNECTIVES.has(clause.textAt(later - 1)) || (!isDescribing && CONNECTIVES.has(clause.textAt(bound.end)));
  if (later >= 0) return !isJoined;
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

export function roleOf(clause: Clause, part: Part, bound: Range): Role {
  if (clause.findFrom(bound.first, bound.first + 2, ({ meaning }) => meaning.strength) >= 0) return 'requirement';
  if (part.isCondition) return 'condition';
  const modal = clause.findBefore(bound.first, part.first, isGoverning);
  const selects = modal >= 0 ? selectsAfterModal(clause, part, bound, modal) : selectsBeforeModal(clause, part, bound);
  return selects ? 'condition' : 'requirement';
}
