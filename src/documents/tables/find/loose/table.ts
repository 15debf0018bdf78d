// Makes a table of plain lines: a row on each with spaces between its cells, or a cell on each. Every likely end of the
// header and width of the rows is tried, and the least odd wins. Merged cells are put back later, as in any ragged table.
import { groupBy } from '../../../../base/lists-by-key.js';
import type { Paragraph, Row, Table } from '../../../blocks.js';
import type { Cues } from '../../cues.js';
import { headerOf, isTailHeader, ODDITY, tailOf } from './header.js';
import { hoistLabels } from './labels.js';
import { type Cutting, commonest, type LooseRow, namesIn, rises, rowsOf, runsOf } from './rows.js';
import type { Word } from './word.js';
import { type Words, wordsOf } from './words.js';
import type { Wraps } from './wraps.js';

interface Reading {
  header: string[][];
  body: Word[];
  cutting: Cutting;
  oddity: number;
}

const MAX_HEADER_CELLS = 36;
/** How many cells may stand between the header and the first values. */
const MAX_LEAD = 10;
const MAX_WIDTH = 16;
/** Readings are compared on this many cells. */
const SAMPLE = 150;

/** A page's end may be followed by the header again. */
function withoutRepeats(lines: Paragraph[]): Paragraph[] {
  let repeated = 0;
  return lines.filter(({ text }, at) => {
    const starts =
      at > 2 &&
      text === lines[0].text &&
      (lines[at + 1]?.text === lines[1].text || text.includes(' ')) &&
      /\d/.test(lines[at - 1].text + lines[at - 2].text);
    if (repeated > 0 && text === lines[repeated].text && repeated < at && !/^\d+$/.test(text)) repeated++;
    else repeated = Number(starts);
    return repeated === 0;
  });
}

/** The header ends before the first serial number, or a little before the first values. These may be its own. */
function endsOf(words: Word[]): number[] {
  const ends = new Set<number>();
  const serial = words.findIndex(({ kind }) => kind === 'serial');
  let runs = 0;
  for (let at = 1; at < Math.min(words.length, MAX_HEADER_CELLS) && runs < 2; at++) {
    const [word, before] = [words[at], words[at - 1]];
    if (word.kind === 'serial') ends.add(at);
    if (at === serial) break;
    if (word.kind !== 'value') continue;
    if (before.kind === 'value') ends.add(at);
    else {
      runs++;
      for (let lead = 0; lead <= Math.min(MAX_LEAD, at - 1); lead++) ends.add(at - lead);
    }
  }
  return [...ends].filter((end) => words[end].line > words[end - 1].lastLine && words[end].kind !== 'affix');
}

function widthsOf(body: Word[], isByRow: boolean): number[] {
  const lengths = runsOf(body, isByRow).flatMap(({ values }) => values.length || []);
  const usual = commonest(lengths);
  const parts = isByRow
    ? []
    : [...Array(Math.min(usual, MAX_WIDTH)).keys()].filter((width) => usual % width === 0 || lengths.length < 3);
  return [...new Set([usual, lengths[0], Math.max(...lengths), ...parts])].filter(
    (width) => width > 0 && width <= MAX_WIDTH,
  );
}

const shareOf = <T>(all: T[], has: (one: T) => boolean): number => all.filter(has).length / (all.length || 1);

/** The first row has all its names, as nothing is merged into it from above. */
function oddityOfRows(rows: LooseRow[], width: number): number {
  const valued = rows.filter(({ values }) => values.length > 0);
  const [first, ...others] = valued;
  if (!first) return Infinity;
  const most = others.length > 0 ? Math.max(...others.map(namesIn)) : Math.min(namesIn(first), 1);
  const usual = others.length > 0 ? commonest(others.map(namesIn)) : most;
  return (
    Math.max(0, namesIn(first) - most) * ODDITY.unusual +
    (namesIn(first) < usual ? ODDITY.odd : namesIn(first) < most ? ODDITY.slight : 0) +
    (first.values.length === width ? 0 : ODDITY.slight) +
    (rows[0] === first ? 0 : ODDITY.slight) +
    (others.length === 0 ? ODDITY.slight : 0) +
    shareOf(valued, ({ lead }) => lead.some(({ kind, text }) => kind === 'value' && /^[\d.]+$/.test(text))) *
      ODDITY.odd +
    shareOf(rows, ({ values }) => values.length === 0) * ODDITY.odd +
    shareOf(valued, ({ values }) => values.length < width) * ODDITY.odd +
    shareOf(valued, ({ values }) => values.length > width) * ODDITY.wrong * 2 +
    shareOf(valued, ({ guessed }) => guessed === true) * ODDITY.odd +
    shareOf(valued, ({ values }) => values[0].text.includes('\n')) * ODDITY.wrong +
    (namesIn(first) > 0 ? shareOf(valued, (row) => namesIn(row) === 0) * ODDITY.wrong * 2 : 0) +
    // Where numbers name the rows, they rise.
    (most === 0 && !rises(valued.map(({ values }) => values[0])) ? ODDITY.odd : 0)
  );
}

