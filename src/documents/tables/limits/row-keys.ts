// What the other cells of a row say of a value in it.
import { closeUp, isBare, isBound, kindOf } from '../cell-text.js';
import type { Cues } from '../cues.js';
import type { Grid } from '../grid/grid.js';
import { takeMarks } from '../notes.js';
import { type Heading, readHeading } from './heading.js';
import {
  absorb,
  isNumeric,
  type Key,
  type Keys,
  namedKey,
  namesQuantity,
  noKeys,
  numericKey,
  variableOf,
} from './keys.js';
import type { Column } from './survey.js';
import { unitOf } from './units.js';

export interface RowKeys extends Keys {
  /** The case that names what the row is about, if one stands before the measure. */
  thing?: Key;
  /** The unit may be that of a bound in the row, and not of its values: 木材（m³） | 50～1000 | 12. */
  sharesUnit?: boolean;
}

interface Name {
  heading: Heading;
  key: Key;
  /** It stands under a header such as 项目. */
  isItem: boolean;
}

/** The dash before a name that stands under another. */
export const SUB_ITEM = /^[—–－-]{1,3} ?(?=\p{sc=Han})/u;

/** Whether a column's cell says something of the value in column `index`. */
function bearsOn(columns: Column[], at: number, index: number): boolean {
  const { role, headings, name } = columns[at];
  // Under a header of its own, a key serves the columns that share that header.
  const isLocal =
    headings.length > 1 &&
    columns.some((other) => other.role === 'value' && other.headings[0]?.name === headings[0].name);
  if (isLocal && headings[0].name !== columns[index].headings[0]?.name) return false;
  // A key's header that comes again starts another panel.
  const isReplaced = columns.some(
    (other, i) => i > at + 1 && i < index && other.name === name && columns[i - 1].role === 'value',
  );
  return role === 'key' ? at < index && !isReplaced : role === 'case';
}

