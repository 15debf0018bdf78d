// Brings together all that a cell's row, its column and its table say of it.
import type { Doubt, Limit, Operator, Strength } from '../../../standards/types.js';
import { closeUp, isBare, isWholeNumber, kindOf, LONGEST } from '../cell-text.js';
import type { Cues } from '../cues.js';
import type { Grid } from '../grid/grid.js';
import { columnKeys } from './column-keys.js';
import { columnsOf } from './columns.js';
import { type Context, contextOf, LISTS } from './context.js';
import { Directions } from './direction.js';
import { type Key, type Keys, namesLimit, namesQuantity, noKeys } from './keys.js';
import type { RowKeys } from './row-keys.js';
import type { Column } from './survey.js';
import { NO_UNIT, type Unit } from './units.js';

/** Of `n` samples, at most `c` may be above `m`, and none above `M`. */
export interface SamplingPlan {
  n: number;
  c: number;
  /** Which of the two this limit is. */
  level: 'm' | 'M';
}

export interface TableLimit extends Limit {
  /** Its place in the `rows` of its table, from 0. */
  cell?: { row: number; column: number };
  /** The footnotes that mark its cell or its headers, notes that change the table's values, and the row's remark. */
  notes?: string[];
  plan?: SamplingPlan;
}

export interface Slot {
  object: string;
  property: string;
  keys: Key[];
  /** `undefined` if none is given, and the quantity ought to have one. */
  unit: Unit | undefined;
  op: Operator | undefined;
  /** The direction, if a sign in the row or the header gives it. */
  statedOp: Operator | undefined;
  /** `op` is only the likelier side. */
  isGuess: boolean;
  strength: Strength | undefined;
  doubts: Doubt[];
  origin: Pick<TableLimit, 'cell' | 'notes' | 'plan'>;
}

const PERCENT: Unit = { unit: '%', normalUnit: '%' };
const MAX_NOTES = 8;
const MAX_NOTE_LENGTH = 300;
const SYMBOL = /^[A-Za-z][A-Za-z₀-₉ₐ-ₜ°/]{1,8}$/;
const LENGTH_UNIT = /^[cm]?m$/;
const LENGTH_NAME = /[厚长宽高深]度?$|[径距]$|尺寸|规格/;

export class Slots {
  readonly columns: Column[];
  private readonly context: Context;
  private readonly columnKeys: Keys[];
  private readonly directions: Directions;
  private readonly adjustments: string[];
  private readonly thing: Key;
  /** Something about the table says that it sets limits, and does not only give data. */
  private readonly binds: boolean;

  constructor(
    private readonly grid: Grid,
    isAmongRequirements: boolean,
    private readonly cues: Cues,
  ) {
    this.context = contextOf(grid, cues);
    this.thing = { text: this.context.thing };
    this.columns = columnsOf(grid, this.context.title.name + this.context.subject, cues);
    this.columnKeys = this.columns.map(({ role }, i) =>
      role === 'value' ? this.underTitle(columnKeys(grid, this.columns, i, cues), this.columns[i]) : noKeys(),
    );
    this.findBareMeasures();
    this.directions = new Directions(
      this.context,
      this.columnKeys.map(({ measure }) => measure),
      cues,
    );
    const signals = (cell: string): boolean => /[≤≥<>＜＞±]|不[应宜得大小高低少超]/.test(cell);
    const heads = grid.rows.flatMap(({ cells }, row) => (row < grid.headerRows ? cells : cells.slice(0, 2)));
    this.binds =
      isAmongRequirements ||
      this.context.binds ||
      grid.rows.some(({ cells }) => cells.some(signals)) ||
      [this.context.title.name, ...heads].some((cell) => namesLimit(cell.slice(0, LONGEST), cues));
    this.adjustments = grid.notes.flatMap(({ mark, text }) => (!mark && cues.has(text, 'adjustments') ? text : []));
  }

