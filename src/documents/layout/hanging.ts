// Lists in two columns, where one name on the left has several lines on the right:
//
//   ——持续时间：    5 kHz时为15 ms
//     （见图2）     100 kHz时为0.75 ms
import { labelOf } from '../structure/labels.js';
import { type Line, piecesOf } from './lines.js';

const ASIDE = /^[(（].*[)）]$/;

/** Repeats the name on each of its lines, unless the line only wraps the one above. */
export function withHangingNames(lines: Line[]): Line[] {
  const margin = lines.reduce((most, { right }) => Math.max(most, right), 0);
  let open: { name: Line; left: number } | undefined;
  return lines.map((line, index) => {
    if (!open && !line.text.includes('\t')) return line;
    const pieces = piecesOf(line);
    const [first, last] = [pieces[0], pieces[pieces.length - 1]];
    const isBeside = open && Math.abs(last.left - open.left) < line.size / 2;
    if (open && isBeside && (pieces.length === 1 || (pieces.length === 2 && ASIDE.test(first.text)))) {
      const wraps = lines[index - 1].right > margin - line.size * 2 || ASIDE.test(last.text);
      return wraps ? line : { ...line, left: open.name.left, text: `${open.name.text} ${last.text}` };
    }
    const label = pieces.length === 2 ? labelOf(first.text) : undefined;
    const isItem = label?.kind === 'item' && label.style !== '1' && label.rest !== '';
    open = isItem ? { name: first, left: last.left } : undefined;
    return line;
  });
}
