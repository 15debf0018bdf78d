// The running heads and page numbers that a converter has left among the text.

import { groupBy } from '../../../base/lists-by-key.js';
import { ADDRESS, PAGE_NUMBER, STANDARD_NUMBER } from '../../layout/furniture.js';
import { captionOf } from '../../structure/labels.js';

/** In characters. What comes again sooner is a cell of a table. */
const [SHORTEST_PAGE, LONGEST_PAGE] = [150, 6000];
export const LONGEST_LINE = 80;
/** The foot of a web page, and its links to other pages. */
const SITE_LINE = /^(?:[上下]一[篇条页章节]:|版权所有|Copyright)|ICP[备证]\d|公网安备\d/;
/** Only so many places of one number are compared. */
const MAX_ALIKE = 50;

/** The lines of a text without their spaces, but for long ones, which are empty. */
interface Lines {
  texts: string[];
  bare: string[];
  /** Where each starts, in characters. */
  offsets: number[];
  /** Those that are known to start a page. */
  breaks: Set<number>;
}

function headsOf({ texts, bare, offsets, breaks }: Lines): Set<number> {
  const heads = new Set<number>();
  const first = bare.findIndex((line) => STANDARD_NUMBER.test(line));
  const isBesideNumber = (at: number): boolean => [-1, 1].some((step) => PAGE_NUMBER.test(bare[at + step] ?? ''));
  for (const [line, places] of groupBy(bare.keys(), (at) => bare[at])) {
    if (line === '' || /[。；]|^\d+$/.test(line)) continue;
    const far = places.filter((at, order) => offsets[at] - (offsets[places[order - 1]] ?? -Infinity) > SHORTEST_PAGE);
    // A cell may cite a standard too, after a value. It does not follow a whole row.
    const isRepeated = places.length > 1 ? far.length >= places.length - 1 : / .* /.test(texts[places[0] - 2] ?? '');
    const isOwn = places[0] === first && places.length > 1;
    const isNumber = STANDARD_NUMBER.test(line) && isRepeated && (isOwn || places.every(isBesideNumber));
    const atBreaks = places.filter((at) => breaks.has(at) || breaks.has(at + 1)).length;
    const isRunning = atBreaks > Math.max(2, places.length * 0.7) && !/^[续表单序]/.test(line) && line.length > 4;
    if (!isNumber && !isRunning && !(places.length > 1 && ADDRESS.test(line))) continue;
    // On the cover, the number names the standard.
    for (const at of places) if (at !== first || isBesideNumber(at)) heads.add(at);
  }
  return heads;
}

/** Numbers that stand at the edge of a page, or after a sentence, and rise with the pages. */
function pageNumbersOf({ texts, bare, offsets, breaks }: Lines, heads: Set<number>): number[] {
  const numberAt = (at: number): number => Number(/\d+/.exec(bare[at])?.[0]);
  const numbers = [...bare.keys()].filter((at) => PAGE_NUMBER.test(bare[at]) && /\d/.test(bare[at]));
  const followsCaption = (at: number): boolean => Boolean(captionOf(texts[at - 1] ?? '')?.title);
  const isAtEdge = (at: number): boolean =>
    breaks.has(at) ||
    breaks.has(at + 1) ||
    heads.has(at - 1) ||
    heads.has(at + 1) ||
    (followsCaption(at) && /^单位/.test(bare[at + 1]));
  // No cell of a table follows a sentence.
  const followsProse = (at: number): boolean => /[，。；]|^.{25}/.test(texts[at - 1] ?? '') || followsCaption(at);
  const candidates = numbers.filter((at) => isAtEdge(at) || followsProse(at) || /^第|^[—–-].*[—–-]$/.test(bare[at]));
  const byNumber = groupBy(candidates, numberAt);
  /** How far away the numbers are that are this much greater, for each page between. */
  const distances = (at: number, step: number): number[] =>
    (byNumber.get(numberAt(at) + step) ?? []).slice(0, MAX_ALIKE).map((other) => (offsets[other] - offsets[at]) / step);
  return candidates.filter((at) => {
    const all = [-2, -1, 1, 2].flatMap((step) => distances(at, step));
    const isInSeries = all.some((distance) => distance > SHORTEST_PAGE && distance < LONGEST_PAGE);
    if (isAtEdge(at)) return isInSeries || followsProse(at);
    const isItem = /[：:]$/.test(texts[at - 1]) || all.some((distance) => distance > 0 && distance <= SHORTEST_PAGE);
    const isChapter = bare.slice(at + 1, at + 4).some((line) => line.startsWith(`${bare[at]}.1`));
    return isInSeries && !isItem && !isChapter;
  });
}

/** The indexes of the texts that are no part of the content. `breaks` are those that are known to start a page. */
export function furnitureOf(texts: string[], breaks: Set<number>): Set<number> {
  const bare = texts.map((text) => (text.length > LONGEST_LINE ? '' : text.normalize('NFKC').replace(/\s/g, '')));
  const offsets = [0];
  for (const { length } of texts) offsets.push(offsets[offsets.length - 1] + length);
  const lines = { texts, bare, offsets, breaks };
  const heads = headsOf(lines);
  const siteLines = [...bare.keys()].filter((at) => SITE_LINE.test(bare[at]));
  return new Set([...heads, ...siteLines, ...pageNumbersOf(lines, heads)]);
}
