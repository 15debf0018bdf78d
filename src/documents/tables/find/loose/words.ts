// The cells of a table that is left as plain lines, in the order in which they come.
import type { Paragraph } from '../../../blocks.js';
import { raise } from '../../../characters.js';
import { cleanCell, isSelector, isWholeNumber, kindOf } from '../../cell-text.js';
import type { Cues } from '../../cues.js';
import { spacedCells } from './spaced-cells.js';
import { mustJoin, type Wraps } from './wraps.js';

export interface Word {
  text: string;
  /** An `affix` is a sign or a unit, which goes with the name before it. */
  kind: 'text' | 'value' | 'affix' | 'serial';
  /** The indexes of the lines on which it starts and ends. */
  line: number;
  lastLine: number;
}

export interface Words {
  words: Word[];
  /** A line holds a row, and not a cell. */
  isByRow: boolean;
}

const MARK = /^(?:[①-⑩]|[(（]\d[)）]|[a-e])$/;
const UNITS_ALONE = /^(?:[(（][^()（）]+[)）] ?){2,}$/;
/** How many cells apart two numbers may be, of which only the second is the serial number that both look like. */
const SERIAL_REACH = 4;
/** Serial numbers may skip, where a part of a table is left out. */
const MAX_SKIP = 10;

function wordOf(text: string, line: number, cues: Cues): Word {
  const kind = kindOf(text, cues);
  const isKey = isSelector(text) && !/\p{sc=Han}/u.test(text);
  const isValue = (kind === 'value' && !isKey) || kind === 'dash' || cues.has(text, 'ratings');
  const isAffix = kind === 'sign' || (cues.isUnit(text) && !/^[A-Z]$/.test(text));
  return { text, kind: isValue ? 'value' : isAffix ? 'affix' : 'text', line, lastLine: line };
}

/** With a row on each line, most values share their line. Otherwise each line is a cell, whatever its spaces. */
function wordsByLine(lines: Paragraph[], cues: Cues): { all: Word[][]; isByRow: boolean } {
  const texts = lines.map(({ text }) => text);
  const all = spacedCells(texts, cues).map((cells, line) => cells.map((cell) => wordOf(cell, line, cues)));
  const valuesIn = (own: Word[][]): number => own.flat().filter(({ kind }) => kind === 'value').length;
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
  if (isPower) last.text += raise(word.text);
  else if (MARK.test(word.text) && (/^[①-⑩]/.test(word.text) || isByRow))
    last.text += word.text.replace(/^[a-e]$/, raise);
  else return false;
  return true;
}

const isSerialHeader = (before: string, after: string, cues: Cues): boolean =>
  cues.has(before, 'serials') || cues.has(after, 'serials');

/** With `wraps`, a cell is taken to be wrapped on weaker evidence: a broken word, or a scrap under a longer line. */
function goesOn(before: string, after: string, wraps: Wraps | undefined, cues: Cues): boolean {
  if (
    mustJoin(before, after) ||
    (before.length === 1 && cues.has(before + after, 'generic', 'serials', 'units', 'remarks'))
  )
    return true;
  if (!wraps || isSerialHeader(before, after, cues)) return false;
  const isScrap =
    /^\p{sc=Han}{1,2}$/u.test(after) &&
    /\p{sc=Han}$/u.test(before) &&
    before.length > after.length + 1 &&
    before.length < 6;
  return (
    wraps.breaksWord(before, after) ||
    (isScrap &&
      !cues.has(before, 'items', 'limits', 'dimensions') &&
      !cues.has(after, 'generic', 'units', 'remarks', 'periods'))
  );
}

