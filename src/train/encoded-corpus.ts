// A corpus as the ids that a decoder would see, with the true cuts beside them.
import type { Sentence } from '../corpus/sentence.js';
import { Alphabet, EDGE_ID, FIRST_CHARACTER_ID, MAX_ALPHABET_SIZE, standInId } from '../text/alphabet.js';
import { StandIn } from '../text/atom.js';
import { Char, classAt, classOf, widthOf } from '../text/characters.js';
import { QieciError } from '../text/errors.js';
import { foldUnit } from '../text/fold.js';
import { isAlphanumeric } from '../text/foreign-words.js';
import { withRoom } from '../text/growable.js';
import { FIRST, MUST_CUT, pieces } from '../text/pieces.js';

/** What the gap before a piece is. A forced cut is one that no decoder could miss. */
export enum Gap {
  Joined,
  Cut,
  Forced,
}

/** The characters of `words`, commonest first. Those seen once are left out, so that "unknown" is learnt too. */
export function alphabetOf(words: Iterable<string>): Alphabet {
  const counts = new Uint32Array(0x110000);
  const seen: number[] = [];
  for (const word of words) {
    for (let i = 0; i < word.length; ) {
      const point = word.codePointAt(i) as number;
      const code = point > 0xffff ? point : foldUnit(point);
      if (++counts[code] === 2) seen.push(code);
      i += widthOf(point);
    }
  }
  const characters = seen
    .filter((code) => classOf(code) !== Char.Digit && (code < 0xd800 || code >= 0xe000))
    .sort((a, b) => counts[b] - counts[a] || a - b)
    .slice(0, MAX_ALPHABET_SIZE - FIRST_CHARACTER_ID);
  return new Alphabet(Uint32Array.from(characters));
}

/** The ids of a word that a decoder could produce and tell from others, valid until the next call. */
export function encodeWord(alphabet: Alphabet, word: string): Uint16Array | undefined {
  pieces.clear();
  if (pieces.scan(alphabet, word, 0) < word.length) return undefined;
  for (let i = FIRST; i < pieces.end; i++) {
    if ((i > FIRST && pieces.gaps[i] === MUST_CUT) || pieces.ids[i] <= standInId(StandIn.Foreign)) return undefined;
  }
  return pieces.ids.subarray(FIRST, pieces.end);
}

/**
 * Examples are the stretches between edges, laid end to end with one edge between them:
 *
 *     ids      edge  我  爱  北  京  edge  你  好  edge
 *     edges    0                    5            8
 */
export class EncodedCorpus {
  ids = new Uint16Array(1024).fill(EDGE_ID);
  gaps = new Uint8Array(1024).fill(Gap.Forced);
  length = 1;
  /** The index of each edge. Example k lies between edges k and k + 1. */
  readonly edges = [0];
  /** The weight of each example. */
  readonly weights: number[] = [];

  constructor(
    readonly alphabet: Alphabet,
    sentences: Iterable<Sentence>,
  ) {
    for (const sentence of sentences) this.add(sentence);
    if (this.weights.length === 0) throw new QieciError('INVALID_INPUT', 'the corpus has no words to learn from');
  }

  private add({ words, weight = 1 }: Sentence): void {
    let text = '';
    const wordStarts: number[] = [];
    let endsAlphanumeric = false;
    for (const word of words) {
      // Two Latin words or numbers in a row had a space between them.
      if (endsAlphanumeric && isAlphanumeric(classAt(word, 0))) text += ' ';
      wordStarts.push(text.length);
      text += word;
      endsAlphanumeric = isAlphanumeric(classAt(word, word.length - 1));
    }
    let word = 0;
    for (let offset = 0; offset < text.length; ) {
      pieces.clear();
      offset = pieces.scan(this.alphabet, text, offset);
      this.ids = withRoom(this.ids, this.length + pieces.end);
      this.gaps = withRoom(this.gaps, this.length + pieces.end);
      for (let i = FIRST; i <= pieces.end; i++) {
        while (wordStarts[word] < pieces.starts[i]) word++;
        const gap = wordStarts[word] === pieces.starts[i] ? Gap.Cut : Gap.Joined;
        this.push(pieces.ids[i], pieces.gaps[i] === MUST_CUT ? Gap.Forced : gap, weight);
      }
    }
  }

  private push(id: number, gap: Gap, weight: number): void {
    if (id === EDGE_ID) {
      if (this.ids[this.length - 1] === EDGE_ID) return;
      this.edges.push(this.length);
      this.weights.push(weight);
    }
    this.ids[this.length] = id;
    this.gaps[this.length++] = gap;
  }
}
