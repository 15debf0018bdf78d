// The cells of a table that is left as plain lines, in the order in which they come.
import type { Paragraph } from '../../../blocks.js';
import { raise } from '../../../characters.js';
import { cleanCell, isSelector, kindOf } from '../../cell-text.js';
import type { Cues } from '../../cues.js';
import { markSerials } from './serials.js';
import { spacedCells } from './spaced-cells.js';
import { isValue, type Word } from './word.js';
import { mustJoin, type Wraps } from './wraps.js';

export interface Words {
  words: Word[];
  /** A line holds a row, and not a cell. */
  isByRow: boolean;
}

const MARK = /^(?:[①-⑩]|[(（]\d[)）]|[a-e])$/;
const UNITS_ALONE = /^(?:[(（][^()（）]+[)）] ?){2,}$/;

function wordOf(text: string, line: number, cues: Cues): Word {
  const kind = kindOf(text, cues);
  const isKey = isSelector(text) && !/\p{sc=Han}/u.test(text);
  const isNumber = (kind === 'value' && !isKey) || kind === 'dash' || cues.has(text, 'ratings');
  const isAffix = kind === 'sign' || (cues.isUnit(text) && !/^[A-Z]$/.test(text));
  return { text, kind: isNumber ? 'value' : isAffix ? 'affix' : 'text', line, lastLine: line };
}

/** With a row on each line, most values share their line. Otherwise each line is a cell, whatever its spaces. */
function wordsByLine(lines: Paragraph[], cues: Cues): { all: Word[][]; isByRow: boolean } {
  const texts = lines.map(({ text }) => text);
  const all = spacedCells(texts, cues).map((cells, line) => cells.map((cell) => wordOf(cell, line, cues)));
  const valuesIn = (own: Word[][]): number => own.flat().filter(isValue).length;
  const isShared = (words: Word[]): boolean => words.filter(({ kind }) => kind !== 'affix').length > 1;
  const shared = all.filter(isShared);
  const isByRow = valuesIn(shared) > valuesIn(all) * (all[0].length > 2 ? 0.2 : 0.4) && shared.length > all.length / 6;
  const whole = (words: Word[], line: number): Word[] =>
    words.length > 1 &&
    words.every(
      ({ kind, text }) =>
        kind === 'value' || (text.length === words[0].text.length && text.at(-1) === words[0].text.at(-1)),
    )
      ? words
      : [wordOf(cleanCell(texts[line], cues), line, cues)];
  return { all: isByRow ? all : all.map(whole), isByRow };
}

/** Puts back what was raised or lowered onto a line of its own. Returns whether `word` was that. */
function takeSmallPrint(last: Word, word: Word, next: Word | undefined, isByRow: boolean): boolean {
  const isPower =
    (/^[23]$/.test(word.text) &&
      /(?:[/(（][cdkm]?|^)m$/.test(last.text) &&
      (next?.kind !== 'text' || /^[)）/]/.test(next.text))) ||
    (isByRow && /^[2-9]$/.test(word.text) && /(?:^|×)10$/.test(last.text) && next?.kind === 'value');
  if (isPower) Object.assign(last, { text: last.text + raise(word.text), lastLine: word.line });
  else if (MARK.test(word.text) && (/^[①-⑩]/.test(word.text) || isByRow))
    last.text += word.text.replace(/^[a-e]$/, raise);
  else return false;
  return true;
}

/** A name that is spaced out, such as 限 值, may have a line for each character. */
const isSpacedName = (before: string, after: string | undefined, cues: Cues): boolean =>
  before.length === 1 && after !== undefined && cues.has(before + after, 'generic', 'serials', 'units', 'remarks');

/** What is left of a short name that did not fit its line. */
function isScrap(before: string, after: string, cues: Cues): boolean {
  const fits =
    /^\p{sc=Han}{2,3}$/u.test(before.slice(-1) + after) && before.length > after.length + 1 && before.length < 6;
  return (
    fits &&
    !cues.has(before, 'items', 'limits', 'dimensions') &&
    !cues.has(after, 'generic', 'units', 'remarks', 'periods')
  );
}

/** With `wraps`, a cell is taken to be wrapped on weaker evidence. `isWrapped` is what the file says of its line. */
function goesOn(before: string, after: string, wraps: Wraps | undefined, cues: Cues, isWrapped = false): boolean {
  if (mustJoin(before, after) || isSpacedName(before, after, cues)) return true;
  if (!wraps || cues.has(before, 'serials') || cues.has(after, 'serials')) return false;
  return isWrapped || wraps.breaksWord(before, after) || isScrap(before, after, cues);
}

/** Gives the cells of a line of headers their units, if this line has nothing else. */
function takeUnits(words: Word[], { text }: Paragraph): boolean {
  const units = UNITS_ALONE.test(text) ? (text.match(/[(（][^)）]+./g) ?? []) : [];
  if (units.length === 0 || units.length > words.length) return false;
  for (const [at, unit] of units.entries()) words[words.length - units.length + at].text += unit;
  return true;
}

function joined(all: Word[][], lines: Paragraph[], isByRow: boolean, wraps: Wraps | undefined, cues: Cues): Word[] {
  const words: Word[] = [];
  const continuesLine = (last: Word, line: number): boolean => {
    const [above, own] = [all[line - 1], all[line]];
    const areRows = above.length > 1 && above.some(isValue) && own.some(isValue);
    const mayFollow = !isValue(own[0]) || /[(（][^)）]*$/.test(last.text);
    if (last.kind !== 'text' || areRows || !mayFollow || isSpacedName(own[0].text, all[line + 1]?.[0].text, cues))
      return false;
    const isWrapped = !isByRow && own[0].kind === 'text' && lines[line - 1].wraps;
    return goesOn(above[above.length - 1].text, own[0].text, wraps, cues, isWrapped);
  };
  // Some converters put a space for a break inside a cell.
  const continuesWord = (before: Word, word: Word): boolean =>
    wraps !== undefined &&
    [before, word].every(({ kind }) => kind === 'text') &&
    Math.min(word.text.length, before.text.length) < 3 &&
    goesOn(before.text, word.text, wraps, cues);
  for (const [line, own] of all.entries()) {
    const isSmallPrint =
      line > 0 && own.length === 1 && takeSmallPrint(words[words.length - 1], own[0], all[line + 1]?.[0], isByRow);
    if (isSmallPrint || takeUnits(words, lines[line])) continue;
    for (const [at, word] of own.entries()) {
      const last = words.at(-1);
      if (last && (at > 0 ? continuesWord(own[at - 1], word) : continuesLine(last, line)))
        Object.assign(last, { text: last.text + word.text, lastLine: line });
      else words.push({ ...word });
    }
  }
  return words;
}

export function wordsOf(lines: Paragraph[], wraps: Wraps | undefined, cues: Cues): Words {
  const { all, isByRow } = wordsByLine(lines, cues);
  const words = joined(all, lines, isByRow, wraps, cues);
  const firstValue = words.findIndex(isValue);
  const panels = words.slice(0, Math.max(firstValue, 0)).filter(({ text }) => cues.has(text, 'serials')).length;
  if (panels > 0) markSerials(words, panels, isByRow && panels === 1);
  // A line of several panels holds a row of each.
  return { words, isByRow: isByRow && panels < 2 };
}
