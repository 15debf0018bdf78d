// The text of a table's cell, from the glyphs in it.

import { groupBy } from '../../base/lists-by-key.js';
import { DIAGONAL, joint, tidy } from '../blocks.js';
import { labelOf } from '../structure/labels.js';
import { type Line, lineOf, linesOf } from './lines.js';
import { type Box, contains, type Glyph, middleOf, type Stroke } from './page.js';

/** A merged cell is one object in all the places that it covers. */
export interface Cell {
  text: string;
  /** It may cover other rows than it was given. */
  guessed?: true;
}

export interface Grid {
  /** The edges of the columns. */
  xs: number[];
  rows: Cell[][];
  top: number;
  bottom: number;
}

/** Lines of a cell that were wrapped from one, and the baselines of the first and the last. */
export interface Passage {
  text: string;
  first: number;
  last: number;
}

const VALUE =
  /^(?:(?:[≤≥<>＜＞≯≮]|不?[大小高低少]于|不?超过)? ?[±+−-]? ?\d[\d .,~～×:/±−–—⁰-⁹¹²³-]*(?:[^\p{sc=Han}]{0,10}|[天次倍个米])|[-−–—―/]{1,3}|不得检出)$/u;

/** In sizes of the text. Lines that are further apart are not wrapped from one. */
export const WIDEST_LEADING = 3;

const UNIT = /^(?:[a-zA-Zμ℃%]{1,4}|\p{sc=Han}{1,2}(?=[²³]?\/))[²³]?(?:\/\S{1,6})?$/u;
/** Such as 本色：. */
const FIELD = /^\p{sc=Han}{1,6}[：:]/u;

/** Whether a text is a number, perhaps with a sign and a unit, or what stands in place of one. */
export const isValue = (text: string): boolean => text.length < 40 && VALUE.test(text);

/** Names are spaced out to fill their cells: 项  目. */
const closeUp = (text: string): string => tidy(text).replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '');

/** Whether a line of a cell of this width is wrapped into the next. */
export function runsOn(line: Line, next: Line, room: number): boolean {
  if (/[\w)）]$/.test(line.text) && /^[+−±-]?\d/.test(next.text)) return false;
  if (/\d$/.test(line.text) && /^[A-Z]{2}/.test(next.text)) return false;
  if (/^[\d .]+$/.test(line.text) && UNIT.test(next.text)) return true;
  if (FIELD.test(line.text) && FIELD.test(next.text)) return false;
  if (line.glyphs.length === 1 && next.glyphs.length === 1) return /^\p{sc=Han}+$/u.test(line.text + next.text);
  if (next.baseline - line.baseline > line.size * WIDEST_LEADING) return false;
  if (/[~～、，,（(]$/.test(line.text) || /^[~～、，。）)]/.test(next.text)) return true;
  if ((isValue(line.text) && isValue(next.text)) || /[。；;]$/.test(line.text)) return false;
  if (labelOf(next.text)?.doubtful === false || /^[ᵃᵇᶜᵈᵉᶠᵍ]|^[a-g]\s/.test(next.text)) return false;
  // The line is full if the next word would not have fitted between the cell's margins.
  const word = /^[(（]?(?:[!-~]+|.)[，。、）]?/.exec(next.text)?.[0].length ?? 1;
  const { x, width } = next.glyphs[Math.min(word, next.glyphs.length) - 1];
  const indent = line.right - line.left > line.size * 12 ? 2 : 0;
  return line.right - line.left + (x + width - next.left) > room - line.size * (1.3 + indent);
}

export function passagesOf(lines: Line[], room: number): Passage[] {
  const passages: Passage[] = [];
  for (const [index, line] of lines.entries()) {
    const [last, text] = [passages.at(-1), closeUp(line.text)];
    if (last && runsOn(lines[index - 1], line, room)) {
      last.text += joint(last.text, text) + text;
      last.last = line.baseline;
    } else passages.push({ text, first: line.baseline, last: line.baseline });
  }
  return passages;
}

/** Whether the glyphs are turned on their sides, or written downwards in several columns. */
function runsDown(glyphs: Glyph[]): boolean {
  if (glyphs.filter(({ ink }) => ink.turn !== 0).length > glyphs.length / 2) return true;
  const steps = glyphs.slice(1).map((glyph, index) => ({
    x: (glyph.x - glyphs[index].x) / glyph.size,
    y: (glyph.y - glyphs[index].y) / glyph.size,
  }));
  const down = steps.filter(({ x, y }) => Math.abs(x) < 0.3 && y > 0.7).length;
  return down > steps.length * 0.6 && steps.some(({ y }) => y < -0.7);
}

/** The parts of a cell that diagonals divide, from the lower left to the upper right. */
function dividedText(glyphs: Glyph[], diagonals: Stroke[]): string {
  const isAbove = (glyph: Glyph, [from, to]: Stroke): boolean => {
    const { x, y } = middleOf(glyph);
    return y < from.y + ((x + glyph.width / 4 - from.x) * (to.y - from.y)) / (to.x - from.x);
  };
  const parts = groupBy(glyphs, (glyph) => diagonals.filter((diagonal) => isAbove(glyph, diagonal)).length);
  return [...parts]
    .sort(([a], [b]) => a - b)
    .map(([, part]) =>
      closeUp(
        linesOf(part)
          .map(({ text }) => text)
          .join(''),
      ),
    )
    .join(DIAGONAL);
}

/** The cell's passages from top to bottom. `slants` are the page's slanted lines. */
export function readCell(glyphs: Glyph[], box: Box, slants: Stroke[] = []): Passage[] {
  if (glyphs.length === 0) return [];
  const whole = (text: string): Passage[] => [{ text, first: box.top, last: box.bottom }];
  const slack = glyphs[0].size * 0.7;
  const diagonals = slants.filter(
    ([from, to]) =>
      [from, to].every((end) => contains(box, end, slack) && !contains(box, end, -slack)) &&
      Math.abs(to.x - from.x) > (box.right - box.left) / 4,
  );
  if (diagonals.length > 0) return whole(dividedText(glyphs, diagonals));
  if (!runsDown(glyphs)) return passagesOf(linesOf(glyphs), box.right - box.left);
  // Set along one line in the order of writing, with each glyph as high above it as it was to the left of its column.
  let x = 0;
  const strung = glyphs.map((glyph, index) => {
    const before = glyphs[index - 1];
    const rise =
      glyph.ink.turn % 2 === 1 && glyph.size < before?.size * 0.85 ? (glyph.x - before.x) * (2 - glyph.ink.turn) : 0;
    x += before?.width ?? 0;
    return { ...glyph, x, y: -rise };
  });
  return whole(closeUp(lineOf(strung).text));
}

export const cellOf = (passages: Passage[]): Cell => ({ text: passages.map(({ text }) => text).join('\n') });
