// A limit as it is checked: a value and its tolerance, which the analysis gives apart, are one demand.

import type { Comparison, Limit } from '../types.js';
import type { CheckWords } from '../words/check-words.js';

export interface Demand extends Pick<Limit, 'property' | 'op' | 'of' | 'per' | 'inclusive' | 'doubts'> {
  /** Absent in a comparison. */
  value?: Limit['value'];
  unit?: string;
  normalUnit?: string;
  /** What may be added to `value`: ±2 in 23±2. */
  tolerance?: Limit;
  /** Its words in the clause, where they are at hand. */
  written?: string;
}

export const namesDeviation = (property: string, words: CheckWords): boolean =>
  words.has(property, 'deviation', 'anywhere');

/** Whether a quantity's grades get better as their numbers rise, as 色牢度 does, or as they fall, as 能效 does. */
export const betterGrades = (name: string, words: CheckWords): 'rising' | 'falling' | undefined =>
  (['falling', 'rising'] as const).find((cue) => words.has(name, cue, 'anywhere'));

/** Whether `next` is the tolerance in 12mm±2mm or in 宽度为12mm，允许偏差为±2mm. */
function isToleranceOf(
  { op, property = '', of, object = '' }: Limit,
  next: Limit | undefined,
  words: CheckWords,
): next is Limit {
  if (op !== '=' || of || !next || next.of || next.role === 'condition') return false;
  if (next.property === property) return next.op === '±';
  const subject = words.without((next.property ?? '').replace(/其|的|允许|容许|最大/g, ''), 'deviation');
  const isOwn = namesDeviation(next.property ?? '', words) && `${object}${property}`.endsWith(subject);
  return isOwn && ['±', 'range', '<='].includes(next.op);
}

/** A tolerance with a name of its own, such as 允许偏差, also stays a demand by itself. */
export function withTolerances<L extends Limit>(limits: readonly L[], words: CheckWords): (L & Demand)[] {
  return limits.flatMap((limit, index) => {
    const [before, next] = [limits[index - 1], limits[index + 1]];
    if (before && before.property === limit.property && isToleranceOf(before, limit, words)) return [];
    if (!isToleranceOf(limit, next, words)) return limit;
    const doubts = [...new Set([...(limit.doubts ?? []), ...(next.doubts ?? [])])];
    return { ...limit, tolerance: next, doubts };
  });
}

/** The sides on which a demand stops a value. */
export function sidesOf({ op }: Pick<Comparison, 'op'>): ('low' | 'high')[] {
  return op[0] === '<' ? ['high'] : op[0] === '>' ? ['low'] : ['low', 'high'];
}
