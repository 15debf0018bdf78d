// What a table's caption, its unit line and the sentence that cites it say of all its values.
import type { Operator, Strength } from '../../../standards/types.js';
import type { Row } from '../../blocks.js';
import { closeUp } from '../cell-text.js';
import type { Cues } from '../cues.js';
import type { Grid } from '../grid/grid.js';
import type { TableNote } from '../notes.js';
import { type Heading, readHeading, readUnitLine } from './heading.js';
import { type Key, namesLimit, namesQuantity } from './keys.js';
import type { Unit } from './units.js';

export interface Context {
  /** The caption's title, or failing that the subject of the citing sentence. */
  title: Heading;
  /** The thing and the quantity that the title names, where it names one of each. */
  thing: string;
  quantity: string;
  /** The end of the title, whether or not it is a quantity. */
  topic: string;
  /** Cases that hold for the whole table: 第一时段, 新建企业. */
  cases: Key[];
  unit?: Unit;
  /** The names that the table's unit is not for. */
  exceptions: string[];
  /** What the citing sentence is about, and what it says of that. */
  subject: string;
  op?: Operator;
  /** Its phrases that end in a comparator, where it has several: 厚度不应小于、宽度不应大于表1的规定. */
  phrases: { text: string; op?: Operator }[];
  /** What a note says of the numbers that stand alone: 其余均为最大值. */
  noted?: Operator;
  strength?: Strength;
  /** The values are to be used as they stand: 应按表3采用. */
  isPrescribed: boolean;
  /** The table gives examples or defines classes. */
  isDescriptive: boolean;
  /** The caption or the citing sentence says that it must be met. */
  binds: boolean;
}

const OWN_NAME = /本?(?:规范|标准|规程|文件|部分)[中的]?$/;
const PREDICATE =
  /(?:[均还尚且]?(?:不?(?:(?<![效反适相对响供感])应(?![力变用急答])|宜|可(?![靠燃溶用吸见]))|不得|必须)|执行|符合|[详参]?见|[按如]|列[于在]|达到|不[大小高低少超]).*$/;
export const LISTS = /[、，和与或]|及(?!其)/;
const BARE_TITLE =
  /的?(?:理化|技术|性能|质量|感官|微生物|卫生|主要|基本项?|物理|力学|机械|化学|控制|检验|综合)*(?:指标|要求|性能|参数|数据|标准|限量|限值|规定)$/;
/** Whether a name says only that there are requirements: 理化性能要求. */
export const isBareTitle = (name: string): boolean => name.replace(BARE_TITLE, '').replace(BARE_TITLE, '') === '';
const LONGEST_CASE = 20;
const IS_NAME = new RegExp(`^(?=.*\\p{sc=Han}).{1,${LONGEST_CASE}}(?<!为|如下)$`, 'u');
const TRAILING_CASE = /[(（](?:修订|..分数|×[^()（）]+|([^()（）]{2,20}))[)）]$/;
const [AGE, AGED] = ['(?:现有|新建|在用|既有|扩建|改建)', '(?:企业|项目|污染源|设施|锅炉|建筑)'];
const LEADING_CASE = new RegExp(`^(?:${AGE}${AGED}?[和及与、])*${AGE}${AGED}`);
const NOTED =
  /^(?:[^为]*(?:其余|单[个一]?数?值)|表[中内][^为，]{0,4}值)[^为]{0,6}为(最[大小高低]|[上下]限)[值限]?[。；]?$/;
const LONGEST_CONDITION = 40;
/** What is left of a list in a title, before the quantity: 构筑物等之间 in 与道路、构筑物等之间最小距离. */
const END_OF_LIST = /^.*等(?![级效])(?:之间|场所)?的?(?=..)|^.+?(?=(?:大气|水)污染物)/;

/** What a sentence is about: the last words before its predicate that are no condition. */
function subjectOf(before: string): string {
  const parts = before.split(/[，,：:]/).map((part) => part.replace(PREDICATE, ''));
  return closeUp(parts.findLast((part) => part !== '' && !/^除|[时外起]$/.test(part)) ?? '').replace(/^其/, '');
}

/** The 当…时 that stands directly before the command that cites a table. */
function conditionOf(before: string): string {
  const parts = before.split(/[，,：:]/).slice(0, -1);
  const last = parts.findLast((part) => /(?<![小同及暂])时$|[应宜须]/.test(part)) ?? '';
  return /^[^除表应宜须]+时$/.test(last) && last.length <= LONGEST_CONDITION ? closeUp(last) : '';
}

/** Which way the citing sentence bounds the values. To exceed them, if it does not command that, is to fail. */
function citedOperator(before: string, cues: Cues): Operator | undefined {
  const end = before.trimEnd().replace(OWN_NAME, '').slice(-12);
  const { op } = cues.reader.readLabel(end);
  return op === '>' && cues.has(end, 'exceeding') && !/[应宜须]/.test(end) ? '<=' : op;
}

/** In 排放限值及基准排水量, the last quantity has a row of its own, and the other rows are of the first. */
function withoutRowName(title: string, body: Row[]): string {
  const [, rest, last] = /^(.+(?:限值|浓度))[及和与](.{4,})$/.exec(title) ?? [];
  const hasRow =
    last && body.some(({ cells }) => cells.slice(0, 2).some((cell) => closeUp(cell).includes(last.slice(-4))));
  return hasRow ? rest : title;
}