function readingsOf({ words, isByRow }: Words, wraps: Wraps, cues: Cues): Reading[] {
  return endsOf(words).flatMap((end) => {
    const [top, body] = [words.slice(0, end), words.slice(end, end + SAMPLE)];
    const tail = tailOf(top, cues).length;
    const lead = body.slice(
      0,
      Math.max(
        0,
        body.findIndex(({ kind }) => kind === 'value'),
      ),
    );
    const strays = lead.filter(
      (word) => isTailHeader(word, cues) || cues.has(word.text, 'serials', 'units', 'generic'),
    ).length;
    return widthsOf(body, isByRow).map((width) => {
      const cutting = { width, tail, isByRow, wraps };
      const rows = rowsOf(body, cutting).slice(0, body.length < SAMPLE ? undefined : -1);
      const first = rows.find(({ values }) => values.length > 0);
      const { rows: header, oddity } = headerOf(top, { names: first ? namesIn(first) : 0, numbers: width }, cues);
      return {
        body: words.slice(end),
        header,
        cutting,
        oddity: oddity + oddityOfRows(rows, width) + strays * ODDITY.odd,
      };
    });
  });
}

/** Lines that are the table's own rows, header and all, need no putting in order. */
function asGiven({ words, isByRow }: Words, wraps: Wraps, cues: Cues): Reading | undefined {
  const lines = [...groupBy(words, ({ line }) => line).values()];
  const isData = (line: Word[]): boolean => line.some(({ kind }) => kind === 'serial' || kind === 'value');
  const length = lines.findIndex((line, at) => at > 0 && isData(line));
  const [top, ...lower] = lines.slice(0, length);
  const isLower = (line: Word[]): boolean =>
    (line.length > 1 ||
      line[0].kind === 'affix' ||
      (lower.length > 1 && line === lower.at(-1) && lower[0].length > 1)) &&
    !line.some((word) => cues.has(word.text, 'serials', 'methods', 'remarks') || word.text === '项目');
  if (!isByRow || length < 1 || top.length < 2 || !lower.every(isLower)) return undefined;
  const body = lines.slice(length).flat();
  const tail = tailOf(top, cues).length;
  const header = [top, ...lower].map((line) => line.map(({ text }) => text));
  const width = commonest(runsOf(body, true).map(({ values }) => values.length));
  // Names that are wrapped make the header longer than any row.
  const widest = Math.max(
    ...rowsOf(body, { width, tail, isByRow, wraps }).map(
      (row) => row.lead.length + row.values.length + row.tail.length,
    ),
  );
  return top.length > widest + tail + 1
    ? undefined
    : { body, header, cutting: { width, tail, isByRow, wraps }, oddity: 0 };
}

function bestReading(lines: Paragraph[], wraps: Wraps, cues: Cues): (Reading & { isGuessed: boolean }) | undefined {
  const [plain, joined] = [undefined, wraps].map((own) => wordsOf(lines, own, cues));
  const given = asGiven(plain, wraps, cues);
  if (given) return { ...given, isGuessed: false };
  const readings = [plain, ...(joined.words.length < plain.words.length ? [joined] : [])].flatMap((words) =>
    readingsOf(words, wraps, cues),
  );
  const [best, ...others] = readings.sort((a, b) => a.oddity - b.oddity);
  if (!best || best.oddity > ODDITY.wrong * 3) return undefined;
  const rival = others.find(
    ({ body, cutting }) => body[0].line !== best.body[0].line || cutting.width !== best.cutting.width,
  );
  return {
    ...best,
    isGuessed: best.oddity > ODDITY.odd + ODDITY.slight || (rival?.oddity ?? Infinity) - best.oddity < ODDITY.slight,
  };
}

/** Plain pdftotext writes blocks of neighbouring cells, with empty lines between them, and not always row by row. */
function isInBlocks(lines: Paragraph[]): boolean {
  const steps = lines.slice(1).map(({ place }, at) => (place.line ?? 0) - (lines[at].place.line ?? 0));
  const isNumber = (at: number): boolean => /^[\d０-９.]+$/.test(lines[at].text);
  return shareOf(steps, (step) => step > 1) > 0.3 && steps.some((step, at) => step === 1 && isNumber(at + 1));
}

export function looseTableOf(given: Paragraph[], wraps: Wraps, cues: Cues): Table | undefined {
  const lines = withoutRepeats(given);
  const best = bestReading(lines, wraps, cues);
  if (!best) return undefined;
  const { header } = best;
  const isGuessed = best.isGuessed || (!best.cutting.isByRow && isInBlocks(lines));
  const body = rowsOf(best.body, best.cutting);
  hoistLabels(body);
  const rows = body.map(({ lead, values, tail, guessed }): Row => {
    const all = [...lead, ...values, ...tail];
    const own = lines.slice(all[0].line, all[all.length - 1].lastLine + 1);
    return {
      cells: all.map(({ text }) => text),
      place: lines[all[0].line].place,
      ...(own.some(({ unreliable }) => unreliable) && { unreliable: true }),
      // A power that had a line of its own may have been another number.
      ...((guessed || isGuessed || values.some(({ line, lastLine }) => line < lastLine)) && { guessed: true }),
    };
  });
  return { kind: 'table', rows: [...header.map((cells) => ({ cells, place: lines[0].place })), ...rows] };
}
