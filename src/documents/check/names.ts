// One spelling for the names that a standard and a sheet give to things, quantities and cases.
import type { CheckWords } from '../../standards/words/check-words.js';
import { fold } from '../../text/fold.js';

const FOOTNOTE_MARK = /\p{Lm}|⁽.{1,3}⁾|[\s“”"*]/gu;
/** Words that join a case to its sentence: 采用钢化玻璃 is the case 钢化玻璃. */
const JOINING = /的|对于|采用|设置在|设置有?|设有|位于|处于|用于|情况下|条件下|(?<=[级类a-z]|.{3})标准$/g;
const BRACKETS = /\/?[([]([^()[\]]*)[)\]]/g;
/** Words that make a quantity a limit, and name no other quantity. */
const BOUNDING = /最[大小高低]值?|允许|容许|排放|限值|限量|控制|标准值|指标|实测值?|测量值|检测值/g;
const AMOUNT = /(?:质量浓度|浓度|含量|数量|数目|[个条处根]数|(?<=..)[数处值])$/;
const SERIAL = /^(?:第?[a-z\d#.-]+|第[一二三四五六七八九十]+)[号#块批组件]|(?<=\p{sc=Han})[a-z\d#._-]+号?$/gu;

/** A symbol or a footnote's letter after a name: 照度E, 脂肪b. */
const SYMBOL = /(?<=\p{sc=Han}{2})[a-zα-ω][a-z,]{0,3}$/u;

export const HAN = /\p{sc=Han}/u;
export const NEGATION = /^(?:没有|[非不未无])/;
/** No name is longer, which bounds the work on any other text. */
const LONGEST = 120;

export function plain(text: string): string {
  const narrow = text.slice(0, LONGEST).replace(FOOTNOTE_MARK, '').normalize('NFKC');
  return fold(narrow)
    .replace(JOINING, '')
    .replace(/(?<=净[宽高深长])度/g, '');
}

export const withoutBrackets = (name: string): string => name.replace(BRACKETS, '');
export const bracketsIn = (name: string): string[] => Array.from(name.matchAll(BRACKETS), ([, inner]) => inner);
export const withoutSymbol = (name: string): string => name.replace(SYMBOL, '');
export const withoutAmount = (name: string): string => name.replace(AMOUNT, '');

/** The quantity that a plain name stands for: 颗粒物 for 颗粒物最高允许排放浓度, and 划伤 for 划伤条数. */
export function stemOf(name: string): string {
  const stem = withoutAmount(withoutBrackets(name).replace(BOUNDING, ''));
  return /^[长宽高厚深]$/.test(stem) ? `${stem}度` : stem;
}

/** The kind of thing that a plain label names: 玻璃 for 3号玻璃, and nothing for 样品12 or G-07. */
export function kindOf(label: string, words: CheckWords): string {
  const kind = words.without(label.replace(SERIAL, ''), 'specimen');
  return HAN.test(kind) ? kind : '';
}
