// A rare word of three characters learns large weights, as real text shows it only where it is right. It then takes a
// character from its neighbour, as 研究生 does in 研究 生命. These pairs of common words show where it is wrong.
import { groupBy } from '../../src/base/lists-by-key.js';
import type { Sentence } from '../../src/corpus/sentence.js';
import type { WordEntry } from '../../src/lexicon/dictionary.js';

/** By the lexicon's frequencies, a pair is at least this many times likelier than the reading with the rare word. */
const ODDS = 4;
/** The least frequency of a common word. */
const COMMON = 500;
/** Numerals join one another, whatever their frequencies. */
const NUMERAL = /[一二两三四五六七八九十百千万亿几]/;

/** Pairs of words across which a longer word appears by chance. All of those words are in the lexicon and the text. */
export function straddledPairs(lexicon: WordEntry[], text: Sentence[]): Sentence[] {
  const used = new Set(text.flatMap(({ words }) => words));
  const frequencies = new Map(
    lexicon.flatMap(({ word, frequency = 0 }) => (used.has(word) ? [[word, frequency]] : [])),
  );
  const frequencyOf = (word: string): number => frequencies.get(word) ?? 0;
  const words = [...frequencies.keys()];
  const short = words.filter(({ length }) => length === 2);
  const [byFirst, byLast] = [0, 1].map((place) => groupBy(short, (word) => word[place]));
  return words
    .filter((word) => word.length === 3 && !NUMERAL.test(word))
    .flatMap((long) => {
      const beatsLong = (pair: string[], rest: string): boolean =>
        pair.every((word) => frequencyOf(word) >= COMMON) &&
        frequencyOf(pair[0]) * frequencyOf(pair[1]) > ODDS * frequencyOf(long) * Math.max(frequencyOf(rest), 1);
      const before = (byLast.get(long[0]) ?? []).map((word) => [word, long.slice(1)]);
      const after = (byFirst.get(long[2]) ?? []).map((word) => [long.slice(0, 2), word]);
      return [
        ...before.filter((pair) => beatsLong(pair, pair[0][0])),
        ...after.filter((pair) => beatsLong(pair, pair[1][1])),
      ];
    })
    .map((pair) => ({ words: pair }));
}
