// A header, a row's name or a caption, taken apart into its name, its unit, its sign and its footnote marks.
import type { Operator } from '../../../standards/types.js';
import { closeUp, LONGEST } from '../cell-text.js';
import type { Cues } from '../cues.js';
import { type TableNote, takeMarks } from '../notes.js';
import { unitInName } from './unit-in-name.js';
import { type Unit, unitOf } from './units.js';

export interface Heading {
  name: string;
  unit?: Unit;
  op?: Operator;
  /** The values are given in multiples, as under 应变/10⁻⁶. */
  isScaled?: boolean;
  marks: string[];
}

const SCALE = /(?:[/(（×] ?|^)[×xX]? ?10 ?(?:[⁻²³⁴⁵⁶⁷⁸⁹]|[-^]\{?-?\d)/;
/** A header such as 每100 kJ, whose unit is that of the base. */
export const RATE = /^每 ?\d+ ?[A-Za-z]+$/;
/** The English beside a Chinese name. */
const TRANSLATION = /(?<=\p{sc=Han})\s[A-Z](?!\w*(?:max|min)$)[a-z]{3,}(?: [A-Za-z]+)*$/u;

function takeSign(written: string, cues: Cues): { text: string; op?: Operator } {
  const text = written
    .replace(/[(（]([≤≥]) ?[，,] ?([^()（）]+)[)）]$/, '（$2）$1')
    .replace(/不得过$/, '不得超过')
    .replace('≯', '≤')
    .replace('≮', '≥')
    .replace(/(?<=[%‰]) ?[(（]([mVvWw])\/\1[)）]/, '')
    .replace(/[(（](min|max)[)）](?= ?\/)/, ' $1.');
  const [, before, sign, after = ''] =
    /^(.*?)[，,]? ?[(（]?([<>＜＞≤≥⩽⩾≦≧±]|不[应得宜]?(?:[大小高低多少早迟晚]于|超过)|(?<=[ ，,])[大小高低]于(?:或?等于)?|\bmax\.?|\bmin\.)[)）]? ?((?:[/(（\n].*|[%‰])?)$/su.exec(
      text,
    ) ?? [];
  const [, end] = /^(?:\p{L}{1,2}[ ,]?(?=m)|(?=M))([Mm]in|[Mm]ax)\.?$/u.exec(text.normalize('NFKC')) ?? [];
  if (end && !/\p{sc=Han}/u.test(text)) return { text, op: end.endsWith('x') ? '<=' : '>=' };
  const [, leading, unit = ''] = /^([≤≥]) ?(\D+)$/.exec(text) ?? [];
  if (cues.isUnit(unit)) return { text: unit, op: leading === '≤' ? '<=' : '>=' };
  const [, name, extreme] = /^(.+)[，, ]最([大小])值?$/s.exec(text) ?? [];
  if (extreme) return { text: name, op: extreme === '大' ? '<=' : '>=' };
  // After another unit, min is no minute.
  const [, measured = ''] = /^(.+?)[，, ]+min$/s.exec(text) ?? [];
  if (measured && unitInName(measured, cues)) return { text: measured, op: '>=' };
  if (!sign) return { text };
  const op = sign.startsWith('m') ? (sign.startsWith('max') ? '<=' : '>=') : cues.reader.readLabel(sign).op;
  return op ? { text: before + after, op } : { text };
}

export function readHeading(cell: string, notes: TableNote[], cues: Cues): Heading {
  const { text, marks } = takeMarks(cell.slice(0, LONGEST), notes);
  return { ...cues.ask(readUnmarked, text), marks };
}

function readUnmarked(unmarked: string, cues: Cues): Omit<Heading, 'marks'> {
  const { text, op } = takeSign(unmarked.replace(TRANSLATION, ''), cues);
  if (RATE.test(text)) return { name: text.replaceAll(' ', ''), op };
  const whole = unitOf(text, cues);
  // By itself, A is as likely to be a grade, 大气压 a name, and the d of d/% a symbol.
  if (whole && !/^(?:[A-Z]\d?|\p{sc=Han}+|[A-Za-z]\/%)$/u.test(text)) return { name: '', unit: whole, op };
  const [, share, remark] = /^([%‰]) ?([(（].+[)）])$/.exec(text) ?? [];
  if (share) return { name: remark, unit: unitOf(share, cues), op };
  const cut = unitInName(text, cues);
  const name = cut ? text.slice(0, cut.start) + (cut.kept ?? '') + text.slice(cut.end) : text;
  return {
    name: closeUp(name).replace(/^[，,/ ]+|(?:(?:[，,] ?|(?<=[\p{sc=Han}）]))[wω]|[，,] ?φ)?[，,/：: ]*$/gu, ''),
    unit: cut?.unit,
    op,
    isScaled: SCALE.test(text) && !/^×?10⁻.$/.test(cut?.unit.unit ?? ''),
  };
}

/** The unit of a whole table, and the names that it leaves out: 单位：mg/L（pH值除外）. */
export function readUnitLine(line: string, cues: Cues): { unit?: Unit; exceptions: string[] } {
  const bare = line.replace(/^[(（](.*)[)）]$/, '$1').replace(/^(?:计量)?单位均?[:：为]? ?/, '');
  const [, text, excepted = ''] =
    /^(.*?)(?:[(（，, ]+((?:除[^)）]*|[^(（]*除)外|[^(（]*无量纲|[^(（]*注明[^(（]*)[)）]?)?。?$/.exec(
      bare,
    ) as RegExpExecArray;
  const exceptions = excepted.replace(/^除|除?外$|无量纲|值/g, '').split(/[、，,和及与]/);
  const unknown = /^\p{L}{1,8}$/u.test(text) ? { unit: text, normalUnit: text } : undefined;
  return {
    unit: unitOf(text, cues) ?? unknown,
    exceptions: exceptions.map((name) => name.replace(/\s/g, '')).filter(Boolean),
  };
}
