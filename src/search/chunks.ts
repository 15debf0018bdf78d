// Cuts a long text into passages, at the best place that keeps each within a length.

import { assertString } from '../base/errors.js';
import { checkArgument, checkOptions, is, type Schema } from '../base/options.js';
import { splitSentences } from '../parse/split-sentences.js';
import type { Segmenter } from '../segment/segmenter.js';
import { widthOf } from '../text/characters.js';
import { partsOf } from '../text/long-text.js';
import { sliceOf } from '../text/slices.js';
import type { Token } from '../text/token.js';

export interface ChunkOptions {
  /** The most UTF-16 units in a chunk: 500 by default. */
  maxLength?: number;
  /**
   * A chunk starts with as many whole sentences of the one before as fit in this many units: 0 by default, and at most
   * half of `maxLength`.
   */
  overlap?: number;
  /** The default segmenter if absent. */
  segmenter?: Segmenter;
}

/** `source.slice(start, end) === text`. */
export interface Chunk {
  text: string;
  start: number;
  end: number;
}

/** What ends at an offset. A later one is a better place to cut. */
enum Ending {
  Nothing,
  Word,
  Clause,
  Line,
  Sentence,
}

const CHUNK_OPTIONS: Schema<ChunkOptions> = {
  maxLength: is.whole(2),
  overlap: is.whole(0),
  segmenter: is.segmenter,
};
const CLAUSE_MARKS = '，,；;：:、';
const BLANK_LINE = /\n\s*\n|\r\s*\r/;
const SPACE = /\s/;

/** What a token ends, short of a sentence that has its final mark. */
function endingOf(token: Token, next: Token | undefined): Ending {
  const space = next?.kind === 'space' ? next.text : '';
  if (BLANK_LINE.test(space) || (token.text === '.' && space !== '')) return Ending.Sentence;
  if (/[\n\r]/.test(space)) return Ending.Line;
  if (CLAUSE_MARKS.includes(token.text)) return Ending.Clause;
  return next?.kind === 'punctuation' ? Ending.Nothing : Ending.Word;
}

function endingsOf(text: string, segmenter: Segmenter): Uint8Array {
  const endings = new Uint8Array(text.length + 1);
  let offset = 0;
  for (const part of partsOf(text)) {
    const tokens = segmenter.tokenize(part);
    for (const [i, token] of tokens.entries()) {
      const isItemNumber = token.text === '.' && tokens[i - 1]?.kind === 'number';
      if (token.kind !== 'space' && !isItemNumber) endings[offset + token.end] = endingOf(token, tokens[i + 1]);
    }
    for (const sentence of splitSentences(tokens)) {
      const { kind, end } = sentence[sentence.length - 1];
      const isFinal = kind === 'punctuation' && endings[offset + end] !== Ending.Clause;
      if (isFinal) endings[offset + end] = Ending.Sentence;
    }
    offset += part.length;
  }
  return endings;
}

/** The last of the best endings after `from`, up to `limit`. A token that is too long is cut between two characters. */
function bestEnd(text: string, endings: Uint8Array, from: number, limit: number): number {
  let best = limit;
  for (let end = limit - 1; end > from; end--) if (endings[end] > endings[best]) best = end;
  return best - (widthOf(text.codePointAt(best - 1) as number) - 1);
}

function skipSpaces(text: string, offset: number): number {
  let end = offset;
  while (SPACE.test(text[end] ?? '')) end++;
  return end;
}

export function findChunks(text: string, options: ChunkOptions, defaultSegmenter: () => Segmenter): Chunk[] {
  assertString(text, 'text');
  checkOptions(options, CHUNK_OPTIONS);
  const { maxLength = 500, overlap = 0, segmenter = defaultSegmenter() } = options;
  checkArgument(overlap, 'overlap', is.whole(0, maxLength >> 1));
  const endings = endingsOf(text, segmenter);
  const length = text.trimEnd().length;
  endings[length] = Ending.Sentence;
  const endFrom = (start: number, after: number): number =>
    start + maxLength >= length ? length : bestEnd(text, endings, after, start + maxLength);

  const chunks: Chunk[] = [];
  for (let fresh = skipSpaces(text, 0); fresh < length; ) {
    const previous = chunks.at(-1);
    let start = fresh;
    let end = endFrom(start, fresh);
    if (previous && overlap > 0) {
      // Sentences are repeated only as far back as leaves room for an ending as good.
      let needed = endings[end] === Ending.Nothing ? end : fresh + 1;
      while (needed < end && endings[needed] < endings[end]) needed++;
      let at = Math.max(previous.start + 1, fresh - overlap, needed - maxLength);
      while (at < fresh && endings[at] < Ending.Line) at++;
      start = skipSpaces(text, at);
      end = endFrom(start, fresh);
    }
    while (SPACE.test(text[end - 1])) end--;
    chunks.push({ text: sliceOf(text, start, end), start, end });
    fresh = skipSpaces(text, end);
  }
  return chunks;
}
