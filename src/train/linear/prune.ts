// Chooses the n-grams that a model keeps.
import { NGRAM_WIDTH } from '../../linear/features.js';
import type { LinearWeights } from './plain-weights.js';
import type { Reliance } from './reliance.js';

/** Stands in for one more occurrence, in proportion to the n-gram's weights: a listed word may have had none. */
const UNSEEN_LOSS = 0.2;
/** Above 1, because a rare n-gram of the corpus is rarer still in other text. */
const FREQUENCY_POWER = 1.3;
/** What an n-gram that is no word is worth beside one that is. A trap prevents crossings, which are the worst mistakes. */
const WORTH = { pair: 0.4, trap: 5 };

/** Marks the `limit` n-grams of most worth, which is worked out from each one's node and the size of its weights. */
function keep(
  { trie, ngrams }: LinearWeights,
  limit: number,
  worthOf: (node: number, squares: number) => number,
): Uint8Array {
  const worth = new Float32Array(trie.size);
  for (let node = 1; node < trie.size; node++) {
    let squares = 0;
    for (let slot = 0; slot < NGRAM_WIDTH; slot++) squares += ngrams[node * NGRAM_WIDTH + slot] ** 2;
    if (squares > 0) worth[node] = worthOf(node, squares);
  }
  const threshold = limit < trie.size ? worth.toSorted()[trie.size - 1 - limit] : 0;
  const kept = new Uint8Array(trie.size);
  for (let node = 1; node < trie.size; node++) if (worth[node] > threshold) kept[node] = 1;
  return kept;
}

/** Marks the `limit` n-grams that matter most, by weight and frequency. */
export function keptNodes(weights: LinearWeights, limit: number): Uint8Array {
  return keep(weights, limit, (node, squares) => squares * (weights.frequencies[node] + 1) ** 0.75);
}

/** The same by what was measured, which passes over a large weight that only repeats what other features say. */
export function reliedOnNodes(weights: LinearWeights, limit: number, { losses, counts }: Reliance): Uint8Array {
  const { trie, frequencies, isWord, unit } = weights;
  return keep(weights, limit, (node, squares) => {
    const loss = (Math.max(0, losses[node]) + (UNSEEN_LOSS * Math.sqrt(squares)) / unit) / (counts[node] + 1);
    const { length } = trie.pathOf(node);
    const worth = isWord[node] ? 1 : length === 2 ? WORTH.pair : WORTH.trap;
    // A long word also takes room for the nodes that lead to it.
    const room = Math.sqrt(Math.max(1, length - 2));
    return (worth * loss * frequencies[node] ** FREQUENCY_POWER) / room;
  });
}