function notedOperator(notes: TableNote[], { reader }: Cues): Operator | undefined {
  const [, extreme] = notes.map(({ mark, text }) => !mark && NOTED.exec(text)).find(Boolean) || [];
  return extreme ? reader.impliedOperator(extreme, ['extremes']) : undefined;
}

export function contextOf(
  { number, title: caption, unitLine, citation, notes, rows, headerRows }: Grid,
  cues: Cues,
): Context {
  const { before = '', mention, after = '' } = citation ?? {};
  const subject = subjectOf(before);
  const title = readHeading(caption || subject, notes, cues);
  const [bracketed = '', trailing] = TRAILING_CASE.exec(title.name) ?? [];
  const [leading = ''] = LEADING_CASE.exec(title.name) ?? [];
  const own = title.name.slice(leading.length, title.name.length - bracketed.length);
  const name = withoutRowName(own.replace(/表$|[、和及]检[验查]数量.*$/, ''), rows.slice(headerRows));
  const deviating = /^(.{2,})([允容]许偏差)$/.exec(name);
  const [, owner = '', last = name] =
    /^(.+)的(.+)$/.exec(name) ?? (deviating && !namesQuantity(deviating[1], cues) ? deviating : []);
  // A title may list what the rows and columns tell apart, and that is not said of any one value.
  const keys = rows
    .flatMap(({ cells }, row) => (row < headerRows ? cells : cells.slice(0, 2)))
    .filter(
      (cell) =>
        (/^\D{2,20}$/.test(cell) || (cell.length === 1 && name.includes(`、${cell}`))) &&
        !namesQuantity(cell, cues) &&
        !cues.has(cell, 'generic'),
    );
  const afterKeys = keys.reduce(
    (rest, key) => rest.slice(rest.includes(key) ? rest.lastIndexOf(key) + key.length : 0),
    last,
  );
  const listed = afterKeys.split(LISTS);
  const topic = (listed.at(-1) || last).replace(listed.length > 1 ? END_OF_LIST : '', '');
  const isQuantity =
    namesQuantity(topic, cues) &&
    !cues.has(topic, 'generic') &&
    !/(?:指标|要求|性能|限量|(?:外观|表面)质量)$/.test(topic);
  // Under a title as bare as 理化指标, the citing sentence says of what.
  const aspect = rows[0].cells.find((cell) => /^..性能$/.test(cell) && subject.endsWith(cell));
  const named = aspect ? subject.slice(0, -aspect.length).replace(/的$/, '') : subject.replace(BARE_TITLE, '');
  const isHeader = rows.slice(0, headerRows).some(({ cells }) => cells.some((cell) => cell.includes(named)));
  const isKey = isHeader || !IS_NAME.test(named) || LISTS.test(named) || keys.some((key) => named.includes(key));
  const cited =
    caption.replace(BARE_TITLE, '') === '' &&
    !isKey &&
    !/^[本该]?(?:产品|标准|品)$/.test(named) &&
    !/^..性能$/.test(subject) &&
    !namesQuantity(named, cues) &&
    !namesLimit(named, cues) &&
    named !== owner
      ? named
      : '';
  const isName =
    caption !== '' && number === '' && !isQuantity && !BARE_TITLE.test(name) && name.length <= LONGEST_CASE;
  const condition = mention ? conditionOf(before) : '';
  const isOccasion = /(?<!小)时$/.test(owner);
  const line = readUnitLine(unitLine, cues);
  const inNote = notes
    .map(({ text }) => /^(?:本?表[中内])?[^，,；;]{0,4}(单位均?[为：:][^，,；;]+)$/.exec(text)?.[1])
    .find(Boolean);
  const op = citedOperator(before, cues);
  const phrases = before.split(/(?<=[于过])[、，,和且]/).map((text) => ({ text, op: citedOperator(text, cues) }));
  return {
    title,
    thing:
      isOccasion || LISTS.test(owner) || /^(?:不同|各)/.test(owner) || keys.some((key) => owner.includes(key))
        ? ''
        : owner.replace(/[允容]许$|所需$/, ''),
    topic,
    quantity: isQuantity ? topic : '',
    cases: [condition, isOccasion ? owner : '', leading, trailing, cited, isName ? name : ''].flatMap((text) =>
      text ? { text } : [],
    ),
    unit: line.unit ?? title.unit ?? readUnitLine(inNote ?? '', cues).unit,
    exceptions: line.exceptions,
    subject,
    op,
    phrases: phrases.length > 1 ? phrases : [],
    noted: notedOperator(notes, cues),
    strength:
      cues.reader.strengthOf(before.split(/[，,]/).at(-1) ?? '') ??
      cues.reader.strengthOf(after.split(/[，,]/)[0]) ??
      cues.reader.strengthOf(before),
    binds:
      op !== undefined ||
      cues.has(title.name + subject, 'limits') ||
      /[应宜须得]|符合|执行|达到|满足/.test(before + after),
    isPrescribed: cues.has(before.slice(-6) + after.slice(0, 10), 'prescribing'),
    isDescriptive: (cues.has(title.name, 'descriptive') && !cues.has(title.name, 'limits')) || /参[考见]$/.test(before),
  };
}
