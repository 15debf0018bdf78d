// Several cuts of one sentence, in columns that start wherever they all cut.
import { CHINESE, h, scroller } from '../dom.js';
import { say } from '../language.js';

export interface Reading {
  name: string;
  /** The offset at which each token ends. */
  ends: readonly number[];
}

export function differs(a: Reading, b: Reading): boolean {
  return a.ends.join() !== b.ends.join();
}

/** A table in which the words that the first reading lacks are marked. */
export function compare(text: string, readings: readonly Reading[]): HTMLElement {
  const [base] = readings;
  const baseStarts = new Map(base.ends.map((end, i) => [end, base.ends[i - 1] ?? 0]));
  const shared = base.ends.filter((end) => readings.every(({ ends }) => ends.includes(end)));
  const isDisputed = shared.map((end, column) =>
    readings.some(({ ends }) => ends.some((other) => other < end && other > (shared[column - 1] ?? 0))),
  );
  const rows = readings.map(({ name, ends }) => {
    const cells = shared.map((_, column) => h('td', { ...CHINESE, class: isDisputed[column] ? 'disputed' : 'agreed' }));
    let column = 0;
    for (const [i, end] of ends.entries()) {
      const start = ends[i - 1] ?? 0;
      const word = text.slice(start, end).trim();
      if (word !== '') cells[column].append(h(baseStarts.get(end) === start ? 'span' : 'mark', {}, word));
      if (end === shared[column]) column++;
    }
    return h('tr', {}, h('th', { scope: 'row' }, name), ...cells);
  });
  return scroller(say(['Comparison', '切分对比']), h('table', { class: 'comparison' }, h('tbody', {}, ...rows)));
}
