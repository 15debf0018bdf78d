// Drops what a page has besides its content: running heads and feet, page numbers and stamps.

import { groupBy } from '../../base/lists-by-key.js';
import { captionOf } from '../structure/labels.js';
import { type Flow, isGrid, type PrintedLine, type Sheet } from './sheet.js';

export const PAGE_NUMBER =
  /^[—–·•-]*(?:\d{1,4}|[Ⅰ-Ⅻⅰ-ⅻ]{1,2}|[IVXivx]{1,5})(?:\/\d{1,4})?[—–·•-]*$|^第\d{1,4}页[，,/]?(?:共\d{1,4}页)?$/;
/** A converter loses its dash if that is drawn. It may go on with the number of the standard that it adopts. */
export const STANDARD_NUMBER =
  /^[A-Z]{1,4}\d{0,2}(?:\/[A-Z]{0,4})?[\d.]{1,10}(?:[—–-]\d\d|[—–-]?(?:19|20)\d\d)(?:\/I[SE][OC][\d.:-]+)?$/;
/** Sites that offer standards stamp their address on some of the pages. */
export const ADDRESS = /www\.|https?:|\w\.(?:com|cn|net|org)\b/i;
/** The share of a page's height, at each end, in which running heads and feet stand. */
const EDGE = 0.14;
/** How many lines deep they may be. */
const DEPTH = 3;

const bare = ({ text }: PrintedLine): string => text.replace(/\s/g, '');

/** The outermost lines at the top and at the bottom of a flow, each from the edge inwards. */
function edgesOf({ items, height }: Flow): PrintedLine[][] {
  const from = (ordered: Flow['items'], isNear: (line: PrintedLine) => boolean): PrintedLine[] => {
    const end = ordered.findIndex((item) => isGrid(item) || !isNear(item));
    return ordered.slice(0, end < 0 ? undefined : end) as PrintedLine[];
  };
  return [
    from(items.slice(0, DEPTH), ({ baseline }) => baseline < height * EDGE),
    from(items.slice(-DEPTH).reverse(), ({ baseline }) => baseline > height * (1 - EDGE * 1.3)),
  ];
}

export function dropFurniture(sheets: Sheet[]): void {
  const flows = sheets.flatMap((sheet) => sheet.flows);
  const edges = flows.flatMap(edgesOf);
  // Only a page's number changes from one to the next. In a sentence, numbers are what differs between clauses.
  const keyOf = (line: PrintedLine): string =>
    /[。；：，]|[应宜]/.test(line.text) ? bare(line) : bare(line).replace(/\d+/g, '0');
  const alike = groupBy(edges.flat(), keyOf);
  const repeats = (line: PrintedLine): boolean => {
    const all = alike.get(keyOf(line)) ?? [];
    const least = Math.max(/[。；：]$/.test(line.text) ? 3 : 2, Math.min(sheets.length / 4, 6));
    const here = all.slice(0, 200).filter(({ baseline }) => Math.abs(baseline - line.baseline) < line.size);
    return here.length >= least && !captionOf(line.text.replaceAll('\t', ' ')) && !/^[(（]?单位/.test(line.text);
  };
  const isFurniture = (line: PrintedLine): boolean =>
    PAGE_NUMBER.test(bare(line)) ||
    STANDARD_NUMBER.test(bare(line)) ||
    (ADDRESS.test(bare(line)) && !/[。；]/.test(line.text)) ||
    repeats(line) ||
    (line.artifact && !/[。，；]/.test(line.text));
  const dropped = new Set<Flow['items'][number]>();
  for (const edge of edges) {
    const end = edge.findIndex((line) => !isFurniture(line));
    for (const line of edge.slice(0, end < 0 ? undefined : end)) dropped.add(line);
  }
  for (const flow of flows) flow.items = flow.items.filter((item) => !dropped.has(item));
}
