// What reverses a comparator from outside it: 严禁超过, 未达到, 不应大于5mm或小于2mm.
import type { Clause } from '../clause.js';
import type { Part } from '../parts.js';
import type { Operator, Role } from '../types.js';
import type { Tokens } from '../words/tokens.js';
import { type Direction, OPPOSITES } from '../words/word.js';

const NEAR = 4;

export function isForbidding(clause: Clause, index: number): boolean {
  const { kind, meaning } = clause.at(index);
  return (kind !== 'comparator' && meaning.isNegative === true) || clause.is(index, 'preventing');
}

/** The nearest word before `index`, in its part, that sets the force of what follows it; or -1. */
export function governorOf(tokens: Tokens, part: Part, index: number): number {
  return tokens.findBefore(index, part.first, ({ meaning }, at) => meaning.strength || tokens.is(at, 'preventing'));
}

function countNegationsBefore(tokens: Tokens, part: Part, index: number): number {
  let count = 0;
  for (let at = index - 1; at >= part.first && index - at <= NEAR; at--) {
    // A negation may have been wrongly joined to the word before it.
    const isJoined = tokens.rules.cues.ends(tokens.textAt(at), 'negatedEnd');
    if (isForbidding(tokens, at) || tokens.is(at, 'negation') || isJoined) count++;
    else if (!tokens.is(at, 'adverb')) break;
  }
  return count;
}

/** A plain negation reaches no further than one of these. */
function isBarrier(tokens: Tokens, at: number): boolean {
  return tokens.is(at, 'and') || tokens.is(at, 'but') || tokens.is(at, 'list') || /^[的)等]$/.test(tokens.textAt(at));
}

/** Whether the bound that starts at `index` is negated, or undefined if that is in doubt. */
function isNegated(tokens: Tokens, part: Part, index: number, role: Role): boolean | undefined {
  const { meaning } = tokens.at(index);
  const open = tokens.findBefore(index, part.first, (_, at) => tokens.is(at, 'undecided'));
  if (open >= 0 && !meaning.strength) return undefined;
  const isScene = role === 'condition' && tokens.is(index, 'preposition') && isForbidding(tokens, index - 1);
  const near = isScene ? 0 : countNegationsBefore(tokens, part, index);
  if (near > 0) return near === 1 && !meaning.isNegative ? true : undefined;
  if (meaning.strength) return false;
  const modal = governorOf(tokens, part, index);
  // A condition under a prohibition selects what is forbidden, and stays as it is written.
  if (isForbidding(tokens, modal)) {
    // 不能 may say what is impossible: 不能按期开工超过六个月.
    const isInability = tokens.is(modal, 'unable') && !tokens.is(modal + 1, 'existing');
    return part.isCondition || isInability ? undefined : role === 'requirement';
  }
  if (tokens.at(modal).meaning.isNegative && tokens.is(index - 1, 'list')) return !meaning.isNegative;
  const stop = tokens.findBefore(
    index,
    Math.max(modal, part.first),
    (_, at) => tokens.is(at, 'negation') || isBarrier(tokens, at),
  );
  if (!tokens.is(stop, 'negation') || meaning.isNegative) return false;
  // 应无大于2mm的裂纹.
  return stop === modal + 1 && modal >= 0 && role === 'requirement' ? true : undefined;
}

/** The operator of the bound at `index` after negation, or `?` if it is in doubt or no one operator says it. */
export function resolveNegation(
  tokens: Tokens,
  part: Part,
  index: number,
  op: Operator | '?',
  role: Role,
): Operator | '?' {
  const negated = isNegated(tokens, part, index, role);
  if (negated === false) return op;
  return negated && Object.hasOwn(OPPOSITES, op) ? OPPOSITES[op as Direction] : '?';
}
