// Takes apart the rows of a table that has lost its merged cells. A row is its names, then a run of values, then what is
// said about them.
import { distinct, isSelector, isSerial, isWholeNumber, kindOf } from '../cell-text.js';
import type { Cues } from '../cues.js';
import { needsNoUnit } from './header.js';
import { type Run, runOf, SAMPLING, type Zones } from './ragged-header.js';
import { NamePath } from './ragged-names.js';

export interface Pieces {
  serial: string;
  names: string[];
  unit: string;
  values: string[];
  tail: string[];
}

/** A larger number is no count of measuring points. */
const MAX_POINTS = 10;
const MAX_NAMES = 6;
/** Words with a bound in them that no key has. */
const BOUNDS = /[≤≥].*的\d|的.{1,3}[≤≥]|不[应宜得]?(?:[大小高低少]于|超过)/;
/** The most values among which a short row's places are searched for. */
const MAX_SEARCHED = 8;

const mayBeCount = (cell = ''): boolean =>
  cell.split(/ ?[~～或] ?/).every((count) => isWholeNumber(count) && Number(count) > 0 && Number(count) <= MAX_POINTS);

/** Every way to choose `count` of the places from `from` to `to`, in order. */
function choices(count: number, from: number, to: number): number[][] {
  if (count === 0) return [[]];
  const firsts = Array.from({ length: to - from - count + 1 }, (_, i) => from + i);
  return firsts.flatMap((first) => choices(count - 1, first + 1, to).map((rest) => [first, ...rest]));
}

/** Puts too few values under those of a like size in the row above, if one way is clearly the best. */
function placedBySize(values: string[], above: string[]): string[] | undefined {
  if (above.length > MAX_SEARCHED) return undefined;
  const sizeOf = (cell: string): number => Math.log10(Number(/[\d.]+/.exec(cell)?.[0]));
  const distance = (a: string, b: string): number =>
    Number.isFinite(sizeOf(a) - sizeOf(b)) ? Math.abs(sizeOf(a) - sizeOf(b)) : 2;
  const [best, next] = choices(values.length, 0, above.length)
    .map((places) => ({ places, cost: places.reduce((sum, place, i) => sum + distance(values[i], above[place]), 0) }))
    .sort((a, b) => a.cost - b.cost);
  return next.cost - best.cost >= 0.5 ? above.map((_, place) => values[best.places.indexOf(place)] ?? '') : undefined;
}

export class RowCutter {
  readonly nameHeaders: string[];
  readonly hasUnits: boolean;
  private readonly path: NamePath;
  private readonly counts: number;
  private readonly listsItems: boolean;
  private above: Pieces | undefined;
  private isAdrift = false;
  /** The last row with a value in every column. */
  private whole: string[] | undefined;

  constructor(
    private readonly zones: Zones,
    private readonly cues: Cues,
  ) {
    this.nameHeaders = zones.lead.filter((header) => !cues.has(header, 'units'));
    this.hasUnits = this.nameHeaders.length < zones.lead.length;
    this.counts = zones.tail.filter((header) => cues.has(header, 'counts')).length;
    this.listsItems = zones.lead.some((header) => cues.has(header, 'items'));
    this.path = new NamePath(distinct(this.nameHeaders).length, zones.hasSerial, cues);
  }

  /** Every row must be cut, in order, since it takes its names from those above. */
  cut(cells: string[]): (Pieces & { guessed: boolean }) | undefined {
    const { zones, path } = this;
    const isNumbered = this.isNumbered(cells);
    const own = cells.slice(+isNumbered);
    const { start, end, guessed } = this.valuesIn(own);
    const { names, unit } = this.namesIn(own.slice(0, start));
    path.advance(names.slice(0, MAX_NAMES), isNumbered);
    const given = own.slice(start, end);
    const values = this.placed(given);
    // What a row that did not fit hands down may have been cut at the wrong place.
    this.isAdrift = values
      ? this.isAdrift && !isNumbered && path.names.length > names.length
      : !isNumbered || start < end;
    if (!values || path.names.length === 0) return undefined;
    this.above = {
      serial: isNumbered ? cells[0] : (this.above?.serial ?? ''),
      names: path.names,
      unit: unit ?? (needsNoUnit(names, this.cues) ? '' : (this.above?.unit ?? '')),
      values,
      tail: this.tailOf(own.slice(end)),
    };
    // Where each row has its own quantity, a range or 不得检出 alone in its row is meant for all the columns.
    const isAcross = given.length === 1 && /[~～]|\d-+\d|\p{sc=Han}/u.test(given[0]) && this.listsItems;
    const isShort = values !== given && !isAcross;
    const lacksUnit = this.hasUnits && unit === undefined && isNumbered;
    return {
      ...this.above,
      guessed: guessed || zones.guessed || path.guessed || this.isAdrift || isShort || lacksUnit,
    };
  }

  private isNumbered(cells: string[]): boolean {
    const { hasSerial, lead, values } = this.zones;
    if (!hasSerial || !isSerial(cells[0])) return false;
    if (kindOf(cells[1], this.cues) !== 'text')
      return isSelector(cells[1] ?? '') || cells.length > lead.length + values.length;
    // A row with no names starts with its value.
    return runOf(cells, 1, this.cues).start < cells.length || Number(cells[0]) === Number(this.above?.serial ?? 0) + 1;
  }

