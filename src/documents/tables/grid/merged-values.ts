// Markdown and CSV write a merged value once, and leave the rest of its places empty. An empty cell may also mean that
// there is no value, so what is put back here is doubted unless it can have been nothing else.
import { kindOf } from '../cell-text.js';
import type { Cues } from '../cues.js';
import type { Layout } from './layout.js';

/** Such a table shows that it had merged cells by leaving a name empty. Asked before any is filled. */
export function hadMergedCells({ header, body }: Layout): boolean {
  const lacksName = ([first, second, third]: string[]): boolean => first === '' || (second === '' && Boolean(third));
  return !body[0]?.ids && [...header, ...body].some(({ cells }) => lacksName(cells));
}

/** One value may stand for a whole sampling plan: its n, c, m and M. */
function fillPlans(body: Layout['body'], start: number): void {
  for (const { cells } of body)
    if (cells.slice(start + 1, start + 4).join('') === '') cells.fill(cells[start], start, start + 4);
}

/**
 * A value that is alone under its header is for all of that header's columns, as is any in a row with a quantity of its
 * own. Any other empty cell is the one above.
 */
export function fillValues({ header, body }: Layout, cues: Cues): void {
  const [top, lowest] = [header[0]?.cells ?? [], header.at(-1)?.cells ?? []];
  if (lowest.includes('n')) {
    fillPlans(body, lowest.indexOf('n'));
    return;
  }
  const isValue = (cell: string | undefined): boolean => kindOf(cell, cues) === 'value';
  const isDash = (cell: string): boolean => kindOf(cell, cues) === 'dash';
  const isAside = (i: number): boolean =>
    top[i] === top[0] ||
    /(?:项目|名称)$/.test(top[i]) ||
    cues.has(lowest[i], 'units') ||
    cues.has(top[i], 'methods', 'counts', 'remarks', 'codes', 'units');
  const columns = [...top.keys()].filter(
    (i) => !isAside(i) && body.some(({ cells }) => isValue(cells[i]) || isDash(cells[i])),
  );
  // Cases in a single row, such as 一级 and 二级, have no header over them.
  const areCases = header.length === 1 && columns.every((i) => !/[/(（]/.test(top[i]));
  const groupOf = (i: number): string => (areCases ? '' : top[i]);
  const firsts = new Map(columns.toReversed().map((i) => [groupOf(i), i]));
  const item = top.findIndex((name, i) => i < columns[0] && cues.has(name, 'items'));
  const unit = lowest.findIndex((name) => cues.has(name, 'units'));
  // A table that has dashes for no value, or merged cells in its header, does not leave a cell blank.
  const isExplicit = header.length > 1 || body.some(({ cells }) => cells.some(isDash));
  for (const [index, row] of body.entries()) {
    // A value that needs no unit may reach back over the column of units.
    if (unit >= 0 && row.cells[unit + 1] === '' && isValue(row.cells[unit])) row.cells[unit + 1] = row.cells[unit];
    const [given, above] = [[...row.cells], body[index - 1]?.cells ?? []];
    // A row with only a name may head the next ones, but one with only a number cannot.
    if (
      !columns.some((i) => isValue(given[i])) &&
      !(isValue(given[0]) && isValue(above[0]) && !cues.has(top[0] ?? '', 'serials'))
    )
      continue;
    const lasts = new Map(columns.filter((i) => given[i] !== '').map((i) => [groupOf(i), i]));
    const isOwnItem = item >= 0 && given[item] !== above[item];
    for (const i of columns.filter((column) => given[column] === '')) {
      const first = firsts.get(groupOf(i)) ?? i;
      const isAlone = lasts.get(groupOf(i)) === first;
      // A row that goes on with the name above changes only some of its values, and no maximum is a minimum too.
      const isChange = given[0] === above[0] && given[first] !== above[first] && above[first] !== above[i];
      const goesAcross = isOwnItem ? i > first && groupOf(i - 1) === groupOf(i) : isAlone && !isChange;
      const isAcross = goesAcross && !cues.reader.impliedOperator(lowest[i], ['extremes']);
      const source = isAcross ? row.cells[isOwnItem ? i - 1 : first] : above[i];
      if (!isValue(source)) continue;
      row.cells[i] = source;
      if (!(isAcross && isOwnItem && isExplicit)) row.filled = [...(row.filled ?? []), i];
    }
  }
}
