// Puts a lower row of headers back under the upper ones, when nothing says how many each of those spans.
import type { Cues } from '../cues.js';

interface Spread {
  /** Each column's headers from the top down. Empty if the rows do not fit together. */
  columns: string[][];
  guessed: boolean;
}

/** Cuts the children into as many groups as there are parents: where the first comes again, or evenly. */
function groupsOf(children: string[], count: number): { groups: string[][]; guessed: boolean } | undefined {
  const starts = count === 1 ? [0] : [...children.keys()].filter((i) => children[i] === children[0]);
  const isEven = starts.length !== count;
  if (isEven && children.length % count !== 0) return undefined;
  const cuts = isEven ? Array.from({ length: count }, (_, i) => (i * children.length) / count) : starts;
  return {
    groups: cuts.map((start, i) => children.slice(start, cuts[i + 1])),
    guessed: isEven && children.length > count,
  };
}

/**
 * The columns under one header hold numbers of one size. Gives the header whose columns would then differ least, if no
 * other comes within a power of ten of it.
 */
function likeliestParent(parents: number, children: number, samples: number[][]): number | undefined {
  const rangeIn = (row: number[]): number => {
    const sizes = row.filter((value) => value > 0).map(Math.log10);
    return sizes.length > 1 ? Math.max(...sizes) - Math.min(...sizes) : 0;
  };
  const [best, next] = Array.from({ length: parents }, (_, start) => ({
    start,
    range: samples.reduce((sum, row) => sum + rangeIn(row.slice(start, start + children)) / samples.length, 0),
  })).sort((a, b) => a.range - b.range);
  return next && next.range - best.range >= 1 ? best.start : undefined;
}

/** The columns that have children, if there are `count` and something shows which. */
function parentsAmong(
  columns: string[][],
  count: number,
  children: string[],
  samples: number[][],
  cues: Cues,
): number[] | undefined {
  const all = [...columns.keys()];
  if (count === columns.length) return all;
  const nameAt = (i: number): string => cues.reader.readLabel(columns[i].at(-1) ?? '').name;
  const named = all.filter((i) => cues.has(nameAt(i), 'dimensions', 'generic'));
  if (named.length === count) return named;
  // Lower headers that bring their own units stand under those that have none.
  const hasUnit = (cell = ''): boolean => cues.reader.readLabel(cell).unit !== '';
  const unitless = all.filter((i) => !columns[i].some(hasUnit));
  if (unitless.length === count && children.every(hasUnit)) return unitless;
  const bySize = count === 1 ? likeliestParent(columns.length, children.length, samples) : undefined;
  return bySize === undefined ? undefined : [bySize];
}

/** Where it is known how many columns each header covers. */
export function spreadOver(columns: string[][], children: string[], spans: Map<string, number>): Spread | undefined {
  const spanOf = (cell = ''): number => spans.get(cell) ?? 1;
  const rest = [...children];
  const result = columns.flatMap((column) => {
    const own: string[][] = [];
    const span = spanOf(column.at(-1));
    for (let covered = 0; span > 1 && covered < span; covered += spanOf(own[own.length - 1].at(-1)))
      own.push([...column, rest.shift() ?? '']);
    return span > 1 ? own : [column];
  });
  return rest.length === 0 && result.every((column) => column.at(-1)) ? { columns: result, guessed: false } : undefined;
}

/** `width` is how many columns there should be in the end, and `samples` are rows of that many values. */
export function spread(
  columns: string[][],
  children: string[],
  width: number,
  samples: number[][],
  cues: Cues,
): Spread {
  const count = Math.min(columns.length, Math.max(1, columns.length + children.length - width));
  const cut = groupsOf(children, count);
  if (!cut) return { columns: children.length === width ? children.map((child) => [child]) : [], guessed: true };
  const known = parentsAmong(columns, count, children, samples, cues);
  // A header such as 冲击试验 or 各次含有率 is likelier to be divided than one that names a quantity.
  const isBroad = (i: number): boolean => {
    const name = (columns[i].at(-1) ?? '').replace(/[/(（，].*/, '');
    return /^(?:各|不同|下列|以下)/.test(name) || cues.has(name, 'aspects', 'tolerances');
  };
  const broad = [...columns.keys()].filter(isBroad);
  const parents = known ?? (broad.length === count ? broad : [...columns.keys()].slice(0, count));
  return {
    columns: columns.flatMap(
      (column, i) => cut.groups[parents.indexOf(i)]?.map((child) => [...column, child]) ?? [column],
    ),
    guessed: cut.guessed || !known,
  };
}
