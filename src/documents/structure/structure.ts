// From a reader's paragraphs and tables to a document's clauses and grids.
import { defaultAnalyzer } from '../../standards/analyzer.js';
import { type Block, type DocumentWarning, MAX_COLUMNS, tooLarge } from '../blocks.js';
import { kindOf } from '../tables/cell-text.js';
import { Cues } from '../tables/cues.js';
import { returnDisplaced } from '../tables/find/displaced.js';
import { type FramedTable, frameTables } from '../tables/find/frame.js';
import { recoverLooseTables } from '../tables/find/loose/find.js';
import { splitTable } from '../tables/find/split.js';
import { captionText, type Grid, gridOf } from '../tables/grid/grid.js';
import type { DocumentClause } from './clause.js';
import { captionOf, isTitle } from './labels.js';
import { unfoldLists } from './lists.js';
import { Outline } from './outline.js';
import { findParts, type Part } from './parts.js';
import { joinWrapped, splitRunOn } from './wrapping.js';

export interface Structure {
  clauses: DocumentClause[];
  tables: Grid[];
}

function warnOfRagged(grid: Grid, warnings: DocumentWarning[], cues: Cues): void {
  const lost = grid.rows.filter(
    ({ cells, unaligned }) => unaligned && cells.slice(1).some((cell) => kindOf(cell, cues) === 'value'),
  );
  if (lost.length === 0) return;
  const count = `${lost.length} of ${grid.rows.length - grid.headerRows} rows`;
  const message = `${captionText(grid) || 'a table'}: ${count} do not line up with the header, and are given without limits`;
  warnings.push({ code: 'RAGGED_TABLE', message, ...lost[0].place });
}

/** A caption that is left among the paragraphs belongs to a picture, or to lines that could not be made a table. */
function warnOfMissing(blocks: Block[], parts: Part[], tables: Grid[], warnings: DocumentWarning[]): void {
  const seen = new Set(tables.map(({ number }) => number));
  for (const [index, block] of blocks.entries()) {
    if (block.kind !== 'paragraph' || parts[index] !== 'provision') continue;
    const { number = '', title = '' } = captionOf(block.text) ?? {};
    if (!number || seen.has(number) || !isTitle(title) || /…|\.{4}/.test(title)) continue;
    seen.add(number);
    const message = `表${number} has a caption but no table that could be read: if it is a picture, its limits are missing`;
    warnings.push({ code: 'MISSING_TABLE', message, ...block.place });
  }
}

function refuseWide(blocks: Block[]): void {
  for (const block of blocks) {
    const wide = block.kind === 'table' && block.rows.find(({ cells }) => cells.length > MAX_COLUMNS);
    if (wide) throw tooLarge(wide.place, `a table has at most ${MAX_COLUMNS} columns`);
  }
}

/** A document's clauses in order, and its tables. What a reader should know about them is added to `warnings`. */
export function findClauses(source: Block[], warnings: DocumentWarning[]): Structure {
  refuseWide(source);
  const cues = new Cues(defaultAnalyzer().quantities);
  const split = recoverLooseTables(unfoldLists(source, cues), cues).flatMap((block) =>
    block.kind === 'table' ? splitTable(block, cues) : block,
  );
  const blocks = joinWrapped(frameTables(returnDisplaced(split), cues)).flatMap(splitRunOn);
  const parts = findParts(blocks, warnings);
  const outline = new Outline();
  for (const [index, block] of blocks.entries()) {
    outline.enter(parts[index]);
    if (block.kind === 'paragraph') {
      outline.addParagraph(block, blocks[index + 1]);
      continue;
    }
    const grid = gridOf(block as FramedTable, cues);
    outline.addTable(grid, (block as FramedTable).continues === true);
    if (parts[index] === 'provision') warnOfRagged(grid, warnings, cues);
  }
  warnOfMissing(blocks, parts, outline.tables, warnings);
  if (outline.clauses.length === 0) warnings.push({ code: 'NO_CLAUSES', message: 'no clauses were found' });
  return { clauses: outline.clauses, tables: outline.tables };
}
