// A table gives one value for each case. Two for the same case show that whatever tells them apart was not read: a
// header, a key or a merged cell that was lost.
import { addTo } from '../../../base/lists-by-key.js';
import type { TableLimit } from './slots.js';

function caseOf({ object, property, when, op, normalUnit, of, per }: TableLimit): string {
  return [object, property, op[0], normalUnit, of, per, ...when.map(({ text }) => text)].join('\t');
}

/** Doubts the limits from different cells that differ in nothing but their values. */
export function doubtTwins(limits: TableLimit[]): void {
  const cases = new Map<string, TableLimit[]>();
  for (const limit of limits) if (limit.role === 'requirement') addTo(cases, caseOf(limit), limit);
  for (const twins of cases.values()) {
    const values = new Set(twins.map(({ value }) => String(value)));
    const cells = new Set(twins.map(({ cell }) => `${cell?.row} ${cell?.column}`));
    // A merged cell with several values repeats them all in each of its places.
    const isRepeated = twins.length === cells.size * values.size;
    if (values.size === 1 || isRepeated) continue;
    for (const limit of twins) limit.doubts = [...new Set([...(limit.doubts ?? []), 'condition' as const])];
  }
}
