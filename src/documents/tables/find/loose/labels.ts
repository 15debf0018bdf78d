// A name or a serial number that is merged over several rows may come with the middle one of them, or with the last.
import { type LooseRow, namesIn } from './rows.js';

const isNumbered = ({ lead }: LooseRow): boolean => lead[0]?.kind === 'serial';
const isLabelled = (row: LooseRow): boolean => isNumbered(row) || namesIn(row) > 1;

/** `kept` is how many names the row has of its own. */
function move(from: LooseRow, to: LooseRow, kept = 1): void {
  const own = kept > 0 ? from.lead.findLastIndex(({ kind }) => kind === 'text') : from.lead.length;
  if (from !== to) to.lead.unshift(...from.lead.splice(0, Math.max(own, Number(isNumbered(from)))));
}

/** The first row has no label, so each may be in the middle of its rows. It is, if the groups then come out even. */
function fromMiddles(rows: LooseRow[]): void {
  const kept = namesIn(rows[0]);
  const labelled = [...rows.keys()].filter((at) => isNumbered(rows[at]) || namesIn(rows[at]) > kept);
  const isBetween = (at: number): boolean => rows[at].lead[0].lastLine < rows[at].values[0].line;
  let [start, fits] = [0, true];
  const starts = labelled.map((at, order) => {
    const [first, next] = [start, labelled[order + 1] ?? rows.length];
    const end = 2 * at - first + 1 - Number(at > first && isBetween(at));
    fits &&= order === labelled.length - 1 ? end === next : end <= next;
    start = Math.min(end, next);
    return first;
  });
  // Otherwise the first row may only have one name across two columns.
  const mustMove = kept === 0 || rows.some(isNumbered);
  const unsure = labelled.filter(isBetween).flatMap((at) => rows.slice(at - 1, at + 1));
  for (const row of fits ? [] : mustMove ? rows : unsure) row.guessed = true;
  const isApart = labelled.length > 1 || labelled.some(isBetween);
  if (mustMove || (fits && isApart))
    for (const [order, at] of labelled.entries()) move(rows[at], rows[starts[order]], kept);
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
  if (rows.length === 0) return;
  if (!isLabelled(rows[0])) {
    fromMiddles(rows);
    return;
  }
  fromEnds(rows);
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