  private placed(values: string[]): string[] | undefined {
    const width = this.zones.values.length;
    if (values.length === 0 || values.length > width) return undefined;
    if (values.length === width) {
      if (values.every((cell) => kindOf(cell, this.cues) === 'value')) this.whole = values;
      return values;
    }
    const hasParent = this.zones.values.every(([parent]) => parent === this.zones.values[0][0]);
    const bySize = this.whole && !(hasParent && values.length === 1) && placedBySize(values, this.whole);
    if (bySize || values.length === 1) return bySize || Array(width).fill(values[0]);
    // Among the cases of one quantity, it is most often the last that were merged with the row above.
    return this.counts === 0 && this.zones.values.every(({ length }) => length > 1)
      ? this.zones.values.map((_, i) => values[i] ?? '')
      : undefined;
  }

  private valuesIn(cells: string[]): Run & { guessed: boolean } {
    const { lead, values, tail } = this.zones;
    const { cues, counts } = this;
    let { start, end } = runOf(cells, 0, cues);
    const [least, full] = [lead.length + values.length, lead.length + values.length + tail.length];
    // Words among the values can be placed only by counting the cells.
    const isAffix = (cell: string): boolean =>
      kindOf(cell, cues) === 'sign' || (cues.isUnit(cell) && !/^[A-Z]$/.test(cell));
    const isCounted =
      cells.length === full
        ? end - start < values.length && start >= lead.length && !cells.slice(lead.length, least).some(isAffix)
        : start === cells.length && counts === 0;
    if (isCounted && cells.length >= least && cells.length <= full) {
      return {
        start: lead.length,
        end: least,
        guessed: cells.length < full || (start < end && start > lead.length && counts > 0),
      };
    }
    // One requirement in words may reach across all the columns.
    if (start === cells.length && start > 1 && BOUNDS.test(cells[start - 1]))
      return { start: start - 1, end, guessed: false };
    // A remark may be a dash, or look like a value.
    const isRemark =
      kindOf(cells[end - 1], cues) === 'dash' || (cells.length === full && /\p{sc=Han}$/u.test(cells[end - 1]));
    if (end === cells.length && end - start > values.length && isRemark && cues.has(tail.at(-1) ?? '', 'remarks'))
      end--;
    // Counts come after the values, and numbers that name the row before them.
    const hasSpare = (): boolean => end - start > values.length;
    const isName = (): boolean => {
      const isBound = /[~～<>＜＞≤≥]|以[上下内]/.test(cells[start]) && (counts === 0 || !mayBeCount(cells[start + 1]));
      return (
        isBound ||
        kindOf(cells[start], cues) === 'dash' ||
        (counts === 0 && (start < lead.length || !/^[\d.]+$/.test(cells[start])))
      );
    };
    if (start < end - 1 && isSelector(cells[start]) && !isSelector(cells[start + 1]) && (hasSpare() || counts > 0))
      start++;
    const before = end;
    while (hasSpare() && before - end < counts && mayBeCount(cells[end - 1])) end--;
    while (hasSpare() && isName()) start++;
    // Where a value was merged with the one above, the count takes its place.
    const guessed = counts > 0 && end === before && !SAMPLING.test(cells[end] ?? '') && mayBeCount(cells[end - 1]);
    const followsSampling = cells.slice(0, start).some((cell) => SAMPLING.test(cell) && /检查|抽|一[处个]/.test(cell));
    return { start: followsSampling ? end : start, end, guessed };
  }

  private namesIn(cells: string[]): { names: string[]; unit?: string } {
    const names: string[] = [];
    let unit: string | undefined;
    for (const cell of cells.filter((text, i) => text !== '' && text !== cells[i - 1])) {
      const kind = kindOf(cell, this.cues);
      const isUnit = this.cues.isUnit(cell) && (this.hasUnits || !/^(?:[A-Z]|\p{sc=Han}+)$/u.test(cell));
      if (this.hasUnits && (kind === 'dash' || isUnit)) unit = cell;
      else if (names.length > 0 && (kind === 'sign' || isUnit))
        names[names.length - 1] += isUnit ? `（${cell}）` : ` ${cell}`;
      else if (kind !== 'dash') names.push(cell);
    }
    return { names, unit };
  }

  /** Each cell goes under the header that last had one like it. A cell that is missing was merged with the one above. */
  private tailOf(cells: string[]): string[] {
    const { tail } = this.zones;
    const above = this.above?.tail ?? tail.map(() => '');
    if (cells.length >= tail.length)
      return tail.map((_, i) => (i === tail.length - 1 ? cells.slice(i).join(' ') : cells[i]));
    const placed = above.map((cell, i) => (this.cues.has(tail[i], 'remarks') ? '' : cell));
    let column = 0;
    for (const [index, cell] of cells.entries()) {
      const suits = (i: number): boolean =>
        SAMPLING.test(cell) === SAMPLING.test(above[i]) && isWholeNumber(cell) === isWholeNumber(above[i]);
      while (!suits(column) && tail.length - column > cells.length - index) column++;
      placed[column++] = cell;
    }
    return placed;
  }
}
