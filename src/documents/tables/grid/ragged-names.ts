// In a table that has lost its merged cells, a row keeps only the names that change. This gives it the others.
import type { Label } from '../../../standards/quantity/reader.js';
import { isSelector, LONGEST } from '../cell-text.js';
import type { Cues } from '../cues.js';

const ITEM_MARK = /^[(（]\d+[)）]/;

const labelOf = (name: string, { reader }: Cues): Label => reader.readLabel(name.slice(0, LONGEST));

/** Two entries of one list tend to start or end alike: 入口处 and 出口处, L≤10m and L＞10m. */
function areAlike(a: string, b: string): boolean {
  if (isSelector(a) || isSelector(b)) return isSelector(a) && isSelector(b);
  return a[0] === b[0] || a.at(-1) === b.at(-1);
}

export class NamePath {
  /** The last row's names, outermost first. */
  names: string[] = [];
  /** The last row could as well have stood elsewhere. */
  guessed = false;
  /** The last row opened a group, and a group has more than one row. */
  private isOpening = false;
  private readonly inner = new Set<string>();

  /** @param levels How many columns of names the header has, if each has a header of its own. */
  constructor(
    private readonly levels: number,
    private readonly hasSerial: boolean,
    private readonly cues: Cues,
  ) {}

  advance(own: string[], isNumbered: boolean): void {
    const most = this.keptBy(own, isNumbered);
    const rival = this.names.slice(0, most).findIndex((name) => own.some((other) => this.areRivals(name, other)));
    const kept = rival < 0 ? most : rival;
    const opened = kept === 0 && own.length > 1;
    this.names = [...this.names.slice(0, kept), ...own];
    for (const name of this.names.slice(1)) this.inner.add(name);
    this.isOpening = opened;
  }

  /** A name with a unit, a sign or a number of its own does not stand under another that has one. */
  private areRivals(a: string, b: string): boolean {
    const [one, other] = [a, b].map((name) => this.cues.ask(labelOf, name));
    if (ITEM_MARK.test(a) && ITEM_MARK.test(b)) return true;
    return !/\d/.test(other.name.slice(-1)) && Boolean((one.unit && other.unit) || (one.op && other.op));
  }

  /** How many of the last row's names still hold. */
  private keptBy(own: string[], isNumbered: boolean): number {
    const { names } = this;
    const spare = Math.max(0, names.length - own.length);
    this.guessed = false;
    if (own.length === 0) return names.length;
    const isSibling = spare > 0 && (this.inner.has(own[0]) || areAlike(own[0], names[spare]));
    if (isNumbered) return isSibling && this.isOpening ? spare : 0;
    if (this.hasSerial) {
      // A name with a unit of its own has covered the serial number.
      if (spare === 0 && /[(（/].*[A-Za-z%]/.test(own[0]) && own.length > 1) return 0;
      if (spare <= 1 || isSibling) return Math.max(1, spare);
      const level = names.findLastIndex((name, i) => i > 0 && i < spare && areAlike(own[0], name));
      if (level > 0) return level;
      // A name is no sibling of a bound, so it takes the place of the name above that.
      if (isSelector(names[spare])) return spare - 1;
      this.guessed = !this.isOpening && this.levels < names.length;
      return spare;
    }
    if (spare === 0 || isSibling || this.isOpening || this.levels >= names.length) return spare;
    this.guessed = true;
    return 0;
  }
}
