// Cuts the cells of a table's body into rows. A row is its names, a run of values, and what is said about them.
import { isValue, type Word } from './word.js';
import { mustJoin, type Wraps } from './wraps.js';

export interface LooseRow {
  lead: Word[];
  values: Word[];
  tail: Word[];
  guessed?: boolean;
}

/** What stands under 检验方法 or 监控位置. */
const TAIL =
  /^(?:[A-Z]{2,3}(?:\/[TZ])? ?\d|附录|[按见用以每逐抽仅])|[。，]|(?:法|[测尺]量|目测|检查|仪|尺|排放口|排气筒|烟道|监控点|一致|相同|[均度定]值|平均|季)$/;

export const namesIn = ({ lead }: LooseRow): number =>
  lead.filter(({ kind }) => kind === 'text' || kind === 'value').length;

/** The runs of values, each with the words before it. With a row on each line, a run goes on to its line's last value. */
export function runsOf(words: Word[], isByRow: boolean): LooseRow[] {
  const runs: LooseRow[] = [{ lead: [], values: [], tail: [] }];
  for (const word of words) {
    const run = runs[runs.length - 1];
    const last = run.tail.at(-1) ?? run.values.at(-1);
    const isInRow = last && (isByRow ? last.lastLine === word.line : isValue(word));
    if (isInRow && isValue(word)) run.values.push(...run.tail.splice(0), word);
    else if (isInRow) run.tail.push(word);
    else if (last) runs.push({ lead: isValue(word) ? [] : [word], values: isValue(word) ? [word] : [], tail: [] });
    else (isValue(word) ? run.values : run.lead).push(word);
  }
  // A number before the last name of a line is a name too.
  for (const run of runs) {
    const end = run.values.findLastIndex((word) => !isValue(word));
    if (end > 0 && run.values.length - end > 2 && run.values.slice(0, end).filter(isValue).length === 1)
      run.lead.push(...run.values.splice(0, end + 1));
  }
  return runs;
}

/** Mends runs that are not of a row's width: a row that broke, a number that is a name, and several rows in one run. */
function toWidth(runs: LooseRow[], { width, tail, isByRow }: Cutting): LooseRow[] {
  const rows: LooseRow[] = [];
  let carried: Word[] = [];
  for (const [at, run] of runs.entries()) {
    const [last, lead, values] = [rows.at(-1), [...carried, ...run.lead], [...run.values]];
    const isNamed = lead.some(({ kind }) => kind === 'text');
    const next = runs[at + 1];
    carried = [];
    if (isByRow && lead.length === 0 && last?.tail.length === 0 && last.values.length + values.length <= width) {
      last.values.push(...values);
      last.tail = [...run.tail];
    } else if (
      values.length === 1 &&
      width > 1 &&
      next &&
      !isNamed &&
      next.lead.length > 0 &&
      run.tail.length + lead.length < 2
    ) {
      carried = [...lead, ...values, ...run.tail];
    } else if (isByRow || values.length <= width) rows.push({ lead, values, tail: [...run.tail] });
    else if (values.length <= width + tail && values.slice(width).every(({ text }) => !/\d/.test(text)))
      rows.push({ lead, tail: values.splice(width), values });
    else {
      if (values.length % width === 1 && next?.lead.length > 0) carried = values.splice(-1);
      rows.push(...rowsOfRun(lead, values, width));
    }
  }
  return rows;
}

export const rises = (words: Word[]): boolean =>
  words.map(({ text }) => Number(/[\d.]+/.exec(text)?.[0])).every((key, at, keys) => at === 0 || key >= keys[at - 1]);

/** Where no rules part the rows, each column's stack may come whole. */
function rowsOfRun(lead: Word[], values: Word[], width: number): LooseRow[] {
  const count = Math.ceil(values.length / width);
  const guessed = values.length % width > 0;
  if (guessed && count < 3) return [{ lead, values, tail: [] }];
  const indexes = [...Array(count).keys()];
  const isStacked =
    lead.length === 0 && rises(values.slice(0, count)) && !rises(indexes.map((row) => values[row * width]));
  const hasNames = lead.filter(({ kind }) => kind === 'text').length >= count;
  return indexes.map((row) => ({
    lead: row === 0 ? lead : [],
    values:
      isStacked || hasNames
        ? values.filter((_, at) => at % count === row)
        : values.slice(row * width, (row + 1) * width),
    tail: [],
    guessed,
  }));
}

