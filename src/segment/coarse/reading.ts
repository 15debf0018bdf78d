// A text as the joiner reads it. With the hash of each prefix at hand, that of any span takes no loop:
//
//     sums[i + 1] = (sums[i] + units[i]) × BASE          hash(start, end) = sums[end] − sums[start] × BASE ^ (end − start)
import { foldTable } from '../../text/fold.js';

const BASE = 0x2c1b3c6d;
/** A longer span gets a hash that means nothing, as no list has such a string. */
const POWER_MASK = 63;
const POWERS = new Int32Array(POWER_MASK + 1);
for (let i = 0, power = 1; i <= POWER_MASK; i++, power = Math.imul(power, BASE)) POWERS[i] = power;

export class Reading {
  /** Folded. */
  readonly units: Uint16Array;
  private readonly sums: Int32Array;

  /** Has room for a text of this length. */
  constructor(length: number) {
    this.units = new Uint16Array(length);
    this.sums = new Int32Array(length + 1);
  }

  static of(text: string): Reading {
    return new Reading(text.length).read(text);
  }

  read(text: string): this {
    const { units, sums } = this;
    const folded = foldTable();
    for (let i = 0, sum = 0; i < text.length; i++) {
      const unit = folded[text.charCodeAt(i)];
      sum = Math.imul((sum + unit) | 0, BASE);
      units[i] = unit;
      sums[i + 1] = sum;
    }
    return this;
  }

  hashOf(start: number, end: number): number {
    return (this.sums[end] - Math.imul(this.sums[start], POWERS[(end - start) & POWER_MASK])) | 0;
  }

  /** The last two units of a span as one number. */
  endingOf(start: number, end: number): number {
    const isLonger = (start + 1 - end) >> 31;
    return ((this.units[end - 1 + isLonger] << 16) & isLonger) | this.units[end - 1];
  }
}
