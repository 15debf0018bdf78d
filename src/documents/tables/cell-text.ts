// One spelling for what a cell holds, and what kind of thing that is.
import { raise } from '../characters.js';
import type { Cues } from './cues.js';

/** `dash` is any way of saying that there is no value, and `sign` is a comparator alone. */
export type Kind = 'empty' | 'dash' | 'sign' | 'value' | 'text';

export const SIGN = '[<>＜＞≤≥≯≮]';
export const COMPARATOR = `(?:${SIGN}|不?[应宜得]?(?:[大小高低多少早迟晚]于|超过)(?:或?等于)?)`;
/** No name or value is longer, which bounds the work on a cell. */
export const LONGEST = 200;

/** ±(0.5%读数+2字). */
export const SUMMED_TOLERANCE = /^[≤<＜]? ?± ?[(（[].*\d.*[+＋]/;

const DASH = /^(?:[—–―⸺－─/\\-]{1,4}|…+|[√✓×●○△▲☆★])$/;
const LONE_SIGN = new RegExp(`^${COMPARATOR}$`);
const STARTS_BOUND = new RegExp(`^${COMPARATOR} ?[±+-]?\\d`);
const BRACKETED = /[(（][^()（）]*[)）]/g;
/** GB 5009.5, 01.02.03, C30, 1,2-二氯乙烷, 3类 and 2006年1月. */
const NO_VALUE =
  /^(?:(?![AD]C ?\d+ ?k?V)[A-Z]{2,}(?:\/[A-Z]+)? ?\d|[A-Za-z]+[-.]?\d|[A-Z] 0\d{3}|\d+\.\d+\.\d|\d+-\d\d-\d$|[\d,，'′]+-\p{L}|[\d、,~～ ]+[级类号型档等#]|\d{4} ?年)/u;
/** What stands before the number in 不燃性 3.00, 本色：150 and 非脂乳固体的34%. */
const PREFIX = /^(?![每逐抽全按见用])\p{sc=Han}{1,14}(?:[a-z] ?)?(?: ?[：:的] ?| )(?=[\d≤≥<>＜＞±])/u;
/** An upper deviation that is raised, and a lower one that is lowered. */
const STACKED = /^([⁺⁻⁰][⁰¹²³⁴-⁹˙]*) ?([₊₋₀][₀-₉.]*)$/;
const JOINERS = new RegExp(
  `${COMPARATOR}|(?:及其?)?以[上下内]|之?内$|个(?=[月工小])|[且或至和约]|/[^/]*?(?=$|[ ,，;；~～])`,
  'g',
);

export const distinct = (cells: string[]): string[] => [...new Set(cells)].filter((cell) => cell !== '');

/** Takes out the spaces and line breaks that set Chinese text wide or wrap it in a cell. */
export function closeUp(text: string): string {
  return text.replace(/(?<=[\p{sc=Han}、，（）])\s+|\s+(?=[\p{sc=Han}、，（）])/gu, '').replace(/\s+/g, ' ');
}

/** In a cell, a subscript is only a part of a name, and a raised letter is a footnote's mark. */
export function withoutLatex(cell: string, { reader }: Cues): string {
  if (!cell.includes('$')) return cell;
  return cell.replace(/\$[^$]{1,200}\$/g, (formula) =>
    reader
      .withoutMarkup(formula.replace(/(?<=[\d.]) (?=[\d.])/g, ''))
      .replace(/\^(-?\d{1,2}|[a-h](?![a-z]))/g, (_, power) => raise(power))
      .replaceAll('_', ''),
  );
}

/** Mends the widths and spaces that typesetters and converters leave: ６．５, 3 . 1, 项 目, 米 ³, —0.5. */
export function cleanCell(cell: string, cues: Cues): string {
  const text = withoutLatex(cell, cues)
    .replace(/[０-９Ａ-Ｚａ-ｚ．／％＋－［］]/g, (sign) => sign.normalize('NFKC'))
    .replace(/^[(（](-?[\d. ]+[~～±][+\d. -]+)[)）] ?(?=[^\d\s])/, '$1')
    .replace(STACKED, (_, upper, lower) => `${upper} ${lower}`.replace('˙', '.').normalize('NFKC').replaceAll('−', '-'))
    .replace(/[⩽≦]|<=/g, '≤')
    .replace(/[⩾≧]|>=/g, '≥')
    .replace(/(?<=\d) ?\. ?(?=\d)/g, '.')
    .replace(
      /(?<=(?<!\p{sc=Han})\p{sc=Han}) (?=\p{sc=Han})|(?<=\p{sc=Han}) (?=\p{sc=Han}(?!\p{sc=Han}))| (?=[²³])/gu,
      '',
    )
    .replace(/(?<=^|[~～ ])[—–−] ?(?=\d)|(?<=^|[~～])- (?=[\d.]+(?:$|[~～]))/g, '-');
  return /^\d(?:\.\d+)?E[+-]\d\d$/.test(text) ? String(Number(text)) : text.replace(/^(\D?0),(?=\d+$)/, '$1.');
}

function isValue(cell: string, cues: Cues): boolean {
  if (cell.length > LONGEST) return false;
  if (!/\d/.test(cell)) return cell.length < 12 && cues.has(cell, 'absent');
  if (/^[\d.]{1,9}$/.test(cell)) return !NO_VALUE.test(cell);
  if (SUMMED_TOLERANCE.test(cell)) return true;
  if (!/^\d/.test(cell) && cues.isUnit(cell)) return false;
  const [line] = cell.split('\n');
  const text = (/^[(（][^()（）]*[)）]$/.test(line) ? line.slice(1, -1) : line.replace(BRACKETED, '')).replace(
    PREFIX,
    '',
  );
  if (STARTS_BOUND.test(text)) return true;
  if (!/\d/.test(text) || NO_VALUE.test(text) || /^\p{sc=Han}/u.test(text)) return false;
  // Any word that is left must be a unit, or short enough to be a variable.
  const words = text.replace(JOINERS, ' ').match(/\p{sc=Han}+|[A-Za-z]{4,}/gu) ?? [];
  return words.every((word) => cues.isUnit(word));
}

export function kindOf(cell: string | undefined, cues: Cues): Kind {
  return cell ? cues.ask(kindOfFilled, cell) : 'empty';
}

function kindOfFilled(cell: string, cues: Cues): Kind {
  if (DASH.test(cell.split('\n')[0]) && !/\d/.test(cell)) return 'dash';
  if (cell.length < 8 && cues.has(cell, 'unrestricted')) return 'dash';
  if (LONE_SIGN.test(cell)) return 'sign';
  return isValue(cell.replace(/^(?:[—–-]+\n)+/, ''), cues) ? 'value' : 'text';
}

/** A bound on some named quantity, such as L≤10m or 3＜h≤5, which picks a row or a column out. */
export function isSelector(cell: string): boolean {
  return /^(?:[\d. ]+\p{L}{0,3} ?[<＜≤] ?)?[^\d±+<>＜＞≤≥且，,][^<>＜＞≤≥且，,]{0,20}[<>＜＞≤≥] ?[\d.]+(?: \d{3})*[^且，,]{0,5}$/u.test(
    cell,
  );
}

/** A range or an inequality, which may be a key as well as a value. A deviation is only a value. */
export const isBound = (cell: string): boolean => /[~～<>＜＞≤≥]|以[上下内]/.test(cell) && !/^[±+-]/.test(cell);

/** A grade or a class that means little without the header over it: 1, Ⅱ类, 一、二级. 六六六 and 二甲 are none. */
export function isBare(name: string): boolean {
  return /^(?!\p{sc=Han}{2,}(?<![级类型度区十])$)(?:[\dⅠ-ⅫA-Z一二三四五六七八九十甲乙丙丁戊][、,~～ ]?){1,8}[级类型度区a-c]?$/u.test(
    name,
  );
}

export const isSerial = (cell = ''): boolean => /^[(（]?\d{1,4}[.、)）△▲*]?$|^\d{1,2}\.\d{1,2}$/.test(cell);
export const isWholeNumber = (cell = ''): boolean => /^\d{1,4}\.?$/.test(cell);
