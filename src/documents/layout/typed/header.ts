// Which columns the pieces of a header are over, in a table that is set with spaces.
import { groupBy } from '../../../base/lists-by-key.js';
import { heightOf, type Placed, place, type Span } from '../aligned/columns.js';
import { isBeside, isSunken } from '../aligned/header.js';
import { distance, match, offCentre, placeLines } from './columns.js';
import { areStacked, SIZE, STEP, setBaselines, sharesColumn, type TypedLine } from './lines.js';

const DRIFT = STEP * 40;
const SERIAL = /^[序编号 ]+$/;

/** Positions are too rough to centre a cell by, so it takes all the lower names up to those of the next such cell. */
function widen(placed: Placed, header: Placed[], columns: Span[]): void {
  const reach = (own: Placed, step: number): number => {
    let column = own.first;
    while (isSunken(column + step, own, header)) column += step;
    return column;
  };
  const [first, furthest] = [reach(placed, -1), reach(placed, 1)];
  const next = header.find((other) => isBeside(other, placed) && other.first === furthest + 1);
  const lowest = (column: number): string | undefined => header.findLast((other) => other.first === column)?.piece.text;
  const costOf = (last: number): number =>
    !next || lowest(last + 1) === lowest(first)
      ? 0
      : offCentre(placed.piece, columns[first], columns[last]) +
        offCentre(next.piece, columns[last + 1], columns[reach(next, 1)]);
  let last = furthest;
  for (let end = furthest - 1; end >= placed.first; end--) if (costOf(end) < costOf(last)) last = end;
  const slack = (columns[last].right - columns[first].left) / 3;
  if (offCentre(placed.piece, columns[first], columns[last]) < slack) Object.assign(placed, { first, last });
}

/** One header may be over several columns of names, which are those before `end`. */
function coverNames(header: Placed[], columns: Span[], end: number): void {
  const names = header.filter(({ piece, last }) => last < end && !SERIAL.test(piece.text));
  for (let column = 0; column < end && names.length > 0; column++) {
    if (header.some(({ first, last }) => first <= column && column <= last)) continue;
    const neighbours = names.filter(({ first, last }) => last === column - 1 || first > column);
    const [nearest] = neighbours.sort(
      (a, b) => distance(a.piece, columns[column]) - distance(b.piece, columns[column]),
    );
    const wider = nearest && { first: Math.min(nearest.first, column), last: Math.max(nearest.last, column) };
    for (const name of names.filter(({ first }) => first === nearest?.first)) Object.assign(name, wider);
  }
}

/** A header of one level, with a name for each column, is matched in order however far it has drifted. */
function placeInOrder(lines: TypedLine[], columns: Span[]): Placed[] | undefined {
  setBaselines(lines, (a, b) => areStacked(lines[a], lines[b]));
  const own = placeLines(lines.map(({ pieces }) => pieces));
  const names = own.placed.flat();
  const isLevel = [...groupBy(names, ({ first }) => first).values()].every(
    (name) => Math.abs(heightOf(name) - heightOf(names)) < SIZE / 2,
  );
  // Two like names side by side, with a line over only one of them, are both under that.
  const lowest = own.placed.length > 1 ? own.placed[own.placed.length - 1] : [];
  const isCovered = ({ first }: Placed): boolean => own.placed[0].some((upper) => upper.first === first);
  const hasParent = lowest.some((name, at) => {
    const [before, text] = [lowest[at - 1], name.piece.text];
    return (
      before?.first === name.first - 1 &&
      isCovered(before) !== isCovered(name) &&
      before.piece.text.at(-1) === text.at(-1) &&
      /\p{sc=Han}$/u.test(text)
    );
  });
  return isLevel && !hasParent && own.columns.length === columns.length ? names : undefined;
}

/** `valued` are the columns of values. It is `guessed` if some pieces do not fit the columns. */
export function placeHeader(
  lines: TypedLine[],
  columns: Span[],
  valued: number[],
): { names: Placed[]; guessed: boolean } {
  const inOrder = placeInOrder(lines, columns);
  if (inOrder) return { names: inOrder, guessed: false };
  const paths = lines.map(({ pieces }) => match(pieces, columns, () => DRIFT));
  const placed = lines.map(({ pieces }, line) =>
    pieces.map((piece, at) => {
      const column = paths[line][at] < 0 ? place(piece, columns).first : paths[line][at];
      return { piece, first: column, last: column };
    }),
  );
  setBaselines(lines, (a, b) => sharesColumn(placed[a], placed[b]));
  const names = placed.flat();
  for (const name of names) widen(name, names, columns);
  // The lines of one cell stand over each other.
  const isMixed = [...groupBy(names, ({ first, last }) => `${first} ${last}`).values()].some(
    ([top, ...rest]) => valued.includes(top.first) && rest.some(({ piece }) => distance(piece, top.piece) > STEP * 5),
  );
  coverNames(names, columns, valued[0] ?? 0);
  return { names, guessed: isMixed || paths.flat().includes(-1) };
}
