// What a rate is taken over: 100人 in 每100人不小于0.6m.
import { type Clause, type Range, rangeAt } from '../clause.js';
import type { Part } from '../parts.js';
import { isContent, isNoun } from '../word.js';
import type { Quantity } from './quantities.js';

/** Measure words that are places or people themselves, and so take no noun. */
const SELF_STANDING = /^(?:[人户层侧边端排列批次跨孔米天日月年]|平方米|延米|立方米)$/;
const MAX_NOUN_WORDS = 2;

/** The index of the 每 or 每隔 that stands directly before a word, or -1. */
export function eachBefore(clause: Clause, index: number): number {
  const at = index - (clause.textAt(index - 1) === '隔' ? 2 : 1);
  return /^每隔?$/.test(clause.textAt(at)) ? at : -1;
}

/** Whether a word is the measure after 每: 跨 in 每跨. */
export function isMeasure(clause: Clause, index: number): boolean {
  const text = clause.textAt(index);
  return clause.textAt(index - 1) === '每' && (text.length === 1 || clause.rules.units.normalize(text) !== undefined);
}

/** Where the nouns from `first` end, before any property. */
function nounEnd(clause: Clause, first: number, property: Range | undefined): number {
  let end = first;
  const isPart = (at: number): boolean => at !== property?.first && !clause.isProperty(at) && isNoun(clause.at(at));
  while (end < first + MAX_NOUN_WORDS && isPart(end)) end++;
  return end;
}

/**
 * What follows the last 每 before a quantity: an amount, a measure word, a noun, or a measure word with its noun.
 * `amount` is the last quantity that followed a 每, and `floor` the first word to look at.
 */
export function perOf(
  clause: Clause,
  { part, quantity, property }: { part: Part; quantity: Quantity; property?: Range },
  amount: Range | undefined,
  floor = part.first,
): Range | undefined {
  const each = clause.findBefore(quantity.first, floor, ({ text }) => text === '每' || text === '每隔');
  if (each < 0) return undefined;
  if (amount && eachBefore(clause, amount.first) === each) return amount;
  const measure = each + 1;
  const text = clause.textAt(measure);
  if (measure >= quantity.first || clause.at(measure).kind === 'comparator') return undefined;
  if (!/^(?:一|个|一个)$/.test(text)) {
    const isAlone = text.length > 1 || SELF_STANDING.test(text);
    return { first: measure, end: isAlone ? measure + 1 : nounEnd(clause, measure + 1, property) };
  }
  // 一 and 个 say nothing, so the next word is named, whatever it is.
  const first = measure + (clause.textAt(measure + 1) === '个' ? 2 : 1);
  if (first >= quantity.first) return rangeAt(measure);
  return { first, end: isContent(clause.at(first)) ? nounEnd(clause, first + 1, property) : first + 1 };
}
