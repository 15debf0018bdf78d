// Puts limits, comparisons and defects under their conditions.
import type { Clause } from '../clause.js';
import { type Part, REACH } from '../parts.js';
import type { ClauseAnalysis, Defect, Limit, Statement } from '../types.js';
import { readComparisons } from './comparisons.js';
import type { FoundDefect } from './defects.js';
import { type Item, itemsOf, type List } from './lead-ins.js';
import { type FoundLimit, readLimits } from './limits.js';
import { penaltyOf } from './properties.js';
import { regroup } from './regroup.js';
import { scopesOf, subjectAt } from './scopes.js';

export type Statements = Pick<ClauseAnalysis, 'limits' | 'comparisons' | 'defects' | 'otherQuantities'>;

/** For each part, the indices of the limits in it that are conditions. */
function conditionsByPart({ parts }: Clause, found: readonly FoundLimit[]): number[][] {
  const conditions = parts.map((): number[] => []);
  for (const [index, { role, part }] of found.entries()) {
    if (role === 'condition' && conditions[part.index].length < REACH) conditions[part.index].push(index);
  }
  return conditions;
}

/** Conditions on a subject (高度大于30m的房屋) hold until the sentence ends or another subject comes. */
function selectorsByPart({ parts }: Clause, conditions: readonly number[][]): number[][] {
  let selectors: number[] = [];
  return parts.map((part, index) => {
    const own = part.isCondition ? [] : conditions[index];
    const before = parts[index - 1];
    const hasNewSubject = part.modal > part.first + 2 && before?.modal >= 0;
    if (own.length > 0 || before?.sentence !== part.sentence || hasNewSubject) selectors = own;
    return selectors;
  });
}

/** For each part of a lead-in, the conditions that its list of cases gives. */
function casesByPart(items: readonly (Item | undefined)[], conditions: readonly number[][]): number[][] {
  const cases: number[][] = [];
  const lists = new Map<List, number[]>();
  for (const [index, item] of items.entries()) {
    if (!item?.list.isCases) continue;
    const { list } = item;
    const own = lists.get(list) ?? [];
    if (!lists.has(list)) for (let at = list.firstPart; at < list.firstItem; at++) cases[at] = own;
    lists.set(list, own);
    if (own.length < REACH) own.push(...conditions[index]);
  }
  return cases;
}

/** Returns a function that fills in a requirement whose comparator or cue is the word at `anchor`. */
function governorOf(
  clause: Clause,
  found: readonly FoundLimit[],
  items: readonly (Item | undefined)[],
): (statement: Statement, part: Part, anchor: number) => void {
  const scopes = scopesOf(clause);
  const conditions = conditionsByPart(clause, found);
  const selectors = selectorsByPart(clause, conditions);
  const cases = casesByPart(items, conditions);
  return (statement, part, anchor) => {
    const scope = scopes[part.index];
    const modal = clause.findBefore(anchor + 1, part.first, ({ meaning }) => meaning.strength);
    const strength = clause.at(modal < 0 ? part.modal : modal).meaning.strength ?? scope.strength;
    const object = statement.object ?? subjectAt(clause, part);
    if (strength) statement.strength = strength;
    if (object && object !== (statement as Partial<Limit>).property) statement.object = object;
    statement.conditions = [
      ...scope.conditions.flatMap(({ index }) => conditions[index]),
      ...selectors[part.index],
      ...(cases[part.index] ?? []),
    ].sort((a, b) => a - b);
    const list = items[part.index]?.list;
    const choice = list && !list.isCases ? [list.pointer] : [];
    statement.when = [...scope.conditions, ...choice].map((condition) => clause.phraseOf(condition));
  };
}

/** Numbers a statement in a list of which one item is enough. */
function markOption(statement: Statement, item: Item | undefined): void {
  if (item?.list.isChoice) statement.option = item.number;
}

/** `foundDefects` point into `segmented`. */
export function readStatements(segmented: Clause, foundDefects: readonly FoundDefect[]): Statements {
  const clause = regroup(segmented);
  const items = itemsOf(clause);
  const { found, others } = readLimits(clause, items);
  const compared = readComparisons(clause, items);
  const limits = found.map(({ limit }) => limit);
  const defects: Defect[] = [];
  const statements = {
    limits,
    comparisons: compared.map(({ comparison }) => comparison),
    defects,
    otherQuantities: others,
  };
  if (found.length + compared.length + foundDefects.length === 0) return statements;
  const govern = governorOf(clause, found, items);
  for (const { limit, part } of found) markOption(limit, items[part.index]);
  for (const { comparison, part } of compared) markOption(comparison, items[part.index]);
  for (const { limit, part, bound } of found) {
    if (limit.role === 'requirement') govern(limit, part, bound.first);
    // The nouns before a penalty are the authority and the offence.
    if (penaltyOf(clause, part, bound)) delete limit.object;
  }
  for (const { comparison, part, first } of compared)
    if (comparison.role === 'requirement') govern(comparison, part, first);
  let cue = 0;
  let index = 0;
  for (const range of foundDefects) {
    while (clause.at(cue).end < segmented.at(range.cue).end) cue++;
    while (clause.parts[index].end <= cue) index++;
    const name = segmented.written(range).replace(/(?<=^明显|^严重)的/, '');
    const defect: Defect = { name, conditions: [], when: [], span: segmented.spanOf(range) };
    govern(defect, clause.parts[index], cue);
    markOption(defect, items[index]);
    if (range.first < range.cue) delete defect.object;
    defects.push(defect);
  }
  return statements;
}
