// What reverses a comparator from outside it: 严禁超过, 未达到, 不应大于5mm或小于2mm.
import type { Clause } from '../clause.js';
import { type Part, REACH } from '../parts.js';
import type { Operator, Role } from '../types.js';
import { type Direction, OPPOSITES, setOf, type Word } from '../word.js';

const NEGATIONS = setOf(
  '不 未 没 没有 无 非 并非 尚未 并未 从未 未能 未曾 无法 不再 不会 不致 不至于 不是 不要 勿 切勿 绝不 决不 均不 都不',
);
const FORBIDDING_VERBS = setOf('避免 防止 以免 杜绝 不使');
/** Words that may stand between a negation and its comparator. */
const ADVERBS = setOf('再 同时 能 会 要 曾 都 均 全部 明显 显著 略 稍 连续 长期 得 应 可 致 至于 是 使');
/** Words that leave it open whether the bound holds. */
const DOUBTS = /是否|能否|不一定|未必|不必|无须|无需|不论|无论|即使|不得不/;
const ALTERNATIVES = setOf('或 或者 、 和 及');
/** A plain negation reaches no further than one of these. */
const BARRIERS = setOf('且 并 并且 而 但 的 或 或者 、 和 及 ) 等');
/** A negation that was wrongly joined to the noun before it. */
const ENDS_NEGATED = /(?:[不未没勿]|没有)$/;
const NEAR = 4;

export function isForbidding({ kind, text, meaning }: Word): boolean {
  return (kind !== 'comparator' && meaning.isNegative === true) || FORBIDDING_VERBS.has(text);
}

/** Whether the word sets the force of what follows it. */
export function isGoverning(word: Word): boolean {
  return word.meaning.strength !== undefined || FORBIDDING_VERBS.has(word.text);
}

function countNegationsBefore(clause: Clause, part: Part, index: number): number {
  let count = 0;
  for (let at = index - 1; at >= part.first && index - at <= NEAR; at--) {
    const word = clause.at(at);
    if (isForbidding(word) || NEGATIONS.has(word.text) || ENDS_NEGATED.test(word.text)) count++;
    else if (!ADVERBS.has(word.text)) break;
  }
  return count;
}

/** Whether the bound that starts at `index` is negated, or undefined if that is in doubt. */
function isNegated(clause: Clause, part: Part, index: number, role: Role): boolean | undefined {
  const { meaning } = clause.at(index);
  // The text is searched, not the words, so that a wrong cut cannot hide a doubt.
  const before = clause.plain.text.slice(clause.at(Math.max(part.first, index - REACH)).start, clause.at(index).start);
  if (!meaning.strength && DOUBTS.test(before)) return undefined;
  const isScene = role === 'condition' && clause.textAt(index) === '在' && isForbidding(clause.at(index - 1));
  const near = isScene ? 0 : countNegationsBefore(clause, part, index);
  if (near > 0) return near === 1 && !meaning.isNegative ? true : undefined;
  if (meaning.strength) return false;
  const modal = clause.findBefore(index, part.first, isGoverning);
  // A condition under a prohibition selects what is forbidden, and stays as it is written.
  if (isForbidding(clause.at(modal))) {
    // 不能 may say what is impossible: 不能按期开工超过六个月.
    const isInability = clause.textAt(modal) === '不能' && !/^(?:有|出现|存在)$/.test(clause.textAt(modal + 1));
    return part.isCondition || isInability ? undefined : role === 'requirement';
  }
  if (clause.at(modal).meaning.isNegative && ALTERNATIVES.has(clause.textAt(index - 1))) return !meaning.isNegative;
  const stop = clause.findBefore(
    index,
    Math.max(modal, part.first),
    ({ text }) => NEGATIONS.has(text) || BARRIERS.has(text),
  );
  if (!NEGATIONS.has(clause.textAt(stop)) || meaning.isNegative) return false;
  // 应无大于2mm的裂纹.
  return stop === modal + 1 && modal >= 0 && role === 'requirement' ? true : undefined;
}

/** The operator of the bound at `index` after negation, or `?` if it is in doubt or no one operator says it. */
export function resolveNegation(
  clause: Clause,
  part: Part,
  index: number,
  op: Operator | '?',
  role: Role,
): Operator | '?' {
  const negated = isNegated(clause, part, index, role);
  if (negated === false) return op;
  return negated && Object.hasOwn(OPPOSITES, op) ? OPPOSITES[op as Direction] : '?';
}
