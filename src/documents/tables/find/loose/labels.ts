// A name or a serial number that is merged over several rows may come with the middle one of them, or with the last.
import { type LooseRow, namesIn } from './rows.js';

const isNumbered = ({ lead }: LooseRow): boolean => lead[0]?.kind === 'serial';
const isLabelled = (row: LooseRow): boolean => isNumbered(row) || namesIn(row) > 1;

function move(from: LooseRow, to: LooseRow): void {
  const own = from.lead.findLastIndex(({ kind }) => kind === 'text');
  if (from !== to) to.lead.unshift(...from.lead.splice(0, Math.max(own, Number(isNumbered(from)))));
}

/** Each label is in the middle of its rows, if the first row has none. */
function fromMiddles(rows: LooseRow[]): void {
  const labelled = [...rows.keys()].filter((at) => isLabelled(rows[at]));
  let [start, fits] = [0, true];
  for (const [order, at] of labelled.entries()) {
    const isBetween = at > start && rows[at].lead[0].lastLine < rows[at].lead[rows[at].lead.length - 1].line;
    const [end, next] = [2 * at - start + 1 - Number(isBetween), labelled[order + 1] ?? rows.length];
    fits &&= order === labelled.length - 1 ? end === next : end <= next;
    move(rows[at], rows[start]);
    start = Math.min(end, next);
  }
  if (!fits) for (const row of rows) row.guessed = true;
}

/** A label on a line of its own that has only one row after it is that of the rows before it too. */
function fromEnds(rows: LooseRow[]): void {
  let start = 0;
  for (const [at, row] of rows.entries()) {
    if (!isLabelled(row)) continue;
    const isApart =
      row.lead[0].lastLine < row.values[0].line && row.lead[row.lead.length - 1].line === row.values[0].line;
    if (start < at && isApart && !isNumbered(row) && (!rows[at + 1] || isLabelled(rows[at + 1]))) {
      move(row, rows[start]);
      for (const own of rows.slice(start, at + 1)) own.guessed = true;
    }
    start = at + 1;
  }
}

/** Moves each such label to the first of its rows. */
export function hoistLabels(all: LooseRow[]): void {
  const rows = all.filter(({ values }) => values.length > 0);
  if (rows.length > 0 && !isLabelled(rows[0]) && rows.some(isNumbered)) {
    fromMiddles(rows);
    return;
  }
  if (rows.length > 0 && isLabelled(rows[0])) fromEnds(rows);
  // A numbered row with one name has no parts, so the rows after it are those of the next number.
  let start: number | undefined;
  for (const [at, row] of rows.entries()) {
    if (!isNumbered(row)) continue;
    if (
      start !== undefined &&
      start < at &&
      namesIn(row) > 1 &&
      rows.slice(start, at).every((own) => namesIn(own) === 1)
    )
      move(row, rows[start]);
    start = isNumbered(row) && namesIn(row) === 1 ? at + 1 : undefined;
  }
}