function joined(all: Word[][], lines: Paragraph[], isByRow: boolean, wraps: Wraps | undefined, cues: Cues): Word[] {
  const words: Word[] = [];
  for (const [line, own] of all.entries()) {
    const [last, above] = [words.at(-1), all[line - 1] ?? []];
    // The units of a line of headers.
    const units = UNITS_ALONE.test(lines[line].text) ? (lines[line].text.match(/[(（][^)）]+./g) ?? []) : [];
    if (units.length > 0 && units.length <= words.length) {
      for (const [at, unit] of units.entries()) words[words.length - units.length + at].text += unit;
      continue;
    }
    if (last && own.length === 1 && takeSmallPrint(last, own[0], all[line + 1]?.[0], isByRow)) continue;
    const isRow = (some: Word[]): boolean => some.some(({ kind }) => kind === 'value');
    const isOpen =
      last && (last.kind === 'text' || /[(（]$/.test(last.text)) && !(isRow(above) && isRow(own) && above.length > 1);
    const isWrapped =
      lines[line - 1]?.wraps === true &&
      own[0].kind === 'text' &&
      !isSerialHeader(last?.text ?? '', own[0].text, cues) &&
      !isByRow;
    const startsName =
      own[0].text.length === 1 &&
      goesOn(own[0].text, all[line + 1]?.[0].text ?? '。', undefined, cues) &&
      !mustJoin('', all[line + 1][0].text);
    const isRest =
      isOpen &&
      !startsName &&
      (own[0].kind !== 'value' || /[(（][^)）]*$/.test(last.text)) &&
      ((wraps && isWrapped) || goesOn(above[above.length - 1].text, own[0].text, wraps, cues));
    if (isRest) Object.assign(last, { text: last.text + own[0].text, lastLine: line });
    for (const [at, word] of own.entries()) {
      const before = words[words.length - 1];
      // Some converters put a space for a break inside a cell.
      if (
        wraps &&
        at > 0 &&
        word.kind === 'text' &&
        before.kind === 'text' &&
        Math.min(word.text.length, own[at - 1].text.length) < 3 &&
        goesOn(own[at - 1].text, word.text, wraps, cues)
      )
        before.text += word.text;
      else if (at > 0 || !isRest) words.push({ ...word });
    }
  }
  return words;
}

/** Serial numbers rise by one, in each panel of a table that has several side by side. */
function markSerials(words: Word[], panels: number, isByRow: boolean): void {
  const last: number[] = [];
  const startsLine = (at: number): boolean => panels > 1 || words[at - 1]?.lastLine !== words[at].line;
  const mayBe = (at: number): boolean =>
    isWholeNumber(words[at]?.text) &&
    startsLine(at) &&
    (words[at + 1]?.kind === 'text' || (isByRow && !startsLine(Math.min(at + 1, words.length - 1))));
  let hasValue = true;
  for (const [at, word] of words.entries()) {
    const number = Number.parseInt(word.text, 10);
    const panel = last.findIndex((own) => own + 1 === number);
    const isFirst = last.length === 0 || (last.length < panels && hasValue);
    const isLater =
      !hasValue &&
      words.slice(at + 1, at + SERIAL_REACH).some(({ text }, step) => text === word.text && mayBe(at + 1 + step));
    const isInline =
      isByRow &&
      hasValue &&
      number < last[0] + MAX_SKIP &&
      words[at + 1]?.line === word.line &&
      words[at + 1].kind === 'text' &&
      number > last[0];
    if (mayBe(at) && (panel >= 0 || isFirst || isInline) && !isLater) {
      last[panel >= 0 ? panel : isFirst ? last.length : 0] = number;
      [word.kind, hasValue] = ['serial', false];
    } else hasValue ||= word.kind === 'value';
  }
}

export function wordsOf(lines: Paragraph[], wraps: Wraps | undefined, cues: Cues): Words {
  const { all, isByRow } = wordsByLine(lines, cues);
  const words = joined(all, lines, isByRow, wraps, cues);
  const firstValue = words.findIndex(({ kind }) => kind === 'value');
  const panels = words.slice(0, Math.max(firstValue, 0)).filter(({ text }) => cues.has(text, 'serials')).length;
  if (panels > 0) markSerials(words, panels, isByRow && panels === 1);
  // A line of several panels holds a row of each.
  return { words, isByRow: isByRow && panels < 2 };
}
