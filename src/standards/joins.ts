// Stage 2: dependencies and the class decide which words make one term.
import type { Clause, Range } from './clause.js';
import type { FoundDefect } from './statements/defects.js';
import { isContent, setOf } from './word.js';

/** Words that make one term. It stands where the last of them does. */
export interface Join {
  words: number[];
  kind: 'term' | 'defect';
}

const DEGREES = setOf('明显 严重 轻微 显著');

function indicesOf({ first, end }: Range): number[] {
  return Array.from({ length: end - first }, (_, i) => first + i);
}

/** A defect's name is one term, verbs and adverbs included, unless a bound describes it. */
export function defectJoins(clause: Clause, defects: readonly FoundDefect[]): Join[] {
  const joins = defects.flatMap((defect): Join[] => {
    const last = clause.findBefore(
      defect.end,
      defect.first,
      ({ kind }) => kind !== 'word' && kind !== 'term' && kind !== 'grade',
    );
    const words = indicesOf({ first: Math.max(last + 1, defect.first), end: defect.end }).filter(
      (at) => clause.textAt(at) !== '的',
    );
    return words.some((at) => isContent(clause.at(at))) ? [{ words, kind: 'defect' }] : [];
  });
  // A part that is nothing but a thing, a degree and a fault names a defect in a clause of any class.
  const named = new Set(joins.flatMap(({ words }) => words));
  for (const { first, end } of clause.parts) {
    const isName = end - first === 3 && isContent(clause.at(first)) && DEGREES.has(clause.textAt(first + 1));
    if (isName && !named.has(first) && clause.rules.defects.match(clause.textAt(end - 1))) {
      joins.push({ words: indicesOf({ first, end }), kind: 'defect' });
    }
  }
  return joins;
}
