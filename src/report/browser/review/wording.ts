// The page's names for the library's codes.
import type { DocumentWarning, Place } from '../../../documents/blocks.js';
import type { Cells } from '../../../documents/review/cells.js';
import type { LimitFields, Problem } from '../../../documents/review/fields.js';
import type { ReviewStatus } from '../../../documents/review/types.js';
import type { Part } from '../../../documents/structure/parts.js';
import type { ClauseClass, Doubt, OtherQuantity } from '../../../standards/types.js';
import { type Phrase, say } from '../language.js';

export const TYPES: Record<LimitFields['type'], Phrase> = {
  requirement: ['Requirement', '要求'],
  defect: ['Forbidden defect', '禁止缺陷'],
  'not-understood': ['Not understood', '未能识别'],
  condition: ['Condition', '条件'],
  other: ['Other number', '其他数值'],
  none: ['No limit', '无限值'],
};

export const STATUSES: Record<Exclude<ReviewStatus, 'noted'> | 'open', Phrase> = {
  open: ['To review', '待审'],
  accepted: ['Accepted', '已确认'],
  corrected: ['Corrected', '已更正'],
  added: ['Added', '已添加'],
  rejected: ['Rejected', '已驳回'],
};

export const DOUBTS: Record<Doubt, Phrase> = {
  direction: ['Check the direction', '方向存疑'],
  value: ['Check the value', '数值存疑'],
  unit: ['Check the unit', '单位存疑'],
  subject: ['Check the subject', '对象存疑'],
  condition: ['Check the condition', '条件存疑'],
  role: ['May be no requirement', '未必是要求'],
  text: ['Text may be misread', '原文可能误读'],
  alignment: ['Check row and column', '行列存疑'],
  note: ['Check the notes', '表注存疑'],
};

export const REASONS: Record<OtherQuantity['reason'], Phrase> = {
  'not-understood': TYPES['not-understood'],
  adjustment: ['An adjustment', '调整量'],
  step: ['A step', '增减步长'],
  frequency: ['A frequency', '频次'],
  position: ['A position', '位置'],
  reference: ['A reference', '引用'],
  date: ['A date', '日期'],
  definition: ['In a definition', '定义中的数值'],
  example: ['An example', '示例'],
  description: ['A description', '描述'],
};

export const PARTS: Record<Part, Phrase> = {
  provision: ['Provisions', '正文'],
  front: ['Cover and foreword', '封面和前言'],
  scope: ['Scope', '范围'],
  references: ['References', '引用文件'],
  definitions: ['Definitions', '术语和定义'],
  informative: ['Informative annex', '资料性附录'],
  commentary: ['Commentary', '条文说明'],
};

export const CLASSES: Record<ClauseClass, Phrase> = {
  'd-f': ['Forbids a defect', '禁止缺陷'],
  't-d': ['One requirement', '单项要求'],
  'c-t-d': ['A requirement under a condition', '带条件的要求'],
  'm-t-d': ['Several requirements', '多项要求'],
};

export const FIELDS: Record<keyof Cells, Phrase> = {
  type: ['Type', '类型'],
  object: ['Object', '对象'],
  property: ['Property', '属性'],
  op: ['Direction', '方向'],
  value: ['Value', '数值'],
  upper: ['Upper value', '上限'],
  unit: ['Unit', '单位'],
  of: ['Relative to', '相对于'],
  per: ['Per', '每'],
  strength: ['Strength', '严格程度'],
  when: ['Applies when', '适用条件'],
};

export const PROBLEMS: Record<Problem, [field: keyof Cells, message: Phrase]> = {
  type: ['type', ['Choose a type.', '请选择类型。']],
  name: ['property', ['Give the name of the defect as its property.', '请在“属性”中填写缺陷名称。']],
  op: ['op', ['Choose a direction.', '请选择方向。']],
  value: ['value', ['Give a plain number, such as 1500 or 0.05.', '请填写数字，如 1500 或 0.05。']],
  range: ['upper', ['A range needs an upper value that is no smaller.', '范围需要上限，且上限不能小于下限。']],
  upper: ['upper', ['Only a range has an upper value.', '只有范围才有上限。']],
  strength: ['strength', ['Choose a strength.', '请选择严格程度。']],
};

/** The library's own message is the English. */
const WARNINGS: Record<DocumentWarning['code'], string> = {
  PAGE_WITHOUT_TEXT: '此页没有文字；若是扫描件，需先做 OCR。',
  UNRELIABLE_TEXT: '文字层不可靠（来自 OCR 或字体有误），乱码的页已略去，请对照原件核查。',
  RAGGED_TABLE: '表格中有些行无法与表头对齐，未从中提取限值。',
  MISSING_TABLE: '有表题，但没有读到表格；若表格是图片，其中的限值已遗漏。',
  UNMARKED_COMMENTARY: '条文说明没有标题，推断从此处开始。',
  NO_CLAUSES: '没有找到条文。',
};

export function warningOf({ code, message }: DocumentWarning): string {
  return say([message, WARNINGS[code]]);
}

export function placeOf({ page, line, paragraph }: Place): string {
  if (page) return say([`page ${page}`, `第 ${page} 页`]);
  if (paragraph) return say([`paragraph ${paragraph}`, `第 ${paragraph} 段`]);
  return line ? say([`line ${line}`, `第 ${line} 行`]) : '';
}
