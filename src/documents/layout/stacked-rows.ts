// Many tables leave out the rules between rows, so that one box holds a stack of names and the next a stack of values.
import { type Cell, cellOf, isValue, type Passage, passagesOf } from './cells.js';
import { type Line, linesOf } from './lines.js';
import { type Box, cluster, type Glyph, sizeOf } from './page.js';

/** The box of a cell, and what is in it. */
export interface Area extends Box {
  glyphs: Glyph[];
  passages: Passage[];
}

/** An upper and a lower deviation, or a value with another in brackets, are one value. */
function isStackOfValues({ passages }: Area): boolean {
  const texts = passages.map(({ text }) => text);
  const isPair = texts.length === 2 && /^(?:\+.*\n[-−+0]|0\n[-−]\d)/.test(texts.join('\n'));
  const values = texts.filter(isValue).length;
  return !isPair && values >= 2 && values >= texts.length * 0.6;
}

/** An area's cell in each row, or undefined if its passages do not follow the rows. */
function cellsAt(area: Area, baselines: number[], slack: number, isName: boolean): Cell[] | undefined {
  const rowsOf = ({ first, last }: Omit<Passage, 'text'>, reach = slack): number[] =>
    baselines.flatMap((baseline, row) => (baseline > first - reach && baseline < last + reach ? row : []));
  const startsRow = ({ baseline }: Line, above: Passage): boolean =>
    rowsOf(above).length > 0 && rowsOf({ first: baseline, last: baseline }).length > 0;
  // A name may fill its line by chance. One long passage, such as a remark, is wrapped and holds for all the rows.
  const lines = linesOf(area.glyphs);
  const isList = area.passages.length > Math.max(1, lines.length / 3) || (isName && lines.length >= baselines.length);
  const passages = isList ? passagesOf(lines, area.right - area.left, startsRow) : area.passages;
  const own: Passage[][] = baselines.map(() => []);
  // A passage with no values beside it heads those below it.
  let [heading, isHeadingOpen]: [Passage[], boolean] = [[], false];
  let [placed, latest] = [0, -1];
  for (const passage of passages) {
    const rows = rowsOf(passage);
    if (rows.length > 1) return undefined;
    const beside = rowsOf(passage, slack * 2.4);
    // The lines of a cell that is centred on its row stand half a line above and below it.
    if (rows.length === 0 && beside.length === 1 && own[beside[0]].length + heading.length === 0) rows.push(beside[0]);
    else if (rows.length === 0 && beside.length === 1 && beside[0] === latest) rows.push(latest);
    if (rows.length === 0 && beside.length === 2 && passages.length > 1 && own[beside[0]].length === 0) {
      // It stands between the two rows that it names.
      own[beside[1]] = own[beside[0]];
      rows.push(beside[0]);
    }
    if (rows.length === 1) {
      [latest, isHeadingOpen] = [rows[0], false];
      own[latest].push(...heading, passage);
      placed++;
    } else if (latest >= 0 && (/^[(（]/.test(passage.text) || passage.first > baselines[baselines.length - 1]))
      own[latest].push(passage);
    else [heading, isHeadingOpen] = [isHeadingOpen ? [...heading, passage] : [passage], true];
  }
  const isLoneValue = placed === 1 && passages.length === 1 && isValue(passages[0].text);
  const isCentred = Math.abs(baselines[latest] * 2 - baselines[0] - baselines[baselines.length - 1]) < slack * 2;
  const cells = new Map(own.map((list) => [list, cellOf(list)]));
  return placed >= 2 || (isLoneValue && !isCentred) ? own.map((list) => cells.get(list) as Cell) : undefined;
}

/** The cells of the areas that hold several rows, if this row of areas is such a stack. */
function unstack(row: Area[], isOwn: (area: Area) => boolean): Map<Area, Cell[]> {
  const areas = [...new Set(row)].filter(isOwn);
  const stacks = areas.filter(isStackOfValues);
  if (stacks.every((area) => area === row[0])) return new Map();
  const slack = sizeOf(stacks[0].glyphs) * 0.45;
  const heightsOf = (area: Area): number[] =>
    area.passages.filter(({ text }) => isValue(text)).map(({ first }) => first);
  const heights = stacks.filter((area) => area !== row[0]).flatMap(heightsOf);
  // A serial number may stand between two of its rows, or have no values.
  const keys =
    stacks[0] === row[0]
      ? heightsOf(row[0]).filter((key) => heights.every((height) => Math.abs(height - key) > slack * 2.4))
      : [];
  const baselines = cluster([...heights, ...keys], (height) => height, slack).map(([height]) => height);
  const name = areas.find(({ passages }) => passages.some(({ text }) => !isValue(text)));
  const split = new Map<Area, Cell[]>();
  for (const area of areas) {
    const isSerial = area === row[0] && area.passages.length === 1;
    const cells = isSerial
      ? undefined
      : cellsAt(area, baselines, slack, area === name && area.left < stacks[stacks.length - 1].left);
    // A name, or a serial number, holds until the next.
    const isKey = name !== undefined && area.left <= name.left;
    for (const [at, cell] of cells?.entries() ?? [])
      if (cells && isKey && at > 0 && cell.text === '') cells[at] = cells[at - 1];
    if (cells) split.set(area, cells);
  }
  // Each row needs something that tells it from the others.
  const full = [...split.values()].filter((cells) => cells.filter(({ text }) => text !== '').length >= 2);
  return full.length >= 2 && stacks.every((area) => split.has(area)) ? split : new Map();
}

/** The rows of cells for a grid of areas. */
export function splitRows(areas: Area[][]): Cell[][] {
  const whole = new Map(areas.flat().map((area) => [area, cellOf(area.passages)]));
  return areas.flatMap((row, index) => {
    const split = unstack(row, (area) => !areas[index - 1]?.includes(area) && !areas[index + 1]?.includes(area));
    const [stack = [undefined]] = split.values();
    return stack.map((_, at) => row.map((area) => split.get(area)?.[at] ?? (whole.get(area) as Cell)));
  });
}