/** A cell's lines are a list, unless they fill its width, as those of a wrapped name do. */
function listed(cell: string): string {
  const lines = cell.split('\n');
  const isWrapped = lines.every(
    ({ length }, i) => length === lines[0].length || (i === lines.length - 1 && length < lines[0].length),
  );
  const isList = !isWrapped || lines.every((line) => line.at(-1) === lines[0].at(-1));
  return lines.join(isList ? '、' : '').replace(/、(?=[(（、])/g, '');
}

function measureAmong(names: Name[], cues: Cues): Name | undefined {
  return (
    // 化学指标/% only gives its unit to the names after it.
    names.findLast(
      ({ heading }, i) => heading.unit && !(i < names.length - 1 && /指标(?:（.*）)?$/.test(heading.name)),
    ) ??
    names.findLast(
      ({ heading, isItem }) => isItem && heading.op && !heading.unit && names.some((other) => other.heading.unit),
    ) ??
    names.findLast(({ heading, isItem }) => isItem && namesQuantity(heading.name, cues)) ??
    names.find(({ isItem }) => isItem) ??
    names.findLast(({ heading }) => heading.op || namesQuantity(heading.name, cues))
  );
}

/** In 垂直度 | 层高 | ≤6m, the last name is what the bound is on, and is taken out of the names. */
function takeVariable(keys: RowKeys, names: Name[], bound: string, cues: Cues): Heading | undefined {
  const last = names.at(-1);
  const isQuantity = ({ heading }: Name): boolean => namesQuantity(heading.name, cues);
  if (!last || last.key !== keys.cases.at(-1) || !isBound(bound) || variableOf(bound)) return undefined;
  if (last.heading.op || last.heading.unit || !isQuantity(last) || !names.slice(0, -1).some(isQuantity))
    return undefined;
  keys.cases.pop();
  return names.pop()?.heading;
}

/** In 储罐（m³） | V≤50, the unit is the bound's, as the name is a thing and has none. */
function takeUnit(keys: RowKeys, last: Name | undefined, bound: string, cues: Cues): Heading | undefined {
  if (!last?.heading.unit || last.isItem || last.heading.op || namesQuantity(last.heading.name, cues)) return undefined;
  if (!isBound(bound) || !/\d$/.test(bound)) return undefined;
  const { unit } = last.heading;
  keys.sharesUnit = true;
  last.heading = { ...last.heading, unit: undefined };
  return { name: '', unit, marks: [] };
}

function addBound(keys: RowKeys, text: string, header: Heading | undefined, cues: Cues): void {
  // Under 设计速度（km/h）, 10% is something else, and the header names only the row that it stands in.
  const over = header?.unit && header.unit.unit !== '%' && text.endsWith('%') ? undefined : header;
  const borrows =
    over && !over.unit && keys.unit && namesQuantity(over.name, cues) && !cues.has(over.name, 'dimensions');
  keys.cases.push(numericKey(text, borrows ? { ...over, unit: keys.unit } : over, cues));
  keys.sharesUnit ||= Boolean(borrows);
}

export function rowKeys({ notes }: Grid, cells: string[], columns: Column[], index: number, cues: Cues): RowKeys {
  const keys: RowKeys = noKeys();
  const names: Name[] = [];
  for (const [at, { role, headings, name }] of columns.entries()) {
    if (role === 'value' || cells[at] === '') continue;
    const kind = kindOf(cells[at], cues);
    if (role === 'sign' && kind === 'sign' && (at < index || !keys.op)) keys.op = cues.reader.readLabel(cells[at]).op;
    if (role === 'unit' && cells[at] !== cells[index] && (at < index || !keys.unit)) {
      const unit = closeUp(takeMarks(cells[at], notes).text).replace(/^[(（](.*)[)）]$/, '$1');
      keys.unit = unitOf(unit, cues) ?? { unit, normalUnit: unit };
    }
    // A name may reach over the column of serial numbers, or stand in that of signs.
    const isBorrowed = (at === 0 && cues.has(name, 'serials')) || (role === 'sign' && at < index);
    const isName = bearsOn(columns, at, index) || (kind === 'text' && isBorrowed);
    // The value may reach back over the keys that share its header.
    if (cells[at] === cells[index] && name === columns[index].name) continue;
    if (!isName || kind === 'dash' || (cells[at] === cells[at - 1] && (kind === 'text' || cues.has(name, 'items'))))
      continue;
    const over = name ? { ...headings[headings.length - 1], name } : undefined;
    const { text, marks } = takeMarks(cells[at], notes);
    keys.marks.push(...marks);
    const isSetting = role === 'case' && !isBound(text) && !over?.unit;
    // A cell may have a small header of its own.
    const [, label, number] = /^(.+)：([\d.]+|[\d. ]*[<＜≤]? ?[A-Za-z]? ?[<>＜＞≤≥] ?[\d.]+)$/.exec(text) ?? [];
    // A row's only name may end in the setting of its test: 不透水性 30 min.
    const isItem = cues.has(name, 'items') && names.length === 0 && /^\p{sc=Han}{2,} \d[^~～]*\D$/u.test(text);
    if (label) addBound(keys, number, readHeading(label, notes, cues), cues);
    else if (role === 'key' && /\d.*[≤≥]$/.test(text) && isNumeric(text, cues)) {
      // The sign after the setting of a test is that of the values.
      keys.op = text.endsWith('≤') ? '<=' : '>=';
      keys.cases.push({ text: closeUp(text.slice(0, -1)).trim() });
    } else if (isNumeric(text, cues) && !isSetting && !isItem) {
      const sharesHeader = name === columns[at - 1]?.name;
      addBound(
        keys,
        text,
        (sharesHeader && (takeVariable(keys, names, text, cues) ?? takeUnit(keys, names.at(-1), text, cues))) || over,
        cues,
      );
    } else if (
      role === 'case' &&
      kind === 'value' &&
      name === columns[at - 1].name &&
      keys.cases.at(-1)?.text === cells[at - 1]
    ) {
      // A setting may take two columns: 试验温度 | 110℃.
      keys.cases.splice(-1, 1, { text: cells[at - 1] + text });
    } else if (role === 'case') keys.cases.push(namedKey(closeUp(listed(text)), over, cues));
    else {
      for (const part of text.split(
        /(?<!单位)：(?![^(（]*[)）])|(?<=\/ ?[(（][^()（）]+[)）])\s?(?=(?!不)\p{sc=Han})/u,
      )) {
        const heading = readHeading(
          part.replace(SUB_ITEM, '').replace(/^[(（]\d+[)）] ?(?=\p{sc=Han})/u, ''),
          notes,
          cues,
        );
        absorb(keys, heading);
        if (cues.has(heading.name, 'generic')) {
          keys.generic = heading.name;
          // After the quantity, 极限值 says which of its values this is.
          if (names.length > 0 && heading.name.endsWith('值')) keys.cases.push({ text: heading.name });
        } else if (heading.name) {
          names.push({ heading, isItem: cues.has(name, 'items'), key: namedKey(heading.name, over, cues) });
          keys.cases.push(names[names.length - 1].key);
        }
      }
    }
  }
  const measure = measureAmong(names, cues);
  const before = names.slice(0, measure && names.indexOf(measure));
  keys.measure = measure?.key.text ?? '';
  keys.thing = before.find(
    ({ heading }) => !isBare(heading.name) && !/^等外品?$/.test(heading.name) && !cues.has(heading.name, 'periods'),
  )?.key;
  keys.cases = keys.cases.filter((key) => key !== measure?.key);
  return keys;
}

/** The keys of a row that has a name and no values, and so heads the rows under it. */
export function groupKeys(cell: string, { notes }: Grid, cues: Cues): RowKeys {
  const { name, ...heading } = readHeading(cell, notes, cues);
  const text = name.replace(/^[\d一二三四五六七八九十]{1,2}[、. ]?(?![级类型])(?=\p{sc=Han}{3})/u, '');
  // 化学指标（mg/L） gives the unit of the quantities under it, and is none itself.
  const isMeasure = (heading.unit !== undefined || heading.op !== undefined) && !cues.has(text, 'items');
  return { ...heading, generic: '', measure: isMeasure ? text : '', cases: isMeasure ? [] : [{ text }] };
}

export function underGroup(own: RowKeys, group: RowKeys): RowKeys {
  const displaced = group.measure && own.measure ? [{ text: own.measure }] : [];
  return {
    ...own,
    measure: group.measure || own.measure,
    unit: own.unit ?? group.unit,
    op: own.op ?? group.op,
    cases: [...group.cases, ...displaced, ...own.cases],
    marks: [...group.marks, ...own.marks],
  };
}
