// Which conditions govern each part of a clause, and with what strength.
import type { Clause } from '../clause.js';
import { CONNECTIVES, type Part, REACH } from '../parts.js';
import type { Strength } from '../types.js';
import { subjectOf } from './objects.js';

export interface Scope {
  /** The conditional parts that govern the part. */
  conditions: Part[];
  /** The strength of the last modal before it in its sentence or lead-in. */
  strength?: Strength;
}

/**
 * A scope for each part. Conditions govern what follows them, until the next condition or the end of the sentence.
 * Those before a colon govern every item after it, and an exception at the end of a sentence governs what precedes it.
 */
export function scopesOf(clause: Clause): Scope[] {
  const { parts } = clause;
  const scopes: Scope[] = [];
  let leadIn: Scope = { conditions: [] };
  let open: Part[] = [];
  let strength: Strength | undefined;
  for (const part of parts) {
    const before = parts[part.index - 1];
    const isNewSentence = before?.sentence !== part.sentence;
    if (before && clause.textAt(before.end) === '。') leadIn = { conditions: [] };
    if (isNewSentence) strength = leadIn.strength;
    const isContinued = before?.isCondition || (before?.modal === -1 && CONNECTIVES.has(clause.textAt(part.first)));
    if (isNewSentence || (part.isCondition && !isContinued)) open = [];
    if (part.isCondition) open = [...open.slice(-REACH), part];
    scopes.push({ conditions: part.isCondition ? [] : [...leadIn.conditions, ...open], strength });
    const isLast = parts[part.index + 1]?.sentence !== part.sentence && clause.textAt(part.end) !== ':';
    if (part.isCondition && isLast && !isNewSentence) scopes[before.index].conditions.push(part);
    if (part.modal >= 0 && !part.isCondition) strength = clause.at(part.modal).meaning.strength;
    if (clause.textAt(part.end) === ':' && leadIn.conditions.length === 0) {
      leadIn = { conditions: open, strength };
      open = [];
    }
  }
  return scopes;
}

/** The subject of a part, or else of the nearest before it that has one, conditions last. */
export function subjectAt(clause: Clause, { index }: Part): string | undefined {
  const earlier = clause.parts.slice(Math.max(index - REACH, 0), index + 1).reverse();
  for (const part of earlier.sort((a, b) => +a.isCondition - +b.isCondition)) {
    const subject = subjectOf(clause, part);
    if (subject) return subject;
  }
  return undefined;
}
