// What the headers over a column of values say of them.
import { DIAGONAL } from '../../blocks.js';
import { isBare } from '../cell-text.js';
import type { Cues } from '../cues.js';
import type { Grid } from '../grid/grid.js';
import { takeMarks } from '../notes.js';
import { valuesOf } from './cell-values.js';
import { isBareTitle } from './context.js';
import { type Heading, readHeading } from './heading.js';
import {
  absorb,
  isNumeric,
  type Keys,
  namedKey,
  namesLimit,
  namesQuantity,
  noKeys,
  numericKey,
  variableOf,
} from './keys.js';
import type { Column } from './survey.js';
import { unitOf } from './units.js';

/** Under 公差等级, m is a class and no metre. */
const LETTER = /^[a-z]$/;
/** It names what the numbers under it are, and then the values: 下列公称宽度的厚度允许偏差. */
const OVER_STEPS = /^在?(?:下列|以下)(.+?)[时下]?(?:的(.+))?$/;
const WHICH_VALUE = /^..值$/;

const hasOwnUnit = (text: string, cues: Cues): boolean =>
  /\d ?[(（]\D+[)）]$/.test(text) || valuesOf(text, cues).values.some(({ unit }) => unit);

/** What stands to the left of a row of the header, and names its cells: 座位数 before ≤2500, or the top of a diagonal. */
function stubOf(grid: Grid, level: number, column: number, cues: Cues): Heading | undefined {
  const { rows, headerRows, notes } = grid;
  const cell = rows[level].cells[column] ?? '';
  const parts = cell.split(DIAGONAL);
  // A cell that reaches over several rows of the header names the column under it instead.
  const isShared = headerRows > 1 && cell === rows[level === 0 ? 1 : level - 1].cells[column];
  if (cell === '' || (isShared && parts.length === 1)) return undefined;
  return readHeading(parts[parts.length - 1 === headerRows ? headerRows - level : parts.length - 1], notes, cues);
}

/** A row of the header may have its unit in the column of units: 装机容量 | MW | ＜0.7. */
function stubWithUnit({ rows, notes }: Grid, level: number, column: number, cues: Cues): Heading | undefined {
  const [name, written = ''] = rows[level].cells.slice(column, column + 2);
  const unit = name && cues.isUnit(written) ? unitOf(written, cues) : undefined;
  return unit && { ...readHeading(name, notes, cues), unit };
}

/** A plain number under the same header, which shows what kind the others are: 35 beside 110J, under 电压/kV. */
function numberBeside({ rows, headerRows }: Grid, level: number, column: number): string | undefined {
  const [{ cells }, lower] = [rows[level], level + 1 < headerRows ? rows[level + 1].cells : []];
  return lower.find((cell, i) => cells[i] === cells[column] && /^[\d.~～]+$/.test(cell));
}

/** Whether a header only says what those under it are: 时段 over 昼间, or 厚度/mm over ≤16. */
function namesBelow({ name, unit }: Heading, below: string, cues: Cues): boolean {
  if (
    (isBare(below) || LETTER.test(below)) &&
    /\D/.test(below) &&
    cues.has(name, 'dimensions') &&
    !unit &&
    name !== '名称'
  )
    return true;
  if (below === '' || isBare(name) || namesLimit(name, cues) || cues.has(name, 'generic')) return false;
  if (!isNumeric(below, cues)) return cues.has(name, 'dimensions') && !unit;
  const variable = variableOf(below);
  return variable.length > 1 ? name.includes(variable) : !unit || !hasOwnUnit(below, cues);
}

function isMeasure({ name, unit }: Heading, isFirst: boolean, cues: Cues): boolean {
  // With a unit of its own, CO is a substance and no class.
  if (name === '' || (isBare(name) && !(unit && /^[A-Z]\w*$/.test(name))) || cues.has(name, 'periods')) return false;
  if (unit) return !cues.has(name, 'dimensions');
  return namesLimit(name, cues) ? !name.endsWith('标准') : isFirst && namesQuantity(name, cues);
}

/** A lower header may repeat the one above it, or a part of it. */
const joined = (upper: string, lower: string): string =>
  lower.includes(upper) ? lower : upper.includes(lower) ? upper : upper + lower;

