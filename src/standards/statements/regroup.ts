// The clause as its statements are read: symbols are whole, a case is apart from its value, and every condition is marked.
import { Clause } from '../clause.js';
import { openerOf, type Part, partsOf } from '../parts.js';
import type { Word } from '../word.js';
import { endsInChoice } from './extremes.js';
import { PRESCRIBING, premisesOf } from './premises.js';
import { joinSymbols } from './symbols.js';

/** Where the rule starts in 对山峰取2.2, which has no comma after its case; or -1. */
function ruleStart(words: readonly Word[], part: Part, isLast: boolean): number {
  if (!part.isCondition || !/^对于?$/.test(openerOf(words, part)) || /^[时的下]$/.test(words[part.end - 1].text))
    return -1;
  let start = -1;
  for (let at = part.end - 1; at > part.first + 1 && words[at].text !== '的'; at--) {
    const isQuantified = at + 1 < part.end && words[at + 1].kind !== 'word';
    if (isQuantified && PRESCRIBING.has(words[at].text)) start = at;
    // With nothing after it to govern, a bound is the rule itself.
    else if (isLast && words[at].kind === 'comparator' && words[at].meaning.isNegative) start = at;
  }
  return start;
}

export function regroup(clause: Clause): Clause {
  const words = joinSymbols(clause.words);
  const whole = words.length < clause.words.length ? partsOf(words) : clause.parts;
  const parts: Part[] = [];
  const starts = whole.map(() => -1);
  for (const part of [...whole].reverse()) {
    const isLast = whole[part.index + 1]?.sentence !== part.sentence || starts[part.index + 1] >= 0;
    starts[part.index] = ruleStart(words, part, isLast && words[part.end]?.text !== ':');
  }
  for (const part of whole) {
    const start = starts[part.index];
    if (start >= 0) parts.push({ ...part, index: parts.length, end: start });
    parts.push({ ...part, index: parts.length, ...(start >= 0 && { first: start, isCondition: false }) });
  }
  const regrouped = new Clause(clause.plain, words, clause.rules, parts);
  for (const part of parts) if (part.isCondition && endsInChoice(regrouped, part)) part.isCondition = false;
  for (const part of premisesOf(regrouped)) part.isCondition = true;
  return regrouped;
}
