// Whether a line of a table only goes on with the cell on the line before it.
import type { Block } from '../../../blocks.js';

const ENDS_OPEN = /.[/、，(（及和或与]$|[(（][^)）]*$/;
const STARTS_OPEN = /^(?:[)）、，]|[及和或的]\p{sc=Han}|\/.|[(（[［](?![\d.]+[)）]|[一二三四五六七八九十][)）]))/u;
/** A longer line is prose, and shows whether the text was wrapped. */
const PROSE_LENGTH = 30;
/** The start of a document is enough to know its words by. */
const MAX_SAMPLE = 300_000;

/** Whether a cell cannot end as `before` does, or start as `after` does. */
export const mustJoin = (before: string, after: string): boolean => ENDS_OPEN.test(before) || STARTS_OPEN.test(after);

export class Wraps {
  private readonly texts: string[];
  private triples: Set<string> | undefined;

  constructor(blocks: Block[]) {
    this.texts = blocks.flatMap((block) => (block.kind === 'paragraph' ? block.text : []));
  }

  /** Whether the break seems to be inside a word, as in 颗粒|物. Its characters then stand together elsewhere in the document. */
  breaksWord(before: string, after: string): boolean {
    if (!/^\p{sc=Han}{2}$/u.test(before.slice(-1) + after[0])) return false;
    this.triples ??= this.triplesOfWrapped();
    const around = [before.slice(-2) + after[0], before.slice(-1) + after.slice(0, 2)];
    return around.some((triple) => this.triples?.has(triple));
  }

  /** None if the text's lines are whole paragraphs, since its cells are then whole too. */
  private triplesOfWrapped(): Set<string> {
    const long = this.texts.filter(({ length }) => length > PROSE_LENGTH);
    const isWrapped = long.filter((text) => !/[。；：]$/.test(text)).length * 3 > long.length;
    const sample = isWrapped ? this.texts.join('\n').slice(0, MAX_SAMPLE) : '';
    const triples = new Set<string>();
    for (let at = 0; at < sample.length - 1; at++) triples.add(sample.slice(at, at + 3));
    return triples;
  }
}
