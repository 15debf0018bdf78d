import { FIRST } from '../text/pieces.js';
import { CHANNELS, CUT, DOUBLE, SINGLE } from './features.js';

const IMPOSSIBLE = -(1 << 28);

/**
 * Finds the best segmentation of the pieces before `end`: `next[i]` is the end of the word that would start at i.
 * It runs from the right, so that words are read off from the left. With best(end) = 0,
 *
 *     best(i) = cut(i) + max(single(i) + best(i+1), double(i+1) + best(i+2), best(j) for any j > i+2)
 *
 * Sums may wrap around, so they are compared by their differences, whose signs also serve as masks.
 */
export function viterbi(scores: Int32Array, end: number, next: Int32Array): void {
  let afterOne = 0;
  let afterTwo = IMPOSSIBLE;
  let afterMany = IMPOSSIBLE;
  let manyEnd = end;
  let double = 0;
  for (let i = end - 1; i >= FIRST; i--) {
    const at = i * CHANNELS;
    let best = (afterOne + scores[at + SINGLE]) | 0;
    let lead = (best - afterTwo - double) | 0;
    let loses = lead >> 31;
    best = (best - (lead & loses)) | 0;
    const shortEnd = i + 1 - loses;

    lead = (best - afterMany) | 0;
    loses = lead >> 31;
    best = (best - (lead & loses)) | 0;
    next[i] = shortEnd + ((manyEnd - shortEnd) & loses);

    lead = (afterMany - afterTwo) | 0;
    loses = lead >> 31;
    afterMany = (afterMany - (lead & loses)) | 0;
    manyEnd += (i + 2 - manyEnd) & loses;

    afterTwo = afterOne;
    afterOne = (best + scores[at + CUT]) | 0;
    double = scores[at + DOUBLE];
  }
}