  /** `marks` are those on the cell itself. */
  at(index: number, at: number, row: RowKeys, marks: string[]): Slot {
    const { context } = this;
    const column = this.besideRow(this.columnKeys[at], row);
    const { object, property } = this.subjectOf(row, column);
    const remarks = this.remarksIn(index);
    const keys = [
      ...context.cases.filter(({ text }) => text !== property),
      ...(context.thing && context.thing !== object && row.measure ? [this.thing] : []),
      ...row.cases.filter(({ text }) => text !== object),
      ...this.casesAmong(remarks, index),
      ...column.cases,
    ];
    const all = [...marks, ...row.marks, ...column.marks, ...context.title.marks];
    const footnotes = this.grid.notes.flatMap(({ mark, text }) => (mark && all.includes(mark) ? text : []));
    const notes = [...footnotes, ...this.adjustments, ...remarks]
      .slice(0, MAX_NOTES)
      .map((text) => text.slice(0, MAX_NOTE_LENGTH));
    const plan = this.planOf(index, at);
    const doubts: Doubt[] = [];
    const { guessed, filled } = this.grid.rows[index];
    if (guessed || filled?.some((i) => i === at || this.columns[i].role === 'key')) doubts.push('alignment');
    if (context.isDescriptive || !this.binds) doubts.push('role');
    if (row.isScaled || column.isScaled || context.title.isScaled) doubts.push('unit');
    if (!property && !object) doubts.push('subject');
    for (const key of keys) this.lendUnit(key);
    return {
      object,
      property,
      keys,
      unit: this.unitOf(row, column),
      op: plan ? '<=' : this.directions.of(row, column),
      statedOp: row.op ?? column.op,
      isGuess: this.directions.isGuess(row, column),
      strength: context.strength,
      doubts,
      origin: { cell: { row: index, column: at }, ...(notes.length > 0 && { notes }), ...(plan && { plan }) },
    };
  }

  /** Where the row brings the quantity, a header that sounds like a quantity is a case: 高浓度, 低浓度. */
  private besideRow(column: Keys, row: RowKeys): Keys {
    const { measure, unit, cases } = column;
    const isCase =
      measure &&
      !unit &&
      row.measure &&
      (row.unit || namesQuantity(row.measure, this.cues)) &&
      !namesLimit(measure, this.cues);
    const hasRival = (): boolean => this.columnKeys.some((other) => other.measure && other.measure !== measure);
    return isCase && hasRival() ? { ...column, measure: '', cases: [...cases, { text: measure }] } : column;
  }

  /** Under the title 最小距离（m）, a header such as 城镇道路（m） is a case, and so is 压力（MPa） over 低压 and 中压. */
  private underTitle(keys: Keys, { headings }: Column): Keys {
    const { measure, cases, unit } = keys;
    const { quantity, title } = this.context;
    // Of the quantities that the title lists, a header such as 标准值（kN） picks one.
    const listed = title.name.replace('及其', '及').split(LISTS);
    const picked =
      unit && keys.generic.endsWith('值') && listed.slice(0, -1).find((name) => name.endsWith(keys.generic));
    if (picked && !measure) return { ...keys, measure: picked };
    const isOther = unit && title.unit && unit.normalUnit !== title.unit.normalUnit && !namesLimit(measure, this.cues);
    if (
      isOther &&
      quantity &&
      headings.length > 1 &&
      measure === headings[0].name &&
      !title.name.includes(measure.slice(-2))
    )
      return { ...keys, measure: '', unit: undefined, cases: [{ text: `${measure}（${unit.unit}）` }, ...cases] };
    const units = this.columns.flatMap(
      (column) => (column.role === 'value' && column.headings.findLast((one) => one.unit)?.unit?.normalUnit) || [],
    );
    const isCase =
      measure &&
      quantity &&
      new Set(units).size <= 1 &&
      !quantity.endsWith('限值') &&
      !namesQuantity(measure, this.cues) &&
      !namesLimit(measure, this.cues) &&
      /^\p{sc=Han}+$/u.test(measure);
    return isCase ? { ...keys, measure: '', cases: [...cases, { text: measure }] } : keys;
  }

  /** Where each column brings its own unit, one that has only a name is a quantity with none: UGR beside 照度（lx）. */
  private findBareMeasures(): void {
    const isSingle = (i: number): boolean =>
      this.columns[i].headings.filter(({ name, op }) => name || !op).length === 1;
    const { unit, quantity } = this.context;
    const singles = this.columnKeys.filter(({ measure }, i) => measure && isSingle(i));
    // If neither the title nor the rows name the quantities, the columns do.
    const isOnlySource = !quantity && !this.columns.some(({ name }) => this.cues.has(name, 'items'));
    if (!singles.some((keys) => (unit ? isOnlySource && !this.cues.has(keys.measure, 'limits') : keys.unit))) return;
    for (const [i, keys] of this.columnKeys.entries()) {
      const [{ text = '', bounds } = {}] = keys.cases;
      const isSymbol = SYMBOL.test(text);
      if (keys.measure || keys.unit || keys.cases.length !== 1 || !isSingle(i) || bounds) continue;
      if (isSymbol || !isBare(text))
        Object.assign(keys, { measure: text, cases: [] }, isSymbol && !unit && { unit: NO_UNIT });
    }
  }

