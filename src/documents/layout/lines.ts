// From glyphs to lines of text.
import { lower, raise, type Script } from '../characters.js';
import { cluster, type Glyph, quantile, sizeOf } from './page.js';

export interface Line {
  /** It has a tab wherever there is a wide gap. */
  text: string;
  /** From left to right. */
  glyphs: Glyph[];
  left: number;
  right: number;
  baseline: number;
  size: number;
}

/** In sizes of the text. A wider gap may part two cells. */
const WIDE_GAP = 1.05;
/** How many glyphs apart the two parts of a stack may be. */
const STACK_REACH = 5;
const IS_WIDE = /[\u2e80-\uffef]/;

/** OCR gives the words of a line too little width, and so too much room between them. */
const gapTo = (glyph: Glyph, right: number): number => (glyph.x - right) / (glyph.ink.invisible ? 2 : 1);

/** How a glyph stands to the full-sized one beside it. */
function scriptOf(glyph: Glyph, base: Glyph): Script {
  if (glyph.ink.invisible || /\p{sc=Han}/u.test(glyph.text)) return undefined;
  const [rise, scale] = [(base.y - glyph.y) / base.size, glyph.size / base.size];
  if (rise > (scale < 0.85 ? 0.16 : 0.3)) return 'raised';
  const followsSymbol = glyph.x > base.x && /[A-Za-zΑ-ω)]/.test(base.text);
  return scale < 0.85 && rise < (followsSymbol ? -0.02 : -0.12) ? 'lowered' : undefined;
}

/** A lower deviation may stand on the baseline, where only the small text over it tells it from the size's digits. */
function isUnderRaised(glyphs: Glyph[], index: number, base: Glyph): boolean {
  const { x, y, size, text } = glyphs[index];
  if (size >= base.size * 0.85 || !/[\d.+−-]/.test(text)) return false;
  return glyphs
    .slice(Math.max(0, index - STACK_REACH), index + STACK_REACH)
    .some((other) => y - other.y > size / 2 && Math.abs(other.x - x) < size * 2 && scriptOf(other, base) === 'raised');
}

function separator(before: Glyph, after: Glyph, right: number, size: number): string {
  const gap = gapTo(after, right) / size;
  if (gap > WIDE_GAP) return '\t';
  if (/[（“《。，、；：）”》]/.test(before.text + after.text) && !after.spaced) return '';
  if (/[.,;)]/.test(after.text) || (/[./]/.test(before.text) && gap < 0.4 && !after.spaced)) return '';
  // Letters may be spaced out, and the digits of a number with them.
  if (/^\d\d$/.test(before.text + after.text) && gap < 0.35 && !after.spaced) return '';
  const wide = Number(IS_WIDE.test(before.text)) + Number(IS_WIDE.test(after.text));
  // Typesetters put a little room between Chinese and Latin, and spread the characters of a full line.
  // OCR parts Chinese into words of its own.
  if (wide === 2) return gap > 0.45 && !after.ink.invisible ? ' ' : '';
  if (wide === 1) return gap > 0.4 || (after.spaced && gap > 0.1) ? ' ' : '';
  return gap > (after.spaced ? 0.05 : 0.16) ? ' ' : '';
}

function textOf(glyphs: Glyph[], main: Glyph): string {
  const isBase = (glyph: Glyph): boolean =>
    glyph.size >= main.size * 0.85 && Math.abs(glyph.y - main.y) < main.size / 4;
  let base = glyphs.find(isBase) ?? main;
  // A raised and a lowered part may stand one above the other, as the two deviations of a size do.
  let [text, raised, lowered, right] = ['', '', '', -Infinity];
  const flush = (): void => {
    text += (raised === 'o' && /\d$/.test(text) ? '°' : raise(raised)) + lower(lowered);
    [raised, lowered] = ['', ''];
  };
  for (const [index, glyph] of glyphs.entries()) {
    const space = index > 0 ? separator(glyphs[index - 1], glyph, right, main.size) : '';
    if (space === '\t') base = isBase(glyph) ? glyph : (glyphs.slice(index, index + 6).find(isBase) ?? glyph);
    const script = scriptOf(glyph, base) ?? (isUnderRaised(glyphs, index, base) ? 'lowered' : undefined);
    if (!script || space === '\t') {
      flush();
      text += space;
    }
    if (script === 'raised') raised += glyph.text;
    else if (script === 'lowered') lowered += glyph.text;
    else text += glyph.text;
    if (!script && isBase(glyph)) base = glyph;
    right = Math.max(right, glyph.x + glyph.width);
  }
  flush();
  return text;
}

export function lineOf(members: Glyph[]): Line {
  const glyphs = members.toSorted((a, b) => a.x - b.x);
  const largest = quantile(
    glyphs.map(({ size }) => size),
    0.9,
  );
  const full = glyphs.filter(({ size }) => size >= largest * 0.85);
  const [size, baseline] = [
    sizeOf(full),
    quantile(
      full.map(({ y }) => y),
      0.5,
    ),
  ];
  const right = glyphs.reduce((most, { x, width }) => Math.max(most, x + width), -Infinity);
  const text = textOf(glyphs, { ...full[0], size, y: baseline });
  return { text, glyphs, left: glyphs[0].x, right, baseline, size };
}

/** Glyphs on one baseline are a strand. Each strand joins the nearest line of larger text, or starts a line. */
export function linesOf(glyphs: Glyph[]): Line[] {
  const strands = cluster(glyphs, ({ y }) => y, sizeOf(glyphs) / 12).map((members) => {
    const size = sizeOf(members);
    return { members, size, middle: members[members.length >> 1].y - size * 0.35 };
  });
  strands.sort((a, b) => Math.round(b.size) - Math.round(a.size) || b.members.length - a.members.length);
  const lines: typeof strands = [];
  for (const strand of strands) {
    const distance = ({ middle, size }: typeof strand): number => Math.abs(middle - strand.middle) / size;
    const nearest = lines.reduce((best, line) => (distance(line) < distance(best) ? line : best), lines[0]);
    const reach = strand.size < nearest?.size * 0.85 ? 0.68 : 0.45;
    if (nearest && distance(nearest) < reach) nearest.members = nearest.members.concat(strand.members);
    else lines.push(strand);
  }
  return lines.sort((a, b) => a.middle - b.middle).map(({ members }) => lineOf(members));
}

/** The parts of a line between its gaps of at least this many sizes. */
export function piecesOf(line: Line, gap = WIDE_GAP): Line[] {
  const pieces: Glyph[][] = [];
  for (const [index, glyph] of line.glyphs.entries()) {
    const before = line.glyphs[index - 1];
    if (!before || gapTo(glyph, before.x + before.width) > gap * line.size) pieces.push([]);
    pieces[pieces.length - 1].push(glyph);
  }
  return pieces.length === 1 ? [line] : pieces.map(lineOf);
}

export const centreOf = ({ left, right }: { left: number; right: number }): number => (left + right) / 2;
