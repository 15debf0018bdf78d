// What each column of a sheet of measurements holds, going by its header.

import { oncePer } from '../../base/once.js';
import type { Converter } from '../../standards/check/conversion.js';
import type { CheckWords } from '../../standards/words/check-words.js';
import type { CheckCue } from '../../standards/words/cue-names.js';
import { fold } from '../../text/fold.js';

export type Role =
  'item' | 'object' | 'property' | 'value' | 'unit' | 'nominal' | 'clause' | 'time' | 'ignored' | 'other';

export interface Column {
  index: number;
  role: Role;
  /** Its header without any unit. */
  name: string;
  unit: string;
}

/** The first that fits wins. A header is tried in lower case, without spaces. */
const rolesIn = /* @__PURE__ */ oncePer((words: CheckWords): [Role, RegExp][] => {
  const any = (cue: CheckCue): string => words.source(cue);
  const measuring = `${any('measuring')}?`;
  const sources: [Role, string][] = [
    ['clause', `${any('clause')}(?:号|no|number)?`],
    ['unit', any('unit')],
    ['nominal', any('nominal')],
    ['time', any('time')],
    ['ignored', `${any('ignored')}|.{0,4}${any('ignoredEnd')}|${any('signing')}(?:人员?|员)`],
    ['property', `${measuring}${any('property')}(?:名称|name)?`],
    ['value', `(?:${measuring}${any('value')}|第.{1,2}次)[a-z]?\\d{0,2}`],
    ['object', `${measuring}${any('object')}(?:名称|类型)?`],
    ['item', `.*${any('itemEnd')}|${any('item')}(?:名称|号|id|no|name|number)?`],
  ];
  return sources.map(([role, source]) => [role, new RegExp(`^(?:${source})$`)]);
});

function roleOf(name: string, words: CheckWords): Role {
  const folded = fold(name).replace(/[\s_.:]/g, '');
  // A header may be in both languages: 项目 Item, 实测值(Value).
  const spellings = [folded, folded.replace(/^(\p{sc=Han}+)[(/][a-z]{3,}\)?$|^(\p{sc=Han}+)[a-z]{4,}$/u, '$1$2')];
  return rolesIn(words).find(([, pattern]) => spellings.some((one) => pattern.test(one)))?.[0] ?? 'other';
}

/** A name and the unit after it, as in 厚度(mm). A symbol such as the d of 直径d is no unit. */
export function labelOf(text: string, units: Converter): Pick<Column, 'name' | 'unit'> {
  const bare = text.replace(/\s*\n\s*/g, ' ').replace(/[(（]无量纲[)）]|(?<=[(（])单位[:：]/g, '');
  const { name, unit, op } = units.reader.readLabel(
    bare.replace(/(?<=\()[A-Z\d/]+(?=\)$)/, (capitals) => units.spelling(capitals)),
  );
  return name && unit && !op ? { name, unit } : { name: bare.trim(), unit: '' };
}

/** The columns of a header row. Those that are left over once the others are known take the part that is still open. */
export function columnsOf(headers: readonly string[], units: Converter): Column[] {
  const columns = headers.map((header, index): Column => {
    const label = labelOf(header, units);
    const role = roleOf(label.name, units.words);
    // 时间(min) is measured.
    return { index, ...label, role: role === 'time' && label.unit ? 'other' : role };
  });
  const having = (role: Role): Column[] => columns.filter((column) => column.role === role);
  const named = (pattern: RegExp): Column | undefined => columns.findLast(({ name }) => pattern.test(name.trim()));
  const recast = (column: Column | undefined, role: Role): void => void (column && Object.assign(column, { role }));
  recast(named(/^measurements?$/i), having('value').length > 0 ? 'property' : 'value');
  if (having('value').length > 0 && having('property').length === 0)
    recast(named(/^(?:item|name|名称|缺陷|defect)$/i), 'property');
  if (having('value').length > 0)
    for (const column of columns) if (/^[测试]点\d+$/.test(column.name)) recast(column, 'value');
  // Of 项目 and 指标, the first names the thing. Beside 检验项目, a 指标 is the standard's own value.
  const properties = having('property');
  if (properties.length > 1 && /^.+项目/.test(properties[0].name) && properties[1].name === '指标')
    recast(properties[1], 'ignored');
  for (const column of having('property').slice(0, -1)) recast(column, having('object').length > 0 ? 'item' : 'object');
  // A wide sheet has a column for each quantity, and 项目 is then what its rows are about.
  const isQuantity = ({ name, unit }: Column): boolean => unit !== '' || units.reader.isQuantityName(name);
  if (
    having('value').length === 0 &&
    having('unit').length === 0 &&
    having('other').some(isQuantity) &&
    /^项目/.test(having('property')[0]?.name ?? '')
  )
    recast(having('property')[0], 'item');
  // Beside no column of properties, 结果 is someone's own verdict and 浓度 is a quantity.
  if (having('property').length === 0)
    for (const column of having('value')) recast(column, /结果|result/i.test(column.name) ? 'ignored' : 'other');
  return columns;
}
