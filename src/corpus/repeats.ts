// A sentence that a model has learnt from cannot test it, so copies of one must stay on one side of any split.
import { groupBy } from '../base/lists-by-key.js';
import { Random } from '../base/random.js';
import { fold } from '../text/fold.js';
import type { Sentence } from './sentence.js';

/** Copies share this, however they are cut, and whatever their width, case and script. */
export function textKeyOf({ words }: Sentence): string {
  return fold(words.join(''));
}

/** The indices of the copies of each text, in the order of their first. */
export function groupRepeats(sentences: readonly Sentence[]): number[][] {
  return [...groupBy([...sentences.keys()], (index) => textKeyOf(sentences[index])).values()];
}

/** Makes one sentence of those with the same words, and gives it all their weight. */
export function mergeRepeats(sentences: readonly Sentence[]): Sentence[] {
  return groupRepeats(sentences).flatMap((copies) => {
    if (copies.length === 1) return sentences[copies[0]];
    const merged = new Map<string, Sentence>();
    for (const index of copies) {
      const { words, weight = 1 } = sentences[index];
      const key = words.join('\n');
      merged.set(key, { words, weight: weight + (merged.get(key)?.weight ?? 0) });
    }
    return [...merged.values()];
  });
}

/** Draws texts at random, each with all its copies. `countOf` says how many of so many. Both parts keep their order. */
export function splitCorpus(
  sentences: readonly Sentence[],
  countOf: (texts: number) => number,
  seed = 1,
): [rest: Sentence[], drawn: Sentence[]] {
  const groups = groupRepeats(sentences);
  const ranks = Int32Array.from(groups.keys());
  new Random(seed).shuffle(ranks);
  const count = countOf(groups.length);
  const drawn = new Set(groups.filter((_, group) => ranks[group] < count).flat());
  return [sentences.filter((_, i) => !drawn.has(i)), sentences.filter((_, i) => drawn.has(i))];
}
