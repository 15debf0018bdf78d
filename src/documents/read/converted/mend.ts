// Mends what a converter did to a PDF when it made text, Markdown, HTML or a Word file of it.
import type { Block, DocumentWarning, Paragraph, Reading, Table } from '../../blocks.js';
import { captionOf } from '../../structure/labels.js';
import { withBoxTables } from './box-tables.js';
import { furnitureOf, LONGEST_LINE } from './furniture.js';
import { joinShreds } from './shreds.js';
import { withSigns } from './signs.js';

/** The decimal points of a line, which were set lower than its digits. */
const POINTS_ALONE = /^[.．](?: ?[.．]){1,3}$/;
const ENOUGH = 5;

function withoutFurniture(blocks: Block[]): Block[] {
  // A converter may set a running head as a table, to keep its parts apart.
  const textOf = (block: Block): string =>
    block.kind === 'paragraph'
      ? block.text
      : block.rows.length === 1
        ? block.rows[0].cells.join(' ')
        : ' '.repeat(block.rows.length * LONGEST_LINE);
  const breaks = new Set(blocks.flatMap((block, at) => (block.kind === 'paragraph' && block.startsPage ? at : [])));
  const dropped = furnitureOf(blocks.map(textOf), breaks);
  return dropped.size === 0 ? blocks : blocks.filter((_, at) => !dropped.has(at));
}

/** A caption and its unit may be drawn into the table under them, beside a header that reaches up to their line. */
function withCaptionOut(table: Table): Block[] {
  if (table.rows.length < 3) return [table];
  const [{ cells, place }, next] = table.rows;
  const own = [...new Set(cells.filter((cell, column) => cell !== '' && cell !== next.cells[column]))];
  const isCaption =
    own.length > 0 &&
    own.length < 3 &&
    captionOf(own[0])?.number &&
    own.slice(1).every((cell) => cell.startsWith('单位'));
  if (!isCaption || new Set(cells.filter(Boolean)).size < 2) return [table];
  const lines = own.map(
    (text): Paragraph => ({ kind: 'paragraph', text: text.replaceAll('\n', ' '), place, wraps: false }),
  );
  return [...lines, { ...table, rows: table.rows.slice(1) }];
}

/** Where each font of a line went to a line of its own, numbers have left their sentences and lost their points. */
function doubtScattered(blocks: Block[]): Reading {
  const points = blocks.filter(
    (block): block is Paragraph => block.kind === 'paragraph' && POINTS_ALONE.test(block.text),
  );
  if (points.length < ENOUGH) return { blocks, warnings: [] };
  const message =
    'numbers were parted from their decimal points when the text was taken from a PDF: use the PDF itself';
  const warning: DocumentWarning = { code: 'UNRELIABLE_TEXT', message, ...points[0].place };
  const doubted = blocks.map((block) =>
    block.kind === 'paragraph'
      ? { ...block, unreliable: true }
      : { ...block, rows: block.rows.map((row) => ({ ...row, unreliable: true })) },
  );
  return { blocks: doubted, warnings: [warning] };
}

export function mendConverted(blocks: Block[]): Reading {
  const { blocks: checked, warnings } = doubtScattered(withBoxTables(withSigns(blocks)));
  const whole = withoutFurniture(joinShreds(checked));
  return { blocks: whole.flatMap((block) => (block.kind === 'table' ? withCaptionOut(block) : block)), warnings };
}
