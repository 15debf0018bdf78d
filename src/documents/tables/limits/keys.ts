// What a value's row or column says of it: what is measured, and the cases and conditions that pick the value out.
import { closeUp, isBare, isSelector, kindOf } from '../cell-text.js';
import type { Cues } from '../cues.js';
import { type CellValue, valuesOf } from './cell-values.js';
import type { Heading } from './heading.js';
import { NO_UNIT } from './units.js';

/** A name or a bound that picks values out. */
export interface Key {
  text: string;
  /** For a bound such as 3＜h≤5: the quantity, and its limits. */
  property?: string;
  bounds?: (CellValue & { property?: string })[];
  /** One of its bounds is enough. */
  isChoice?: boolean;
}

export interface Keys extends Omit<Heading, 'name'> {
  /** The quantity that they name, or `''`. */
  measure: string;
  /** A word such as 限值, which names no quantity but may give a direction. */
  generic: string;
  cases: Key[];
}

/** It ends as a quantity does, but is a class: 低压, 常温. */
const LEVEL = /^[超次]?[高中低常怠室][压温速]$/;

const OCCASION = /^点|^\p{sc=Han}{1,5}(?:(?<![小瞬])时(?![间长延限段])|工况|处(?![理置])|下的)/u;

const NOMINAL_SIZES = /^[DP]N ?\d+ ?[~～] ?(?:[DP]N ?)?\d+$/;

export const noKeys = (): Keys => ({ measure: '', generic: '', cases: [], marks: [] });

/** Takes all of a heading but its name. */
export function absorb(keys: Keys, { unit, op, isScaled, marks }: Heading): void {
  keys.unit = unit ?? keys.unit;
  keys.op = op ?? keys.op;
  keys.isScaled ||= isScaled;
  keys.marks.push(...marks);
}

export function isNumeric(text: string, cues: Cues): boolean {
  if (cues.has(text, 'periods')) return false;
  if (NOMINAL_SIZES.test(text)) return true;
  return (
    /\d/.test(text) && !/[：:]/.test(text) && (kindOf(text, cues) === 'value' || text.split(/[或且]/).every(isSelector))
  );
}

/** The h of 3＜h≤5, or `''`. */
export function variableOf(text: string): string {
  return /^(?:[\d. ]+\p{L}{0,3} ?[<＜≤] ?)?([^\d<>＜＞≤≥][^<>＜＞≤≥]*?) ?[<>＜＞≤≥]/u.exec(text)?.[1] ?? '';
}

/** A number or a bound, under the header that names its quantity. */
export function numericKey(text: string, over: Heading | undefined, cues: Cues): Key {
  const parts = text.split(/ ?[或且] ?/);
  if (parts.length > 1 && parts.every(isSelector)) return joinedKey(text, parts, over, cues);
  const variable = variableOf(text);
  const isNumbered = /^\d+$/.test(text) && cues.has(over?.name ?? '', 'dimensions');
  const header =
    !over || /\p{sc=Han}/u.test(variable) || (!isNumbered && cues.has(over.name, 'generic', 'items')) ? '' : over.name;
  // 总容积V over V≤2 says the symbol once.
  const symbol = [variable, `（${variable}）`, `(${variable})`].find((end) => variable && header.endsWith(end)) ?? '';
  const name = header.slice(0, header.length - symbol.length);
  const { values, hasOthers } = valuesOf(text.replace(/[(（](\D+)[)）]$/, '$1'), cues);
  const unit = (/\d(?:及?以[上下内])?$/.test(text) && over?.unit) || NO_UNIT;
  const shown =
    name +
    (/[\w\u0370-\u03ff]$/.test(name) && /^[\d.]+$/.test(text) ? '=' : '') +
    closeUp(text).replace(/(?:及?以[上下内])?$/, (end) => unit.unit + end);
  const isClass =
    !unit.unit && values.every((value) => !value.unit && !value.op) && (name === '' || cues.has(name, 'dimensions'));
  // In Ⅳ区（≥50万人）, the words before the bound name no quantity.
  if (hasOthers || isClass || /[(（]$/.test(variable) || values.length !== 1) return { text: shown };
  return { text: shown, property: name || variable, bounds: [{ ...values[0], ...(!values[0].unit && unit) }] };
}

/** Several bounds, each with its variable: L≤10m或B≤5m. A header can say what only one variable is. */
function joinedKey(text: string, parts: string[], over: Heading | undefined, cues: Cues): Key {
  const isOne = new Set(parts.map(variableOf)).size === 1;
  const keys = parts.map((part) => numericKey(part, isOne ? over : undefined, cues));
  const isChoice = text.includes('或');
  if (keys.some(({ bounds }) => !bounds) || (isChoice && text.includes('且'))) return { text: closeUp(text) };
  return {
    text: keys.map((key) => key.text).join(isChoice ? '或' : '且'),
    bounds: keys.flatMap(({ property, bounds = [] }) => bounds.map((bound) => ({ ...bound, property }))),
    isChoice,
  };
}

/** A case in a cell, which names its own quantity if it has one: 长度≤100mm, 宽度0.1mm～1mm. */
export function caseKey(text: string, cues: Cues): Key {
  const [, name, bound] = /^(\p{sc=Han}+) ?([\d<>＜＞≤≥].*)$/u.exec(text.trim()) ?? [];
  return bound && isNumeric(bound, cues) ? numericKey(bound, { name, marks: [] }, cues) : { text: closeUp(text) };
}

export function namedKey(name: string, over: Heading | undefined, cues: Cues): Key {
  return { text: over && isBare(name) && !cues.has(over.name, 'generic', 'items') ? over.name + name : name };
}

/** A name without any 最大 that is a part of its quantity or its case, and no side: 最大功率, 最低负荷时的效率. */
export function withoutOwnExtreme(name: string, cues: Cues): string {
  // An instrument's 测量下限 must be that low or lower.
  if (cues.has(name, 'spans')) return name.replace(/[上下]限|最[大小高低]/, '');
  return name.replace(/最[大小高低](?=(.*))/g, (extreme, rest) =>
    !/[允容]许|限/.test(name) && cues.has(rest, 'capacities') ? '' : OCCASION.test(rest) ? '' : extreme,
  );
}

/** Whether a name speaks of limits: 限值, 最大使用量, 净距. */
export function namesLimit(written: string, cues: Cues): boolean {
  const name = withoutOwnExtreme(written, cues);
  return name !== '' && (cues.has(name, 'limits') || cues.reader.impliedOperator(name) !== undefined);
}

/** Whether a name is that of a quantity, whatever symbol or remark follows it. */
export function namesQuantity(name: string, cues: Cues): boolean {
  const plain = name.replace(/[(（].*|\P{sc=Han}+$/u, '') || name;
  if (name === '' || isBare(name) || LEVEL.test(name) || cues.has(plain, 'periods')) return false;
  // 等级 names a quantity, but 二等级公路 does not.
  const end = plain.replace(/[限取]?值$/, '').slice(-3);
  return cues.reader.isQuantityName(plain) || cues.has(plain, 'unitless') || cues.has(end, 'ratios');
}
