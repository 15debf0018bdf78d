// Parts the lines of a table at their spaces, but for those inside a cell: ≥ 2.8, 10 mg/L, GB 5009.5, 项 目.
import { COMPARATOR, cleanCell, isBound, kindOf, withoutLatex } from '../../cell-text.js';
import type { Cues } from '../../cues.js';

const ENDS_OPEN = new RegExp(
  `(?:.[~～±×/(（、，,或第]|^[~～±×(（]|${COMPARATOR}|^(?:AC|DC|GB|HJ|SN|NY|JB|JG|ISO|附录|表)(?:/[TZ])?)$`,
);
const STARTS_JOINED = /^(?:[~～×)）、，,]|\/.|[(（](?![\d.]+[)）])|[ᵃᵇᶜᵈᵉ]$)/;
const PLAIN = /^[\d.]+$/;

interface Habits {
  /** Units have a column of their own, so one after a name or a number is a cell. */
  hasUnitColumn: boolean;
  /** Digits are set in groups of three, as 12 000 shows. */
  groupsDigits: boolean;
}

function wordsOf(line: string, cues: Cues): string[] {
  return withoutLatex(line, cues)
    .replace(/(?<=^| )(\p{sc=Han}) (\p{sc=Han})(?= |$)/gu, '$1$2')
    .replace(/(?<=\d) ?\. ?(?=\d)/g, '.')
    .split(' ')
    .map((word) => cleanCell(word, cues));
}

function joins(last: string, [word, next = '']: string[], isHeader: boolean, habits: Habits, cues: Cues): boolean {
  if (last.split(/[(（]/).length > last.split(/[)）]/).length || STARTS_JOINED.test(word)) return true;
  if (/\d$/.test(last) && /^[(（][\d.]+[)）]$/.test(word)) return true;
  if (word === '/' && /\p{sc=Han}{2}$/u.test(last) && (isHeader || /^[(（]/.test(next) || cues.isUnit(next)))
    return true;
  // After a name, a sign before several values is the row's.
  if (ENDS_OPEN.test(last)) return kindOf(last, cues) === 'sign' ? !PLAIN.test(next) : !/[≤≥]$/.test(last);
  // A space follows a symbol or a footnote's letter inside a name: pH 值, 采样方案a 及限量.
  if (/^值$|^[及的]./.test(word) && /[A-Za-z]$/.test(last)) return true;
  if (/^[a-h]$/.test(word) && isHeader && /\p{sc=Han}{3}$/u.test(last)) return true;
  if (/^[A-Z]$/.test(last) && /^(?:标准|[级类型])/.test(word)) return true;
  // The numbers of a period or a date are no values: 24 小时均值, 2005 年 12 月前.
  if (/\d$/.test(last) && /^(?:小时|分钟|h)平?均|^[年月日]./.test(word)) return !/^[年月日](?:平?均|最)/.test(word);
  if (/\d$/.test(last) && /^[年月]$/.test(word) && /^\d{4}$|年 ?\d+$/.test(last)) return true;
  if (/^\d{4} ?年(?: ?\d+ ?月)?$/.test(last)) return /^\d{1,2}$/.test(word) && /^[月日]/.test(next);
  if (cues.has(last, 'ratings')) return PLAIN.test(word);
  if (/^\+[\d.]+$/.test(last)) return /^(?:-[\d.]+|0)$/.test(word);
  if (habits.groupsDigits && /(?<![\d.])\d{1,2}$/.test(last) && /^\d{3}(?![\d.])/.test(word)) return true;
  // A lone capital may be a grade, but not after a bound.
  if (cues.isUnit(word) && !ENDS_OPEN.test(word) && (!/^[A-Z]$/.test(word) || (isBound(last) && next === ''))) {
    return !habits.hasUnitColumn && (/\d$/.test(last) || /\p{sc=Han}|[)）]$/u.test(last));
  }
  if (/\d$/.test(last) && cues.isUnit(/^([^~～±]+)[~～±]/.exec(word)?.[1] ?? '')) return true;
  if (/\bdB$/.test(word.replace(/[(（].*/, '')) && !habits.hasUnitColumn) return true;
  // A symbol goes with the name before it: 屈服强度 ReH/MPa.
  return (
    /[\p{sc=Han}）)]$/u.test(last) &&
    (/^[A-Za-zωφρ]{1,4}\d?\/[A-Za-z%(（]/.test(word) ||
      (isHeader && /^[A-Za-z][a-z]?$/.test(word) && cues.reader.isQuantityName(last)))
  );
}

export function spacedCells(lines: string[], cues: Cues): string[][] {
  const rows = lines.map((line) => wordsOf(line, cues));
  const habits = {
    hasUnitColumn: rows.some((words, row) =>
      words.some((word, i) => (row === 0 || i === 0) && cues.has(word, 'units')),
    ),
    groupsDigits: lines.some((line) => /\d 0\d\d(?![\d.])/.test(line)),
  };
  return rows.map((words, row) => {
    const cells: string[] = [];
    for (const [i, word] of words.entries()) {
      const isJoined =
        i > 0 &&
        joins(
          cells[cells.length - 1],
          words.slice(i, i + 2),
          row === 0 || !words.some((other) => PLAIN.test(other)),
          habits,
          cues,
        );
      if (isJoined) cells[cells.length - 1] += ` ${word}`;
      else cells.push(word);
    }
    return cells;
  });
}
