// The numbers that a browser puts before the items of lists.
import { spell } from '../numerals.js';

const FORMATS = new Map([
  ['a', 'lowerLetter'],
  ['A', 'upperLetter'],
  ['i', 'lowerRoman'],
  ['I', 'upperRoman'],
  ['lower-alpha', 'lowerLetter'],
  ['lower-latin', 'lowerLetter'],
  ['upper-alpha', 'upperLetter'],
  ['upper-latin', 'upperLetter'],
  ['lower-roman', 'lowerRoman'],
  ['upper-roman', 'upperRoman'],
  ['cjk-ideographic', 'chineseCounting'],
  ['simp-chinese-informal', 'chineseCounting'],
  ['none', 'none'],
]);

const formatOf = (type = ''): string | undefined =>
  type
    .split(' ')
    .map((word) => FORMATS.get(word))
    .find(Boolean);
const typeIn = (style: Map<string, string>): string | undefined =>
  style.get('list-style-type') ?? style.get('list-style');

export class Lists {
  private readonly open: { format: string; next: number; latest?: number }[] = [];
  /** The last number of an outline. Where a table or a paragraph broke it off, it goes on with no outer item. */
  private path: number[] = [];

  start(name: string, attributes: Record<string, string | undefined>, style: Map<string, string>): void {
    const format = formatOf(typeIn(style) ?? attributes.type) ?? (name === 'ol' ? 'decimal' : 'bullet');
    this.open.push({ format, next: Number.parseInt(attributes.start ?? '', 10) || 1 });
  }

  end(): void {
    this.open.pop();
  }

  /** The mark of the next item, which may give its own `value` and style. */
  nextMark(value: string | undefined, style: Map<string, string>): string {
    const list = this.open.at(-1);
    if (list && list.format !== 'bullet' && formatOf(typeIn(style)) === 'none') return '';
    // Another mark tells a list from the one that it is in.
    if (!list || list.format === 'bullet')
      return this.open.at(-2)?.format === 'bullet' && this.open.length % 2 === 0 ? '- ' : '• ';
    const count = Number.parseInt(value ?? '', 10) || list.next;
    list.next = count + 1;
    list.latest = count;
    // Numbered lists inside each other are an outline, whose dotted numbers HTML cannot write.
    if (this.open.length > 1 && this.open.every(({ format }) => format === 'decimal')) {
      this.path = this.open.map(({ latest }, depth) => latest ?? this.path[depth] ?? 1);
      return `${this.path.join('.')} `;
    }
    return list.format === 'none' ? '' : spell(count, list.format) + (list.format === 'chineseCounting' ? '、' : '. ');
  }
}
