// The numbers and marks at the start of a paragraph: 5.1.2, A.0.1, 第十条, 3, a), （二）, 注1：.
import { narrow } from '../../text/fold.js';

export interface Label {
  /** `division` is a chapter or an appendix, `clause` an article or a dotted number, and `item` an entry of a list. */
  kind: 'division' | 'clause' | 'item';
  /** As the record shows it. */
  number: string;
  /** Items of one list share a style. */
  style: string;
  /** The text after it. */
  rest: string;
  /** It could be a quantity instead, so it counts only where the numbering leads one to expect it. */
  doubtful: boolean;
  /** It is only digits with at most one point, as a quantity is. */
  isBare?: boolean;
}

const NUMERAL = '[〇零一二三四五六七八九十百千]{1,8}';
const DOTTED = '(?:[A-Z]\\d?|[1-9]\\d?|0(?=\\.\\d\\.))(?: ?\\. ?\\d{1,3}){1,5}';
const PATTERNS: [Label['kind'], string, RegExp][] = [
  [
    'clause',
    'dotted',
    new RegExp(`^(${DOTTED}(?: ?[~、] ?${DOTTED}\\b)?[A-Z]?(?= )|${DOTTED}(?!\\d))(?:[.、](?!\\d))?`),
  ],
  [
    'clause',
    'article',
    new RegExp(`^(第 ?(?:${NUMERAL}|[\\d.]{1,12}) ?条(?:之${NUMERAL})?)(?![的中第至和、,]|规定|所[列称述])`),
  ],
  ['division', 'chapter', new RegExp(`^(第 ?(?:${NUMERAL}|\\d{1,3}) ?(?:[编篇章节]|部分))`)],
  ['division', 'appendix', /^(附 ?录 ?[A-Z一二三四五六七八九十])(?![A-Za-z.])|^(附 ?[录件] ?\d{1,2})(?![\d.])/],
  ['item', 'note', /^(注 ?\d{1,2}) ?[:.、]|^(注) ?:/],
  ['item', '(1)', /^(\(\d{1,2}\))(?![/=])/],
  ['item', '1)', /^(\d{1,2}\))/],
  ['item', '1', /^(\d{1,5})(?:[.、](?!\d)|(?= )|(?=\p{sc=Han}))/u],
  ['item', 'a)', /^(\(?[a-z]\))|^([a-z])\. /],
  ['item', '(一)', new RegExp(`^(\\(${NUMERAL}\\))`)],
  ['item', '一、', new RegExp(`^(${NUMERAL})、(?![一二三四五六七八九十、]{1,8}[级类等层])`)],
  ['item', '①', /^([①-⑳⑴-⒇])/],
  ['item', 'dash', /^()(?:[-*+] |—{2,3}|—(?!\d))/],
  ['item', 'bullet', /^()[•●◆■·▪]/],
];
/** What follows a quantity rather than a number. */
const UNIT =
  /^ ?(?:[kcmμ]?m|[kMG]?(?:Pa|N|W|V|Hz)|kg|min|dB|[hsdtgL])(?![A-Za-z])|^ ?[%‰℃°㎡~×:/倍]|^ ?级(?![配别数差])|^ ?(?:[个根条层级类次套台件辆座度米年月日天人][以及的\d]|毫米|厘米|小时|分钟|个月)/;
/** Any other unit, such as mg, lx or Ω. A name such as pH may start so too. */
const MAY_BE_UNIT = /^ (?:(?!pH)[a-zμµ][A-Za-z/]|[ΩΩ])/;
/** A line may start with a number that it only cites: 6.2.3 给出的设备. */
const CITED = /^ ?(?:的(?!确)|给出的|中(?:的|规定|给出|所)|条(?:的|规定|要求)|规定的)/;
const MEASURE_WORD = /^[个根条层级类次套台件辆座度米年月日天人处]/;
const LONGEST = 48;
/** What ends the line of a formula: （8）, (8.1.7-1). */
export const EQUATION_NUMBER = / [(（][A-Z]?[\d.-]{1,12}[)）]$/;

