// Text that was saved from a PDF with its layout. A character that is raised, or that overlaps the one before it, was
// put on a line of its own.
import type { Block } from '../../blocks.js';
import { raise } from '../../characters.js';

const MARKUP = /^\s*(?:\|.*\|\s*$|<[a-z]+[ >]|\+[-=]{3}|-{3,} +-{3})/;
const POWERS = /^ *[2-9２３](?: +[2-9２３])*$/;
/** Where a power is missing: mg/m ）. */
const UNIT_BASE = /(?<=(?:[/／(（\d ][cdkm]?|^)[mｍ])(?: (?=[ )）/，。；\p{sc=Han}])|(?=[)）])|$)/gu;
const BASE_IN_SENTENCE = /(?<=[/\d ][cdkm]?m) (?=[）)，。；])/g;
const TEN = /(?<=(?: {2}|[×≤≥] ?)10)(?= |$)/g;
/** In columns, between a power and its base. */
const MAX_DRIFT = 8;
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

/** Puts the powers of units and of ten back, from the line over them. Without the layout, that may be a table's cell. */
export function lowerPowers(lines: string[], isLaidOut: boolean): void {
  for (let at = 0; at < lines.length - 1; at++) {
    if (isLaidOut && lines[at].includes('单位')) lines[at] = lines[at].replace(LATE_POWER, (_, power) => raise(power));
    if (lines[at].length > 400 || !POWERS.test(lines[at])) continue;
    const powers = lines[at].normalize('NFKC').trim().split(/ +/);
    const bases = isLaidOut ? (lines[at].startsWith('  ') ? [UNIT_BASE, TEN] : []) : [BASE_IN_SENTENCE];
    const base = bases
      .filter((own) => own === TEN || powers.every((power) => /^[23]$/.test(power)))
      .find((own) => lines[at + 1].match(own)?.length === powers.length);
    if (!base || (base === TEN && !standsOverTens(lines[at], lines[at + 1]))) continue;
    lines[at + 1] = lines[at + 1].replace(base, () => raise(powers.shift() as string));
    lines[at] = '';
  }
}

/** A lone digit over a row may as well be the serial number of a merged cell, which stands further left. */
function standsOverTens(powers: string, line: string): boolean {
  const drift = powers.search(/\S/) - line.search(TEN);
  return drift >= 0 && drift <= MAX_DRIFT;
}

/** Whether a line goes on from inside the last stretch of the one above, after a character that it overlapped. */
function isShred(above: string, line: string): boolean {
  const indent = line.search(/\S/);
  if (indent <= 0 || indent > above.length || /[\p{sc=Han}—]/u.test(line[indent])) return false;
  const seam = above.slice(-2) + line[indent];
  if (indent > above.lastIndexOf('  ') && (FULL_WIDTH.test(seam) || /\d\.\d/.test(seam))) return true;
  const near = above.slice(Math.max(0, indent - 3), indent + 3).padEnd(6);
  return /\d\.(?: {2}| $)|\((?: {2}| $)/.test(near) && /\d/.test(line[indent]);
}

/** A line with its shreds. They may have left gaps in it, so its later words take their places by column. */
function woven([first, ...shreds]: string[]): string {
  const gap = first.indexOf('  ', shreds[0].search(/\S/) - 1);
  const head = gap < 0 ? first : first.slice(0, gap);
  const words = [first.slice(head.length).padStart(first.length), ...shreds]
    .flatMap((line) => [...line.matchAll(/\S+(?:(?<![.(]) \S+)*/g)])
    .sort((a, b) => a.index - b.index);
  let [text, end] = [head, head.length];
  for (const { 0: word, index } of words) {
    text += (index - end > 1 ? ' '.repeat(index - end) : '') + word;
    end = Math.max(end, index + word.length);
  }
  return text;
}

/** Joins the lines that overlapping characters broke. Returns the indexes of those that were joined. */
export function joinShreds(lines: string[]): Set<number> {
  const shreds = new Set([...lines.keys()].filter((at) => at > 0 && isShred(lines[at - 1], lines[at])));
  if (shreds.size < Math.max(LEAST_SHREDS, lines.length / 50)) return new Set();
  for (const first of [...shreds].filter((at) => !shreds.has(at - 1))) {
    let end = first;
    // A unit follows the bracket that closes its number.
    while (shreds.has(end) || (/\)$/.test(lines[end - 1]) && isUnitUnder(lines[end - 1], lines[end] ?? ''))) end++;
    lines[first - 1] = woven(lines.slice(first - 1, end));
    lines.fill('', first, end);
  }
  return shreds;
}

const isUnitUnder = (above: string, line: string): boolean =>
  /^ +[a-zA-Zμ]{1,3}[;。,]?$/.test(line) && Math.abs(line.search(/\S/) - above.length) <= 2;

/** Shreds may have been written out of order, so no number near one is certain. */
export function doubtShreds(blocks: Block[], shreds: Set<number>): void {
  for (const block of blocks) {
    for (const part of block.kind === 'paragraph' ? [block] : block.rows) {
      const index = (part.place.line ?? 0) - 1;
      if ([-1, 1, 2].some((step) => shreds.has(index + step))) part.unreliable = true;
    }
  }
}
