// Text that was saved from a PDF with its layout. A character that is raised, or that overlaps the one before it, was
// put on a line of its own.
import type { Block } from '../../blocks.js';
import { raise } from '../../characters.js';

const MARKUP = /^\s*(?:\|.*\|\s*$|<[a-z]+[ >]|\+[-=]{3}|-{3,} +-{3})/;
const POWERS = /^ +[23２３](?: +[23２３])*$/;
/** Where a power is missing: mg/m ）. */
const BASE = /(?<=(?:[/／(（\d ][cdkm]?|^)[mｍ])(?: (?=[ )）/，。；\p{sc=Han}])|(?=[)）])|$)/gu;
const LATE_POWER = /(?<=[/／] ?[mｍ]) {1,40}([23２３])(?= *$|[)）])/;
const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ．／％\ue010]/;
const LEAST_SHREDS = 20;

/** It has pages, and lines that are set in from the margin and have gaps. */
export function isLaidOut(lines: string[]): boolean {
  return (
    lines.some((line) => line.startsWith('\f')) &&
    lines.some((line) => line.startsWith('      ') && line.trim().includes('   ')) &&
    lines.filter((line) => MARKUP.test(line.slice(0, 400))).length < 3
  );
}

/** Puts the powers of units back, from the line over them. */
export function lowerPowers(lines: string[]): void {
  for (let at = 0; at < lines.length - 1; at++) {
    if (lines[at].includes('单位')) lines[at] = lines[at].replace(LATE_POWER, (_, power) => raise(power));
    if (lines[at].length > 400 || !POWERS.test(lines[at])) continue;
    const powers = lines[at].normalize('NFKC').trim().split(/ +/);
    if (lines[at + 1].match(BASE)?.length !== powers.length) continue;
    lines[at + 1] = lines[at + 1].replace(BASE, () => raise(powers.shift() as string));
    lines[at] = '';
  }
}

/** Whether a line starts under the last word of the one above, with more of its full-width digits or letters. */
function isShred(above: string, line: string): boolean {
  const indent = line.search(/\S/);
  const isUnder = indent > above.lastIndexOf('  ') && indent > 0 && indent <= above.length;
  const seam = above.slice(-2) + line[indent];
  return isUnder && (FULL_WIDTH.test(seam) || /\d\.\d/.test(seam)) && !/\p{sc=Han}/u.test(line[indent]);
}

/** Joins the lines that overlapping full-width characters broke. Returns the indexes of those that were joined. */
export function joinShreds(lines: string[]): Set<number> {
  const shreds = [...lines.keys()].filter((at) => at > 0 && isShred(lines[at - 1], lines[at]));
  if (shreds.length < Math.max(LEAST_SHREDS, lines.length / 50)) return new Set();
  for (const at of shreds.reverse()) {
    lines[at - 1] += lines[at].trimStart();
    lines[at] = '';
  }
  return new Set(shreds);
}

/** Shreds may have been written out of order, so no number near one is certain. */
export function doubtShreds(blocks: Block[], shreds: Set<number>): void {
  for (const block of blocks) {
    for (const part of block.kind === 'paragraph' ? [block] : block.rows) {
      const index = (part.place.line ?? 0) - 1;
      if ([-1, 1, 2].some((step) => shreds.has(index + step))) part.unreliable = true;
    }
  }
}
