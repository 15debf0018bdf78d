// Bounds without a number: 长度不得超过玻璃的厚度, 耐火等级不应低于二级.
import type { Clause, Range } from '../clause.js';
import { CONNECTIVES, type Part, REACH } from '../parts.js';
import type { Comparison } from '../types.js';
import { isContent } from '../word.js';
import type { Item } from './lead-ins.js';
import { listedBefore, nameBefore } from './names.js';
import { resolveNegation } from './negation.js';
import { ownerOf } from './objects.js';
import { roleOf } from './roles.js';

/** Its range runs from the comparator to the end of what it compares with. */
export interface FoundComparison extends Range {
  comparison: Comparison;
  part: Part;
}

function baseEnd(clause: Clause, part: Part, comparator: number): number {
  const stop = clause.findFrom(comparator + 1, part.end, ({ text, kind, meaning }, at) => {
    const endsGrade = clause.at(at - 1).kind === 'grade' && text === '的';
    return kind === 'comparator' || meaning.strength || endsGrade || (CONNECTIVES.has(text) && text[0] !== '或');
  });
  const end = stop < 0 ? Math.min(part.end, comparator + REACH) : stop;
  return clause.findBefore(end, comparator, ({ text, meaning }) => !meaning.isEmpty && text !== '、') + 1;
}

/** One for each property that the comparator at `first` compares. */
function comparisonsAt(clause: Clause, part: Part, first: number, item: Item | undefined): FoundComparison[] {
  const end = baseEnd(clause, part, first);
  const base = clause.words.slice(first + 1, end);
  const isNamed = base.some((word) => isContent(word) || word.kind === 'grade' || word.kind === 'reference');
  if (!isNamed || base.some(({ kind }) => kind === 'number')) return [];
  const role = roleOf(clause, part, { first, end }, item);
  const op = resolveNegation(clause, part, first, clause.at(first).meaning.direction ?? '?', role);
  if (op === '?') return [];
  const property = nameBefore(clause, first, part.first) ?? nameBefore(clause, first, 0);
  const object = property && ownerOf(clause, property, Math.min(part.first, property.first));
  const written = clause.written({ first: first + 1, end });
  const of = base.length === 3 && base[1].text === '的' ? written.replace('的', '') : written;
  const names = property ? [...listedBefore(clause, property), property] : [undefined];
  return names.map((name) => {
    const comparison: Comparison = {
      property: name ? clause.written(name) : '',
      op,
      of,
      role,
      conditions: [],
      when: [],
      span: clause.spanOf({ first, end }),
    };
    if (name) comparison.propertySpan = clause.spanOf(name);
    if (object) comparison.object = object;
    return { comparison, part, first, end };
  });
}

export function readComparisons(clause: Clause, items: readonly (Item | undefined)[]): FoundComparison[] {
  const found: FoundComparison[] = [];
  for (const part of clause.parts) {
    for (let at = part.first; at < part.end; at++) {
      const followsQuantity = /^(?:number|unit)$/.test(clause.at(at - 1).kind) && clause.textAt(at).length === 1;
      if (clause.words[at].kind === 'comparator' && !followsQuantity)
        found.push(...comparisonsAt(clause, part, at, items[part.index]));
    }
  }
  return found;
}
