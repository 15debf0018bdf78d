// Chooses among labels with a table of hashed weights. The top bits of a feature are an offset into the table, and the
// weight of label k lies k bytes on. Rows overlap, and training learns to live with that.
import { corruptModel, type Model } from '../model/file.js';
import { sectionOf } from '../model/open.js';

/** Labels are stored as bytes. */
export const MAX_LABELS = 255;

/** The features of the decision in hand. */
export const features = new Int32Array(64);

/** Picks one of `labels[start..end)`, given the first `count` of `features`, which it may overwrite. */
export type Classify = (count: number, labels: Uint8Array, start: number, end: number) => number;

export function createClassifier(model: Model, section: string): Classify {
  const weights = sectionOf(model, section, Int8Array);
  const shift = Math.clz32(weights.length - MAX_LABELS) + 1;
  if (2 ** (32 - shift) + MAX_LABELS !== weights.length)
    throw corruptModel(`its section "${section}" has the wrong size`);

  return (count, labels, start, end) => {
    let best = 0;
    let bestScore = -0x40000000;
    // Two labels at a time, since most decisions are between two. An odd one out is paired with itself.
    for (let k = start; k < end; k += 2) {
      const first = labels[k];
      const second = labels[k + 1 < end ? k + 1 : k];
      let firstScore = 0;
      let secondScore = 0;
      for (let i = 0; i < count; i++) {
        const row = features[i] >>> shift;
        firstScore = (firstScore + weights[(row + first) | 0]) | 0;
        secondScore = (secondScore + weights[(row + second) | 0]) | 0;
      }
      const secondWins = (firstScore - secondScore) >> 31;
      const score = firstScore ^ ((firstScore ^ secondScore) & secondWins);
      const wins = (bestScore - score) >> 31;
      best ^= (best ^ first ^ ((first ^ second) & secondWins)) & wins;
      bestScore ^= (bestScore ^ score) & wins;
    }
    return best;
  };
}
