// Lines of text that keep a page's layout with spaces, as `pdftotext -layout` writes them. It counts a column for each
// character, however wide, and starts a line for each height, however near. So the positions made here are rough.
import { tidy } from '../../blocks.js';
import { overlap, type Placed } from '../aligned/columns.js';
import { isValue } from '../cells.js';
import type { Line } from '../lines.js';
import type { Ink } from '../page.js';

export interface TypedLine extends Line {
  /** In the file, from 0. */
  index: number;
  /** What may each be a cell, or a line of one. */
  pieces: Line[];
}

/** The size of the text, and the width of a column of characters, in points. */
export const SIZE = 10;
export const STEP = 7;
/** Between two lines of one cell. */
const LEADING = SIZE * 1.4;
/** What the margins of cells add between two rows. */
const PADDING = SIZE * 0.6;

const INK: Ink = { font: '', turn: 0, faint: false, tinted: false, invisible: false, artifact: false };
/** Words that single spaces part, or a name that is spaced out: 项   目. */
const RUN =
  /(?<!\S)(?:项 +目|指 +标|限 +值|名 +称|要 +求|备 +注|单 +位|类 +别)(?!\S)|(?<!\S)\p{sc=Han}(?: {1,5}\p{sc=Han}(?!\S))+|\S+(?: \S+|(?<=[(（][^)）]{1,20}) {2,8}[^\s(（]{1,3}[)）])*/gu;
const SPACED_NAME = /^\p{sc=Han}(?: +\p{sc=Han})+$/u;
const GRADES = /^[一二三四五六七八九十甲乙丙丁戊优良中差高低是否有无 ]+$/;
/** Such as A级. */
const CLASS = /^[A-ZⅠ-Ⅻ\d]{1,3}\p{sc=Han}{1,3}$/u;
const OPEN = /[(（][^)）]*$|[~～±×≤≥<>＜＞、，,第表]$/;

/** Whether one space parts two cells. Chinese has none between its words, but has them round numbers and letters. */
function isGap(before: string, [word, next]: string[], startsLine: boolean, isData: boolean): boolean {
  if (OPEN.test(before)) return false;
  if (/[\p{sc=Han})）]$/u.test(before) && /^\p{sc=Han}/u.test(word)) return before.length > 1 || word.length > 1;
  if (CLASS.test(before) && CLASS.test(word) && before.at(-1) === word.at(-1)) return true;
  if (startsLine && /^\d{1,3}$/.test(before) && /^\p{sc=Han}{2}/u.test(word)) return !word.startsWith('小时');
  if (!isValue(word) && !/^[≤≥<>＜＞]$/.test(word)) return false;
  if (isValue(before))
    return !(/(?<![\d.])\d{1,2}$/.test(before) && /^[05]00$/.test(word)) && !/[-−–]$/.test(before.slice(1));
  return /[\p{sc=Han})）]$/u.test(before) && /^[\d.]+$/.test(word) && (next === undefined ? isData : isValue(next));
}

/** `isData` tells that the line has values elsewhere, so that a number after a name is one too. */
function partsOf(run: string, start: number, startsLine: boolean, isData: boolean): { text: string; start: number }[] {
  if (SPACED_NAME.test(run) && !GRADES.test(run)) return [{ text: run, start }];
  const parts: { text: string; start: number }[] = [];
  const matches = [...run.matchAll(/\S+/g)];
  for (const [at, { 0: word, index }] of matches.entries()) {
    const last = parts.at(-1);
    const isCell =
      !last || GRADES.test(run) || isGap(last.text, [word, matches[at + 1]?.[0]], startsLine && at === 1, isData);
    if (isCell) parts.push({ text: word, start: start + index });
    else last.text = run.slice(last.start - start, index + word.length);
  }
  return parts;
}

function pieceOf(text: string, start: number): Line {
  const left = start * STEP;
  const glyphs = text
    .split('')
    .map((text, at) => ({ text, x: left + at * STEP, y: 0, width: STEP, size: SIZE, ink: INK }));
  return { text: tidy(text), glyphs, left, right: left + text.length * STEP, baseline: 0, size: SIZE };
}

/** What looks like a spaced name may be the last characters of several wrapped cells, each under its own. */
function unspaced(piece: Line, above: TypedLine[]): Line[] {
  if (!SPACED_NAME.test(piece.text)) return [piece];
  const characters = piece.glyphs.filter(({ text }) => text !== ' ').map(({ text, x }) => pieceOf(text, x / STEP));
  const wraps = ({ pieces }: TypedLine): boolean => {
    const cells = characters.map((character) =>
      pieces.find((other) => overlap(other, character) && !isValue(other.text)),
    );
    return !cells.includes(undefined) && new Set(cells).size === cells.length;
  };
  return above.some(wraps) ? characters : [piece];
}

function setBaseline(line: TypedLine, baseline: number): void {
  line.baseline = baseline;
  for (const piece of line.pieces) {
    piece.baseline = baseline;
    for (const glyph of piece.glyphs) glyph.y = baseline;
  }
}

/** Lines with text in the same column are a whole line apart, and others half. `ends` are the last lines of rows. */
export function setBaselines(
  lines: TypedLine[],
  isStacked: (a: number, b: number) => boolean,
  ends?: Set<number>,
): void {
  for (const [at, line] of lines.entries()) {
    if (at === 0) continue;
    const blanks = Math.min(line.index - lines[at - 1].index - 1, 2);
    const step = blanks > 0 ? SIZE * (blanks + 1.2) : isStacked(at - 1, at) ? LEADING : LEADING / 2;
    setBaseline(line, lines[at - 1].baseline + step + (ends?.has(at - 1) && blanks === 0 ? PADDING : 0));
  }
}

/** The lines that have text. `first` is the index of the first in the file. */
export function typedLines(texts: string[], first: number): TypedLine[] {
  const lines: TypedLine[] = [];
  for (const [at, written] of texts.entries()) {
    const source = written.replace(/[０-９]|(?<=[０-９])[．\ue010]/g, (sign) =>
      sign === '\ue010' ? '.' : sign.normalize('NFKC'),
    );
    const runs = [...source.matchAll(RUN)];
    if (runs.length === 0) continue;
    const isData = runs.some(([run]) => isValue(run));
    const parts = runs.flatMap(({ 0: run, index }, order) => partsOf(run, index, order === 0, isData));
    const pieces = parts.flatMap(({ text, start }) => unspaced(pieceOf(text, start), lines.slice(-2)));
    const isNumbers = pieces.length > 2 && isValue(pieces[1].text) && isValue(pieces[2].text);
    const text = (isNumbers ? pieces.map(({ text }) => text) : runs.map(([run]) => tidy(run))).join('\t');
    const glyphs = pieces.flatMap((piece) => piece.glyphs);
    const { right } = pieces[pieces.length - 1];
    lines.push({ ...pieces[0], text, glyphs, right, index: first + at, pieces });
  }
  return lines;
}

export const sharesColumn = (a: Placed[], b: Placed[]): boolean =>
  a.some(({ first }) => b.some((other) => other.first === first));

export const areStacked = (a: TypedLine, b: TypedLine): boolean =>
  a.pieces.some((piece) => b.pieces.some((other) => overlap(piece, other)));
