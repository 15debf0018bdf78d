// Between words and the ids that a model knows them by.
import type { Model } from '../model/file.js';
import { sectionOf } from '../model/open.js';
import { Alphabet, FIRST_CHARACTER_ID, MAX_ALPHABET_SIZE, standInId } from '../text/alphabet.js';
import { StandIn } from '../text/atom.js';
import { Char, classOf, isSurrogate, widthOf } from '../text/characters.js';
import { foldUnit } from '../text/fold.js';
import { FIRST, MUST_CUT, pieces } from '../text/pieces.js';

const MAX_CHARACTERS = MAX_ALPHABET_SIZE - FIRST_CHARACTER_ID;

/** What a model's card says was folded. Nothing means that it is plain. */
export function foldingOf(plain: boolean): string[] {
  return plain ? [] : ['width', 'case', 'script'];
}

export function alphabetIn(model: Model): Alphabet {
  return new Alphabet(sectionOf(model, 'alphabet', Uint32Array), model.card.folding.length === 0);
}

/** The characters that `words` use at least `minCount` times, commonest first. */
export function charactersOf(words: Iterable<string>, plain: boolean, minCount: number): number[] {
  const counts = new Uint32Array(0x110000);
  const seen: number[] = [];
  for (const word of words) {
    for (let i = 0; i < word.length; ) {
      const point = word.codePointAt(i) as number;
      const code = plain || point > 0xffff ? point : foldUnit(point);
      if (++counts[code] === minCount) seen.push(code);
      i += widthOf(point);
    }
  }
  return seen
    .filter((code) => (plain || classOf(code) !== Char.Digit) && !isSurrogate(code))
    .sort((a, b) => counts[b] - counts[a] || a - b);
}

/** Past the limit of an alphabet's size, the last characters are left unknown. */
export function alphabetOf(characters: readonly number[], plain: boolean): Alphabet {
  return new Alphabet(Uint32Array.from(characters.slice(0, MAX_CHARACTERS)), plain);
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