/** Names that come one after another, and then a line of values for each, are one row with a stack in each cell. */
function withStacks(rows: LooseRow[]): LooseRow[] {
  const joined: LooseRow[] = [];
  for (let at = 0; at < rows.length; ) {
    let end = at + 1;
    while (rows[end]?.lead.length === 0) end++;
    const [{ lead, values }, group] = [rows[at], rows.slice(at, end)];
    const serial = lead.filter(({ kind }) => kind === 'serial');
    const names = lead.filter(({ kind }) => kind === 'text').length;
    const stackOf = (words: Word[]): Word => ({
      ...words[0],
      text: words
        .map(({ text, kind }) => (kind === 'affix' ? ' ' : '\n') + text)
        .join('')
        .trim(),
    });
    const isStack = lead.every(
      (word, at) => word.kind !== 'text' || lead[at - 1]?.kind !== 'text' || word.line > lead[at - 1].line,
    );
    if (
      group.length > 1 &&
      names >= group.length &&
      isStack &&
      group.every((row) => row.values.length === values.length)
    ) {
      joined.push({
        lead: [...serial, stackOf(lead.filter((word) => !serial.includes(word)))],
        values: values.map((_, column) => stackOf(group.map((row) => row.values[column]))),
        tail: group.flatMap(({ tail }) => tail),
        guessed: names > group.length + 1,
      });
    } else joined.push(...group);
    at = end;
  }
  return joined;
}

export interface Cutting {
  /** How many values a row has, and how many cells after them. */
  width: number;
  tail: number;
  isByRow: boolean;
  wraps: Wraps;
}

/** Gives the row above what of `lead` is its own: its last cells, or the rest of a name that is wrapped round its values. */
function returnTail(
  above: LooseRow,
  { lead, values }: LooseRow,
  known: Set<string>,
  names: number,
  { tail, isByRow, wraps }: Cutting,
): void {
  const name = above.lead.findLast(({ kind }) => kind === 'text');
  const lineEnd = lead.findLastIndex(({ line }) => line === lead[0].line);
  const rest =
    isByRow && above.tail.length === 0 && lead[lineEnd]?.kind === 'text' && lead[lineEnd].line !== values[0]?.line
      ? lead[lineEnd]
      : undefined;
  if (name && rest && (mustJoin(name.text, rest.text) || wraps.breaksWord(name.text, rest.text)))
    name.text += lead.splice(lineEnd, 1)[0].text;
  const serial = lead.findIndex(({ kind }) => kind === 'serial');
  const isTail = (word: Word, at: number): boolean =>
    at < serial ||
    (!isByRow && lead.length - at > names && values.length === 0) ||
    word.kind === 'affix' ||
    known.has(word.text) ||
    TAIL.test(word.text);
  let count = 0;
  const isFree = (word: Word): boolean => !isByRow || word.line !== values[0]?.line;
  while (
    tail > 0 &&
    count < lead.length &&
    isFree(lead[count]) &&
    lead[count].kind !== 'serial' &&
    (count < tail || serial > 0) &&
    isTail(lead[count], count)
  )
    count++;
  const own = lead.splice(0, count);
  for (const { text } of own) known.add(text);
  above.tail.push(...own);
}

/** How many cells at the start of `lead` are a row of words with no values. `names` is how many a row usually has. */
function wordRowLength({ lead, values }: LooseRow, names: number, { width, tail, isByRow }: Cutting): number {
  const nextSerial = lead.findIndex(({ kind }, at) => at > 0 && kind === 'serial');
  if (nextSerial > 0 && (lead[0].kind === 'serial' || lead[nextSerial].line > lead[0].line)) return nextSerial;
  const textsIn = (words: Word[]): number => words.filter(({ kind }) => kind === 'text').length;
  if (!isByRow) {
    const size = names + width + tail;
    return lead[0]?.kind !== 'serial' && textsIn(lead) >= size + names ? size : 0;
  }
  const length = lead.findIndex(({ line }) => line > lead[0].lastLine);
  return length > 0 && textsIn(lead.slice(0, length)) > 1 && textsIn(lead) > names + 1 && values.length > 0
    ? length
    : 0;
}

function withWordRows(row: LooseRow, names: number, cutting: Cutting): LooseRow[] {
  const rows: LooseRow[] = [];
  for (let length = wordRowLength(row, names, cutting); length > 0; length = wordRowLength(row, names, cutting))
    rows.push({ lead: row.lead.splice(0, length), values: [], tail: [] });
  return [...rows, row];
}

/** The value that most of these have. */
export function commonest(counts: number[]): number {
  const tally = new Map<number, number>();
  for (const count of counts) tally.set(count, (tally.get(count) ?? 0) + 1);
  return [...tally].sort(([a, many], [b, more]) => more - many || b - a)[0]?.[0] ?? 0;
}

/** `words` are copied, since their texts may grow. */
export function rowsOf(words: Word[], cutting: Cutting): LooseRow[] {
  const runs = runsOf(
    words.map((word) => ({ ...word })),
    cutting.isByRow,
  );
  const rows = toWidth(runs, cutting);
  const known = new Set<string>();
  for (const [at, row] of rows.entries()) if (at > 0) returnTail(rows[at - 1], row, known, namesIn(rows[0]), cutting);
  const stacked = withStacks(rows.filter(({ lead, values }) => lead.length + values.length > 0));
  const names = Math.max(1, commonest(stacked.map(namesIn)));
  return stacked.flatMap((row) => withWordRows(row, names, cutting));
}
