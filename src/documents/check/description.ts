// What a measurement says of itself, in the plain spelling in which it is compared with the standard.

import type { Reading } from '../../standards/check/reading.js';
import type { CheckWords } from '../../standards/words/check-words.js';
import { bracketsIn, HAN, kindOf, plain, stemOf } from './names.js';
import type { Measurement } from './types.js';

export interface Description {
  /** Equal for rows that match the same requirements. */
  key: string;
  /** Its object, or else its item, without any serial number. */
  thing: string;
  /** The same, with it. */
  fullThing: string;
  /** What its item and its object are, without their serial numbers. */
  itemKind: string;
  objectKind: string;
  property: string;
  /** The names to look up: the property's stem, alone and after the thing. */
  names: string[];
  /** Everything that it says. */
  labels: string[];
  /** The labels that come from a column of kinds, such as 类别 or 条件, and so are meant to pick a case. */
  kinds: string[];
  clause: string;
  unit: string;
}

const namesKind = (header: string, words: CheckWords): boolean => words.has(header, 'kind', 'anywhere');

/** What a cell says under its header. 位于屋面 with 否 says 非屋面, and 功能区类别 with 2 says 功能区类别2. */
function labelsOf(header: string, cell: string, words: CheckWords): string[] {
  const [name, value] = [plain(header).replace(/^(?:是否|有无)/, ''), plain(cell)];
  if (words.has(value, 'yes')) return [name];
  if (words.has(value, 'no')) return [`非${name}`];
  if (!/\p{L}/u.test(value)) return namesKind(name, words) || name.endsWith('区') ? [name + value] : [];
  const parts = value.split(/[,;、/]/).filter(Boolean);
  return value.length <= 3 && namesKind(name, words) ? [...parts, name + value] : parts;
}

/** The labels that a measurement gives to the others of its item: words do, and quantities do not. */
export function sharedLabelsOf(
  { property, value }: Measurement,
  { amount, unit, isUndetected }: Reading,
  words: CheckWords,
): string[] {
  return isUndetected || (amount && unit !== '' && !/^[级类]$/.test(unit))
    ? []
    : labelsOf(property, String(value), words);
}

/** `shared` are the labels of its item. */
export function describe(
  measurement: Measurement,
  { unit }: Reading,
  shared: readonly string[],
  words: CheckWords,
): Description {
  const { item = '', object = '', cases = {}, clause = '', nominal } = measurement;
  const [itemLabel, objectLabel] = [plain(item), plain(object)];
  const itemKind = kindOf(itemLabel, words);
  const ownThing = objectLabel || (itemKind && itemLabel);
  let property = plain(measurement.property);
  let fullThing = ownThing;
  // Under the object 划伤, the property 数量 names nothing by itself.
  if (stemOf(property) === '')
    [property, fullThing] = [(kindOf(ownThing, words) || ownThing) + property, ownThing === itemLabel ? '' : itemLabel];
  const thing = kindOf(fullThing, words);
  const stems = [stemOf(property), ...bracketsIn(property).filter((inner) => !HAN.test(inner))];
  const names = [
    thing + stems[0],
    ...stems,
    stemOf(words.without(property, 'neutral', 'end')),
    ...(nominal === undefined ? [] : ['偏差', '误差', '公差'].map((end) => stems[0] + end)),
  ];
  const cells = Object.entries(cases);
  const said = cells.flatMap(([header, cell]) => labelsOf(header, cell, words));
  const kinds = cells.flatMap(([header, cell]) => (namesKind(plain(header), words) ? labelsOf('', cell, words) : []));
  const all = [thing + property, thing + stems[0], property, thing, objectLabel, itemKind, ...said, ...shared];
  const labels = [...new Set(all)].filter(Boolean);
  const key = [fullThing, property, clause, unit, nominal === undefined, kinds, ...labels].join('\n');
  return {
    key,
    thing,
    fullThing,
    itemKind,
    objectKind: kindOf(objectLabel, words),
    property,
    names,
    labels,
    kinds,
    unit,
    clause: clause.trim(),
  };
}
