// A comparison as rows of text, for the terminal and the page alike.
import type { SystemComparison, SystemResult } from '../../eval/compare.js';
import { bestOf, formatMeasure, type Measure, measuresOf, percent } from './measures.js';
import { MIN_SENTENCES, verdictOf } from './summary.js';

export interface Cell {
  text: string;
  isBest?: boolean;
}

export interface Table {
  title: string;
  head: string[];
  rows: Cell[][];
}

type Column = [head: string, cells: Cell[]];

function plainCells(texts: string[]): Cell[] {
  return texts.map((text) => ({ text }));
}

function rankedCells(values: (number | null)[], texts = values.map(formatMeasure)): Cell[] {
  return bestOf(values).map((isBest, k) => ({ text: texts[k], isBest }));
}

function bySystem(title: string, systems: SystemResult[], columns: Column[]): Table {
  return {
    title,
    head: ['System', ...columns.map(([head]) => head)],
    rows: systems.map(({ name }, k) => [{ text: name }, ...columns.map(([, cells]) => cells[k])]),
  };
}

function scoresTitle(measures: Measure[]): string {
  const hasSpeed = measures.some(({ unit }) => unit !== '%');
  return `Scores in per cent${hasSpeed ? ', and speed in million characters a second' : ''}`;
}

function scoreTable(comparison: SystemComparison): Table {
  const { systems } = comparison;
  const measures = measuresOf(comparison);
  const columns = measures.map(({ label, of }): Column => [label, rankedCells(systems.map(of))]);
  return bySystem(scoresTitle(measures), systems, columns);
}

/** The scores of two systems, a column each. */
export function pairTable(comparison: SystemComparison, systems: SystemResult[]): Table {
  const measures = measuresOf(comparison);
  return {
    title: scoresTitle(measures),
    head: ['Measure', ...systems.map(({ name }) => name)],
    rows: measures.map(({ label, of }) => [{ text: label }, ...rankedCells(systems.map(of))]),
  };
}

function testTable(comparison: SystemComparison): Table {
  // With too few sentences, an interval or a p would look far surer than it is.
  const ifEnough = (text: string): string => (comparison.sentences < MIN_SENTENCES ? '–' : text);
  const rows = comparison.systems.map(({ name, f1Interval, againstBaseline: test }) => {
    const cells = test
      ? [
          percent(test.difference),
          verdictOf(test, comparison),
          ifEnough(test.interval.map(percent).join(' to ')),
          ifEnough(test.p.toFixed(3)),
        ]
      : ['baseline', '', '', ''];
    return plainCells([name, ifEnough(f1Interval.map(percent).join(' to ')), ...cells]);
  });
  return {
    title: `F1 and its difference from ${comparison.baseline}`,
    head: ['System', 'F1, 95% interval', 'Difference', 'Verdict', '95% interval', 'p'],
    rows,
  };
}

function ambiguityTable({ systems, ambiguities }: SystemComparison): Table {
  const columns = (['overlapping', 'combinational'] as const).map((kind): Column => {
    const counts = systems.map(({ resolved }) => resolved[kind]);
    const all = ambiguities[kind];
    const texts = counts.map((count) => (all === 0 ? '–' : `${count} (${percent(count / all)}%)`));
    return [`Of ${all} ${kind}`, rankedCells(counts, texts)];
  });
  return bySystem('Ambiguities resolved', systems, columns);
}

function classTable({ systems, classes }: SystemComparison): Table {
  const columns = classes.map(
    (kind, k): Column => [
      `${kind.class} (${kind.words})`,
      rankedCells(systems.map((system) => 100 * system.classes[k].f1)),
    ],
  );
  return bySystem('F1 by class, with the words of each class in brackets', systems, columns);
}

export function tablesOf(comparison: SystemComparison): Table[] {
  const byClass = comparison.classes.length > 0 ? [classTable] : [];
  return [scoreTable, testTable, ambiguityTable, ...byClass].map((tableOf) => tableOf(comparison));
}
