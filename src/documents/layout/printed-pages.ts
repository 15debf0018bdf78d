// From laid-out pages to paragraphs and tables.

import { groupBy } from '../../base/lists-by-key.js';
import { type Block, type Paragraph, type Place, tidy } from '../blocks.js';
import { UNREADABLE } from '../characters.js';
import { captionOf } from '../structure/labels.js';
import { GrowingTable } from './continuation.js';
import { dropFurniture } from './furniture.js';
import { centreOf } from './lines.js';
import { quantile } from './page.js';
import { type Flow, isGrid, type PrintedLine, type Sheet } from './sheet.js';

/** Where the full lines of a column start and end, and how its body text is set. */
interface Measure {
  left: number;
  right: number;
  size: number;
  leading: number;
}

const LEAST_FULL_LINES = 3;
const FINISHED = /[。；：！？;:]$/;
const CONTINUED = /^续\s?表|^表.*[(（]\s?(?:续|完)\s?\d?\s?[)）]|^[(（]?[续接]上[表页]/;
const UNIT_LINE = /[(（]?单\s?位[\s：:为].{1,40}$/;

const linesIn = ({ items }: Flow): PrintedLine[] => items.filter((item): item is PrintedLine => !isGrid(item));

/** A section may have other margins than the rest. Then several of its sentences break off at one place. */
function ownMargin(flow: Flow, { left, right, size }: Measure): number {
  const ends = linesIn(flow).flatMap((line) =>
    /[，、]/.test(line.text) && !FINISHED.test(line.text) ? line.right : [],
  );
  const margin = quantile(ends, 0.75);
  const isShared = ends.filter((end) => Math.abs(end - margin) < size).length >= LEAST_FULL_LINES;
  return isShared && margin > right - (right - left) / 4 ? Math.min(margin, right) : right;
}

/** Facing pages have different margins, and text that nowhere nears the edge has no full lines. */
function measuresOf(sheets: Sheet[]): Map<Flow, Measure> {
  const flows = sheets.flatMap(({ number, flows }) => flows.map((flow) => ({ flow, parity: number % 2 })));
  const measures = new Map<Flow, Measure>();
  for (const group of groupBy(
    flows,
    ({ flow, parity }) => `${Math.round(flow.width)} ${flow.side} ${parity}`,
  ).values()) {
    const columns = group.map(({ flow }) => linesIn(flow));
    const lines = columns.flat();
    const { side, width } = group[0].flow;
    const steps = columns.flatMap((column) =>
      column.slice(1).map((line, index) => line.baseline - column[index].baseline),
    );
    const measure = {
      left: quantile(
        lines.map(({ left }) => left),
        0.05,
      ),
      right: Math.max(
        side ? 0 : width * 0.75,
        quantile(
          lines.map(({ right }) => right),
          0.93,
        ),
      ),
      size: quantile(
        lines.map(({ size }) => size),
        0.5,
      ),
      leading: quantile(steps, 0.25),
    };
    for (const { flow } of group) measures.set(flow, { ...measure, right: ownMargin(flow, measure) });
  }
  return measures;
}

/** Whether a line fills its measure and the next carries on from it. `next` is absent at the end of a column. */
function wraps(line: PrintedLine, next: PrintedLine | undefined, { right, leading }: Measure): boolean | undefined {
  const isFinished = FINISHED.test(line.text);
  // A word that does not fit takes its place on the next line whole.
  const word = Math.min(12, /^[!-~]*/.exec(next?.text ?? '')?.[0].length ?? 0) / 2;
  if (line.right < right - (2.5 + word) * line.size) return isFinished ? false : undefined;
  if (!next) return isFinished ? undefined : true;
  const step = next.baseline - line.baseline;
  if (step > Math.max(leading * 2, line.size * 3) || Math.abs(next.size - line.size) > line.size / 4)
    return isFinished ? false : undefined;
  if (isFinished && (step > leading * 1.2 || next.left > line.left + line.size)) return false;
  return !line.text.endsWith('。') || next.left < line.left - line.size;
}

/** Where a line holds two paragraphs: a caption and its unit, or a sentence and a caption. */
function breakIn(text: string): number {
  if (captionOf(tidy(text))) return text.search(new RegExp(`\\s${UNIT_LINE.source}`));
  const at = text.search(/(?<=[。：])\s+表/);
  return at > 0 && captionOf(tidy(text.slice(at)))?.title ? at : -1;
}

function paragraphsOf(line: PrintedLine, next: PrintedLine | undefined, measure: Measure): Omit<Paragraph, 'place'>[] {
  const at = next ? -1 : breakIn(line.text);
  if (at > 0)
    return [line.text.slice(0, at), line.text.slice(at)].map((text) => ({
      kind: 'paragraph',
      text: tidy(text),
      wraps: false,
    }));
  const isInset = line.left > measure.left + line.size * 3;
  const isShort = line.right - line.left < (measure.right - measure.left) * 0.7 || line.size > measure.size * 1.1;
  const centred = isInset && isShort && Math.abs(centreOf(line) - centreOf(measure)) < line.size * 1.5;
  const isUnitLine = (own?: PrintedLine): boolean =>
    own !== undefined && own.left > centreOf(measure) - own.size * 8 && own.text.search(UNIT_LINE) === 0;
  const heading =
    line.size > measure.size * 1.25 && !FINISHED.test(line.text) && (centred || line.right < measure.right * 0.8);
  const runsOn =
    centred || isUnitLine(line) || isUnitLine(next) || CONTINUED.test(line.text) ? false : wraps(line, next, measure);
  return [
    {
      kind: 'paragraph',
      text: tidy(line.text),
      wraps: runsOn,
      ...(centred && { centred }),
      ...(heading && { heading }),
    },
  ];
}

/** How many lines at the top of a column only say that a table goes on, or -1 if no table follows them. */
function continuationLines({ items }: Flow): number {
  const count = items.findIndex(isGrid);
  const isReminder = ({ text }: PrintedLine): boolean => CONTINUED.test(text) || text.search(UNIT_LINE) === 0;
  return count >= 0 && (items.slice(0, count) as PrintedLine[]).every(isReminder) ? count : -1;
}

export function blocksOfSheets(sheets: Sheet[]): Block[] {
  dropFurniture(sheets);
  const measures = measuresOf(sheets);
  const parts: (Paragraph | GrowingTable)[] = [];
  for (const { number, flows, fault } of sheets) {
    let count = 0;
    const nextPlace = (): Place => ({ page: number, line: ++count });
    const isRecognised = fault === 'recognised';
    for (const flow of flows) {
      const [last, skipped] = [parts.at(-1), continuationLines(flow)];
      const grid = flow.items[skipped];
      const goesOn =
        last instanceof GrowingTable && isGrid(grid) && last.extend(grid, nextPlace, isRecognised, skipped > 0);
      const items = goesOn ? flow.items.slice(skipped + 1) : flow.items;
      for (const [index, item] of items.entries()) {
        if (isGrid(item)) {
          parts.push(new GrowingTable(item, nextPlace, isRecognised));
          continue;
        }
        const next = items[index + 1];
        const place = nextPlace();
        const unreliable = isRecognised || item.text.includes(UNREADABLE);
        for (const paragraph of paragraphsOf(item, isGrid(next) ? undefined : next, measures.get(flow) as Measure)) {
          parts.push({ ...paragraph, place, ...(unreliable && { unreliable }) });
        }
      }
    }
  }
  return parts.map((part) => (part instanceof GrowingTable ? part.finish() : part));
}
