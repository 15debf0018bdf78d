// Some tables are no more than paragraphs in cells: a list of clauses with their numbers, or a frame round a text.
import type { Block, Paragraph, Row } from '../blocks.js';
import { closeUp, distinct, kindOf } from '../tables/cell-text.js';
import type { Cues } from '../tables/cues.js';
import { isTitle } from './labels.js';

const TEXT_HEADER =
  /^(?:(?:条文|条款|规范|标准)?(?:内容|正文|原文|文本)|条文|条款|规定|要求|text|clause|content|sentence|requirement)$/i;
const NUMBER_HEADER = /^(?:条文?号|条款号?|(?:条文|条款)?编号|序号|章节号?|number|no\.?|id|clause)$/i;

export interface ListedClause extends Paragraph {
  /** From a column of its own, so it may have any form. */
  number?: string;
}

function paragraphOf(text: string, { place, unreliable }: Row, number?: string): ListedClause {
  return { kind: 'paragraph', text: text.replaceAll('\n', ' '), place, wraps: false, unreliable, number };
}

/** The legend of a formula, set in columns: 式中 | d | —— | 直径. */
const isLegend = (cell: string, column: number, cells: string[]): boolean =>
  cell.startsWith('式中') || (/^—{2,3}\p{sc=Han}/u.test(cell) && /[A-Za-zΑ-ω]/.test(cells[column - 1] ?? ''));

function isListHeader({ cells }: Row): boolean {
  return cells.every((cell) => cell === '' || TEXT_HEADER.test(cell) || NUMBER_HEADER.test(cell));
}

function listedClauses(source: Row[], goesOn: boolean, cues: Cues): ListedClause[] | undefined {
  const isSentence = (cell = ''): boolean => cell.length > 5 && !isTitle(cell) && kindOf(cell, cues) !== 'value';
  const filled = source.filter(({ cells }) => cells.some(Boolean));
  const start = filled.findIndex(({ cells }) => distinct(cells).length > 1);
  const rows = filled.slice(start + 1);
  if (start < 0 || (filled.length === 1 && !goesOn) || filled.some(({ cells }) => cells.some(isLegend))) {
    const lines = filled.map((row) => paragraphOf(distinct(row.cells).join(' '), row));
    return lines.slice(filled.slice(0, 4).findIndex(isListHeader) + 1);
  }
  if (rows.length === 0) return undefined;
  const names = filled[start].cells.slice(0, filled[start].cells.findLastIndex(Boolean) + 1).map(closeUp);
  const mostly = (column: number): boolean =>
    rows.filter(({ cells }) => isSentence(cells[column])).length * 2 >= rows.length;
  const text = names.findIndex((name, column) => TEXT_HEADER.test(name) && mostly(column));
  // Beside a column of items, a requirement needs its item's name.
  const namesItems = (name: string, column: number): boolean =>
    (/项目|名称$|缺陷|部位/.test(name) && !/^(?:标准|规范|文件)/.test(name)) ||
    (column < text && cues.has(names[text], 'generic') && cues.has(name, 'items', 'dimensions'));
  if (text >= 0 && !names.some(namesItems)) {
    const numbers = [...names.keys()].filter((column) => column !== text && NUMBER_HEADER.test(names[column]));
    const number = numbers.find((column) => !/^(?:序号|id)$/i.test(names[column])) ?? numbers[0];
    const overfull = rows.some(({ cells }) => cells.length > names.length);
    return rows.flatMap((row) => {
      // In the last column, a separator that no one quoted belongs to the text.
      const cell = overfull && text === names.length - 1 ? row.cells.slice(text).join(',') : row.cells[text];
      return cell ? paragraphOf(cell, row, row.cells[number] || undefined) : [];
    });
  }
  // With no header, the first row is a clause like the rest.
  const last = names.length - 1;
  if (last > 1 || !isSentence(names[last]) || !/[。；]|[应宜得须]/.test(names[last]) || !mostly(last)) return undefined;
  return filled.slice(start).map((row) => {
    const [first, ...rest] = row.cells.filter(Boolean);
    if (rest.length === 0) return paragraphOf(first, row);
    const isNumber = /^[\w.-]+$|^第.+条$/.test(first);
    return isNumber ? paragraphOf(rest.join(','), row, first) : paragraphOf(`${first}：${rest.join(',')}`, row);
  });
}

/** Replaces each such table with its paragraphs. */
export function unfoldLists(blocks: Block[], cues: Cues): Block[] {
  return blocks.flatMap((block, i): Block | Block[] => {
    // In text, a row of one cell cuts the rows before or after it off from the rest. A header may be a table of its own.
    const goesOn = [i - 2, i + 1, i + 2].some((other) => blocks[other]?.kind === 'table');
    return (block.kind === 'table' && listedClauses(block.rows, goesOn, cues)) || block;
  });
}
