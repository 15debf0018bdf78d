// Regroups text that arrives in chunks into blocks that can be cut one at a time.
import { SENTENCE_ENDS } from '../text/atoms.js';
import { fold } from '../text/fold.js';
import type { Segmenter } from './segmenter.js';

/** A line is held until it ends or grows to this length. */
const LONG_LINE = 1 << 18;
/** The end of a long line is cut on trial to find a boundary, which must have a quarter of this on either side. */
const TRIAL = 1 << 13;

export class BlockSplitter {
  private held = '';
  /** The end of `held`, kept apart so that a long line is never copied to be looked at. */
  private tail = '';

  constructor(private readonly segmenter: Pick<Segmenter, 'boundaries'>) {}

  /** Returns the text that is ready, perhaps none. It ends with a line, or else at a boundary inside a long line. */
  push(chunk: string): string {
    const text = this.held + chunk;
    this.tail = (this.tail + chunk).slice(-TRIAL);
    const lineEnd = chunk.lastIndexOf('\n') + 1;
    const kept = lineEnd > 0 ? chunk.length - lineEnd : text.length < LONG_LINE ? text.length : this.afterBoundary();
    if (kept >= text.length) {
      this.held = text;
      return '';
    }
    this.held = text.slice(text.length - kept);
    return text.slice(0, text.length - kept);
  }

  /** Returns the rest. */
  flush(): string {
    const rest = this.held;
    this.held = '';
    this.tail = '';
    return rest;
  }

  /** The length of the tail after a boundary. One that ends a sentence is best, as no word depends on what it parts. */
  private afterBoundary(): number {
    const { tail } = this;
    const ends = this.segmenter.boundaries(tail).filter((end) => end > TRIAL / 4 && end < TRIAL - TRIAL / 4);
    const end = ends.findLast((offset) => SENTENCE_ENDS.includes(fold(tail[offset - 1]))) ?? ends.at(-1);
    return end === undefined ? Infinity : tail.length - end;
  }
}