function narrowed(text: string): string {
  return text.replace(/[！-～]/g, (character) => String.fromCharCode(narrow(character.charCodeAt(0))));
}

export function labelOf(text: string): Label | undefined {
  const start = narrowed(text.slice(0, LONGEST));
  for (const [kind, style, pattern] of PATTERNS) {
    const match = pattern.exec(start);
    if (!match) continue;
    const number = (match[1] ?? match[2]).replaceAll(' ', '');
    const after = start.slice(match[0].length);
    const mayBeQuantity = /^[\d. ]*\d$/.test(match[0]) && number.split('.').length < 3;
    if (mayBeQuantity && (UNIT.test(after) || /^[\w.]/.test(after))) return undefined;
    if ((style === 'dotted' || kind === 'division') && CITED.test(after)) return undefined;
    const doubtful =
      (mayBeQuantity &&
        (/^\S/.test(after) || MAY_BE_UNIT.test(after) || MEASURE_WORD.test(after.slice(1)) || Number(number) > 99)) ||
      (kind === 'division' && /^\S/.test(after));
    return { kind, style, number, rest: text.slice(match[0].length).trimStart(), doubtful, isBare: mayBeQuantity };
  }
  return undefined;
}

export function isLabel(text: string): boolean {
  return labelOf(`${text} `)?.rest === '';
}

/** Orders dotted numbers, with appendices after chapters. A range counts as its start. */
export function compareNumbers(a: string, b: string): number {
  const parts = (number: string): number[] =>
    number
      .split(/[~、]/)[0]
      .split('.')
      .map((part) => (/^\d/.test(part) ? Number.parseInt(part, 10) : 1000 + part.charCodeAt(0)));
  const [left, right] = [parts(a), parts(b)];
  const at = left.findIndex((part, index) => part !== right[index]);
  return at < 0 ? left.length - right.length : left[at] - (right[at] ?? -1);
}

const STATES_SOMETHING =
  /[。；;：:，,！？≤≥<>＜＞±]|[不均尚且并][应宜得]|应[当为按符满有无设采在]|必须|严禁|禁止|不允许|[大小高低少]于|超过|[\d$] ?(?:[cm]?m|%|h)/;

/** A definition on the line of its term, which converters leave without a full stop. */
const DEFINES = /.(?:是指|系指|指的是|称为|统称)|[a-z] \p{sc=Han}{12}/u;

/** Whether the text after a number names a section rather than states something. */
export function isTitle(text: string): boolean {
  const binding = /(?<![效反适相对响供感])应(?![力变用急答])|(?<![适便])宜/;
  return text.length <= 40 && !DEFINES.test(text) && !STATES_SOMETHING.test(text) && !binding.test(text);
}

export interface Caption {
  /** `5.1.2` for 表5.1.2, and `''` for 表 alone. */
  number: string;
  title: string;
}

export const TABLE_NUMBER =
  '(?:(?:[A-ZＡ-Ｚ] ?[.．-]? ?)?[\\d０-９]{1,3}(?: ?[.．\\-－—] ?[\\d０-９]{1,3}){0,5}|[A-Z](?![A-Za-z])|[一二三四五六七八九十](?= |$))';
const CAPTION = new RegExp(`^(?:续 ?|附)?表(?: ?(${TABLE_NUMBER})| |$)`);

export function captionOf(text: string): Caption | undefined {
  const match = CAPTION.exec(text);
  if (!match || text.length > 150 || /[。；]/.test(text)) return undefined;
  const title = text
    .slice(match[0].length)
    .replace(/^[ :：]+/, '')
    .trim();
  // A sentence may start with a table's number too: 表1中列出了…
  const isSentence = /^(?:[中的所和及、，,]|给出|列出|规定)/.test(text.slice(match[0].length));
  return isSentence ? undefined : { number: tableNumber(match[1] ?? ''), title };
}

/** One spelling of a table's number, for finding the clause that cites it. */
export function tableNumber(text: string): string {
  return narrowed(text).replaceAll(' ', '').replaceAll('—', '-');
}