  /** The column names the quantity, or else the row does, or else the title. */
  private subjectOf(row: RowKeys, column: Keys): Pick<Slot, 'object' | 'property'> {
    const { thing, topic } = this.context;
    // Beside a column of deviations, the values under 技术要求 are none, whatever the title says.
    const deviates = (name: string): boolean => this.cues.has(name, 'tolerances');
    const isApart =
      column.generic !== '' &&
      deviates(this.context.quantity) &&
      this.columnKeys.some(({ measure }) => deviates(measure));
    const quantity = isApart ? '' : this.context.quantity;
    const isWhole = (row.unit !== undefined && !row.sharesUnit) || namesQuantity(row.measure, this.cues);
    const property =
      column.measure || (isWhole && !this.cues.has(quantity, 'tolerances') ? row.measure : quantity || row.measure);
    const object = (property !== row.measure && row.measure) || row.thing?.text || thing;
    return { object, property: property || topic };
  }

  private unitOf(row: RowKeys, column: Keys): Unit | undefined {
    const { context, cues } = this;
    const names = [row.measure, column.measure].map((name) => name.replace(/[(（].*|\s/g, '')).filter(Boolean);
    if (column.unit && column.measure && !cues.has(column.measure, 'limits')) return column.unit;
    if (row.unit && !row.sharesUnit) return row.unit;
    const isUnitless = names.some((name) => cues.has(name, 'unitless'));
    if (column.unit) return isUnitless && !cues.has(column.measure, 'unitless') ? NO_UNIT : column.unit;
    if (isUnitless) return NO_UNIT;
    if (!context.unit && names.some((name) => /百分[数比率]/.test(name))) return PERCENT;
    const isRatio =
      [...names, context.quantity].some((name) => cues.has(name, 'ratios') || /[^参]数$/.test(name)) ||
      cues.has(row.measure, 'unitless');
    // The unit in a title is that of the quantity in the title.
    const isApart = cues.has(column.measure, 'ratios') && !cues.has(context.title.name, 'ratios');
    const isExcepted = context.exceptions.some((exception) => names.some((name) => name.includes(exception)));
    return (isApart || isExcepted ? undefined : context.unit) ?? row.unit ?? (isRatio ? NO_UNIT : undefined);
  }

  /** 单位为毫米 is said of the sizes among the keys too. */
  private lendUnit({ bounds, property = '' }: Key): void {
    const { unit } = this.context;
    if (!unit || !this.grid.unitLine || !LENGTH_UNIT.test(unit.normalUnit) || !LENGTH_NAME.test(property)) return;
    for (const bound of bounds ?? []) if (!bound.unit) Object.assign(bound, unit);
  }

  private remarksIn(index: number): string[] {
    const isRemark = (cell: string, i: number): boolean =>
      this.columns[i].role === 'remark' && kindOf(cell, this.cues) === 'text';
    return this.grid.rows[index].cells.filter(isRemark).map(closeUp);
  }

  /** A short remark is a case if it says when, or if nothing else tells its row from the next. */
  private casesAmong(remarks: string[], index: number): Key[] {
    const { rows } = this.grid;
    const isTwin = (other: number): boolean =>
      this.columns.every(({ role }, i) => role !== 'key' || rows[other]?.cells[i] === rows[index].cells[i]);
    const isCase = (text: string): boolean =>
      /时$|^仅?(?:适用|限)于?./.test(text) || this.cues.has(text, 'periods') || isTwin(index - 1) || isTwin(index + 1);
    return remarks.filter((text) => /^[^，。]{2,20}$/.test(text) && isCase(text)).map((text) => ({ text }));
  }

  private planOf(index: number, at: number): SamplingPlan | undefined {
    const { rows, headerRows } = this.grid;
    const level = rows[headerRows - 1]?.cells[at];
    if (level !== 'm' && level !== 'M') return undefined;
    const columnOf = (letter: string): number =>
      this.columns.findLastIndex(({ role, name }, i) => role === 'plan' && name === letter && i < at);
    const [n, c] = ['n', 'c'].map((letter) => rows[index].cells[columnOf(letter)]);
    // One value may reach across the whole plan.
    return isWholeNumber(n) && isWholeNumber(c) && Number(c) < Number(n)
      ? { n: Number(n), c: Number(c), level }
      : undefined;
  }
}
