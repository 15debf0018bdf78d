// The text that the stages read: no whitespace or markup, half width and simplified script, with a way back to the source.
import { Char, classOf, isHan } from '../../text/characters.js';
import { foldUnit, narrow } from '../../text/fold.js';
import type { Span } from '../types.js';

export interface Rewrites {
  /** Finds where one of `each` matches. */
  any: RegExp;
  each: { pattern: RegExp; replacement: string }[];
}

const SPACE = 0x20;
/** Stays wide, so that it is never taken for the comma of 1,000. */
const WIDE_COMMA = 0xff0c;
const MINUS_SIGN = 0x2212;
const THOUSANDS =
  /(?<=(?<![\d.A-Za-z表图])\d{1,3}(?: \d{3}){0,3}[ \u00a0\u2009\u202f])\d{3}(?!\d)|(?<=\d\.\d{3}(?: \d{3})?[ \u00a0\u2009\u202f])\d{1,3}(?![\d.])|000(?!\d)/y;

function plainUnit(unit: number): number {
  if (isHan(unit) || unit === MINUS_SIGN) return foldUnit(unit);
  return unit === WIDE_COMMA ? unit : narrow(unit);
}

/** A listed word as it would stand in plain text. */
export function plainSpelling(word: string): string {
  return new PlainText(word).text;
}

export class PlainText {
  readonly text: string;
  /** The source span of each unit of `text`. */
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly units: number[] = [];
  private readonly hasSpaces: boolean;
  private hasSkippedSpace = false;

  constructor(
    readonly source: string,
    rewrites?: Rewrites,
  ) {
    this.hasSpaces = /\s/.test(source);
    let copied = 0;
    if (rewrites) {
      rewrites.any.lastIndex = 0;
      for (let match = rewrites.any.exec(source); match; match = rewrites.any.exec(source)) {
        if (match[0] === '') rewrites.any.lastIndex++;
        else copied = this.rewrite(rewrites, copied, match.index, rewrites.any.lastIndex);
      }
    }
    this.copy(copied, source.length);
    this.text = String.fromCharCode.apply(null, this.units);
  }

  /** The source span of `text.slice(start, end)`. */
  spanOf(start: number, end: number): Span {
    return { start: this.starts[start], end: this.ends[end - 1] };
  }

  /** The source of `text.slice(start, end)`, without whitespace. */
  written(start: number, end: number): string {
    return this.slice(this.starts[start], this.ends[end - 1]);
  }

  /** As `written`, for words that together must cover the source: dropped markup goes with the formula that it is in. */
  covering(start: number, end: number): string {
    return this.slice(this.seamAt(start), this.seamAt(end));
  }

  /** Whether the source has whitespace just before an offset. */
  isSpacedAt(offset: number): boolean {
    return this.starts[offset] > this.ends[offset - 1] && /\s/.test(this.source[this.starts[offset] - 1]);
  }

  private slice(start: number, end: number): string {
    const slice = this.source.slice(start, end);
    return this.hasSpaces ? slice.replace(/\s+/g, '') : slice;
  }

  private seamAt(offset: number): number {
    if (offset === 0) return 0;
    if (offset === this.text.length) return this.source.length;
    const before = classOf(this.units[offset - 1]);
    const staysBehind = before !== Char.Han && classOf(this.units[offset]) !== Char.Letter;
    return staysBehind ? Math.max(this.starts[offset], this.ends[offset - 1]) : this.ends[offset - 1];
  }

  private rewrite({ each }: Rewrites, copied: number, start: number, end: number): number {
    this.copy(copied, start);
    const rule = each.find(({ pattern }) => {
      pattern.lastIndex = start;
      return pattern.test(this.source);
    });
    const replacement = rule?.replacement ?? '';
    for (let i = 0; i < replacement.length; i++) this.push(replacement.charCodeAt(i), start, end);
    return end;
  }

  private copy(start: number, end: number): void {
    const { source } = this;
    for (let i = start; i < end; i++) {
      const unit = source.charCodeAt(i);
      if (isHan(unit) && !this.hasSkippedSpace) this.append(foldUnit(unit), i, i + 1);
      else this.push(unit, i, i + 1);
    }
  }

  private push(sourceUnit: number, start: number, end: number): void {
    const unit = plainUnit(sourceUnit);
    if (classOf(unit) === Char.Space) {
      this.hasSkippedSpace = true;
      return;
    }
    if (this.hasSkippedSpace && this.isKeptApart(unit, start)) this.append(SPACE, start, start);
    this.hasSkippedSpace = false;
    this.append(unit, start, end);
  }

  /** One space stays between two numbers or two Latin words, but not inside 10 000 or 0.000 3. */
  private isKeptApart(unit: number, start: number): boolean {
    const kind = classOf(unit);
    if (this.units.length === 0 || kind !== classOf(this.units[this.units.length - 1])) return false;
    THOUSANDS.lastIndex = start;
    return kind === Char.Letter || (kind === Char.Digit && !THOUSANDS.test(this.source));
  }

  private append(unit: number, start: number, end: number): void {
    this.units.push(unit);
    this.starts.push(start);
    this.ends.push(end);
  }
}