/** A corner with two diagonals names the values in its middle. */
function cornerKeys({ rows, headerRows, notes }: Grid, column: number, cues: Cues): Keys {
  const keys = noKeys();
  const parts = rows[0].cells[column]?.split(DIAGONAL) ?? [];
  if (parts.length !== 3 || headerRows !== 1) return keys;
  const middle = readHeading(parts[1], notes, cues);
  absorb(keys, middle);
  keys[cues.has(middle.name, 'generic') ? 'generic' : 'measure'] = middle.name;
  return keys;
}

export function columnKeys(grid: Grid, columns: Column[], index: number, cues: Cues): Keys {
  const lastKey = columns.findLastIndex(({ role }, i) => role === 'key' && i < index);
  const keys = cornerKeys(grid, lastKey, cues);
  const cells = grid.rows.slice(0, grid.headerRows).map((row) => takeMarks(row.cells[index], grid.notes));
  const hasPlan = columns.some(({ role }) => role === 'plan');
  let over: Heading | undefined;
  for (const [level, { text, marks }] of cells.entries()) {
    if (text === '' || text === cells[level - 1]?.text || (hasPlan && /^[mM]$/.test(text))) continue;
    keys.marks.push(...marks);
    const [parent, stub] = [over, stubWithUnit(grid, level, lastKey, cues) ?? stubOf(grid, level, lastKey, cues)];
    over = undefined;
    if (level > 0 && cues.has(stub?.name ?? '', 'units')) {
      keys.unit = unitOf(text, cues) ?? { unit: text, normalUnit: text };
      continue;
    }
    if (isNumeric(text, cues)) {
      keys.cases.push(numericKey(text, parent ?? stub, cues));
      continue;
    }
    if (parent && LETTER.test(text)) {
      keys.cases.push({ text: parent.name + text });
      continue;
    }
    // Under a header that has given the unit, HV is a case and no hardness.
    const heading: Heading =
      keys.unit && /^[A-Z]{2,3}$/.test(text) ? { name: text, marks: [] } : readHeading(text, grid.notes, cues);
    const { name } = heading;
    const below = cells.slice(level + 1).find((cell) => cell.text !== text)?.text ?? '';
    const [, varied, measure] = (isNumeric(below, cues) && OVER_STEPS.exec(name)) || [];
    if (varied) {
      over = { ...readHeading(varied, [], cues), ...(!measure && heading.unit && { unit: heading.unit }) };
      if (measure) {
        absorb(keys, heading);
        keys.measure += measure;
      }
      continue;
    }
    if (namesBelow(heading, (/^\d/.test(below) && numberBeside(grid, level, index)) || below, cues)) {
      over = heading;
      continue;
    }
    // Over a quantity with its own unit, a header that only sounds like one is a case: 怠速 over CO（%）.
    if (keys.measure && !keys.unit && heading.unit && !namesLimit(keys.measure + name, cues) && /^[A-Z]/.test(name)) {
      keys.cases.push({ text: keys.measure });
      keys.measure = '';
    }
    absorb(keys, heading);
    // Over a single row of values, the corner can only name the header.
    const isRowName = level > 0 || grid.rows.length === 2 || grid.rows[0].cells[lastKey]?.includes(DIAGONAL);
    const dimension = parent ?? (isRowName && cues.has(stub?.name ?? '', 'dimensions') ? stub : undefined);
    // Over the quantities' own headers, 验收指标值 names none.
    if (
      cues.has(name, 'generic') ||
      (/(?:要求|指标|性能)$/.test(name) && isBareTitle(name)) ||
      (/指标值?$/.test(name) && namesQuantity(readHeading(below, [], cues).name, cues))
    ) {
      keys.generic = name;
      // Beside 一般值, 极限值 says which of the values this is.
      const hasRival = columns.some(
        (other) => other.role === 'value' && other.name !== name && WHICH_VALUE.test(other.name),
      );
      if (hasRival && name === columns[index].name && WHICH_VALUE.test(name)) keys.cases.push({ text: name });
    } else if (isMeasure(heading, keys.measure === '', cues)) keys.measure = joined(keys.measure, name);
    else if (name) keys.cases.push(namedKey(name, dimension, cues));
  }
  return keys;
}
