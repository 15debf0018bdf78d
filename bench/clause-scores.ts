// Scores of an analyzer against labelled clauses.
import type { ClauseAnalysis, Limit } from 'qieci/standards';
import type { CorpusClause } from '../scripts/models/standards-sources.js';

type GoldLimit = NonNullable<CorpusClause['limits']>[number];

export interface LimitScore {
  precision: number;
  recall: number;
  f1: number;
  /** The share of matched limits whose property is the gold one. */
  property: number;
  gold: number;
}

function keyOf({ op, value, unit, role }: GoldLimit | Limit): string {
  return JSON.stringify([op, value, unit, role]);
}

/** A limit matches when its operator, value, unit and role all do. Each gold limit matches once. Figures are percentages. */
export function scoreLimits(clauses: readonly CorpusClause[], results: readonly ClauseAnalysis[]): LimitScore {
  const counts = { gold: 0, output: 0, matched: 0, named: 0 };
  for (const [index, { limits = [] }] of clauses.entries()) {
    const left = [...results[index].limits];
    counts.gold += limits.length;
    counts.output += left.length;
    for (const limit of limits) {
      const at = left.findIndex((other) => keyOf(other) === keyOf(limit));
      if (at < 0) continue;
      counts.matched++;
      if (left.splice(at, 1)[0].property === limit.property) counts.named++;
    }
  }
  const { gold, output, matched, named } = counts;
  const percent = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);
  return {
    precision: percent(matched, output),
    recall: percent(matched, gold),
    f1: percent(2 * matched, gold + output),
    property: percent(named, matched),
    gold,
  };
}

export function classAccuracy(clauses: readonly CorpusClause[], results: readonly ClauseAnalysis[]): number {
  return (100 * clauses.filter((clause, index) => clause.class === results[index].class).length) / clauses.length;
}
