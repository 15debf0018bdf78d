// Puts limits, comparisons and defects under their conditions.
import type { Clause } from '../clause.js';
import { type Part, REACH } from '../parts.js';
import type { ClauseAnalysis, Defect, Limit, Statement } from '../types.js';
import { readComparisons } from './comparisons.js';
import type { FoundDefect } from './defects.js';
import { type FoundLimit, readLimits } from './limits.js';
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

/** Returns a function that fills in a requirement whose comparator or cue is the word at `anchor`. */
function governorOf(
  clause: Clause,
  found: readonly FoundLimit[],
): (statement: Statement, part: Part, anchor: number) => void {
  const scopes = scopesOf(clause);
  const conditions = conditionsByPart(clause, found);
  const selectors = selectorsByPart(clause, conditions);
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
    ].sort((a, b) => a - b);
    statement.when = scope.conditions.map((condition) => clause.phraseOf(condition));
  };
}

export function readStatements(clause: Clause, foundDefects: readonly FoundDefect[]): Statements {
  const { found, others } = readLimits(clause);
  const compared = readComparisons(clause);
  const limits = found.map(({ limit }) => limit);
  const defects: Defect[] = [];
  const statements = {
    limits,
    comparisons: compared.map(({ comparison }) => comparison),
    defects,
    otherQuantities: others,
  };
  if (found.length + compared.length + foundDefects.length === 0) return statements;
  const govern = governorOf(clause, found);
  for (const { limit, part, bound } of found) if (limit.role === 'requirement') govern(limit, part, bound.first);
  for (const { comparison, part, first } of compared)
    if (comparison.role === 'requirement') govern(comparison, part, first);
  for (const range of foundDefects) {
    const name = clause.written(range).replace(/(?<=^明显|^严重)的/, '');
    const defect: Defect = { name, conditions: [], when: [], span: clause.spanOf(range) };
    govern(defect, range.part, range.cue);
    if (range.first < range.cue) delete defect.object;
    defects.push(defect);
  }
  return statements;
}
