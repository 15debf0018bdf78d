import { FIRST } from '../text/pieces.js';
import { CUT, DOUBLE, SINGLE } from './features.js';

const IMPOSSIBLE = -(1 << 28);

/**
 * Returns a function that finds the best segmentation of the pieces before `end`, given `scores[channel][gap]`, and
 * fills `result` with the end of the word that starts at each piece. It is a closure so that V8 takes the arrays for constants.
 * It runs from the right, so that words are read off from the left. With best(end) = 0,
 *
 *     best(i) = cut(i) + max(single(i) + best(i+1), double(i+1) + best(i+2), best(j) for any j > i+2)
 *
 * Sums may wrap around, so they are compared by their differences, whose signs also serve as masks.
 */
export function viterbiOver(scores: readonly Int32Array[], result: Int32Array): (end: number) => void {
  const [doubles, cuts, singles, next] = [scores[DOUBLE], scores[CUT], scores[SINGLE], result];
  return (end) => {
    let afterOne = 0;
    let afterTwo = IMPOSSIBLE;
    let afterMany = IMPOSSIBLE;
    // How many pieces more than two the word before `afterMany` has.
    let excess = 0;
    let asDouble = IMPOSSIBLE;
    for (let i = (end - 1) | 0; i >= FIRST; i = (i - 1) | 0) {
      // The longer words are compared first, since only the single piece has to wait for the last step.
      let lead = (asDouble - afterMany) | 0;
      let loses = lead >> 31;
      const asLonger = (asDouble - (lead & loses)) | 0;
      const rest = ((excess & loses) + 1) | 0;
      asDouble = (afterOne + doubles[i]) | 0;

      lead = (afterOne + ((singles[i] - asLonger) | 0)) | 0;
      loses = lead >> 31;
      const best = (((asLonger + cuts[i]) | 0) + (lead & ~loses)) | 0;
      next[i] = (((i + 1) | 0) + (rest & loses)) | 0;

      lead = (afterMany - afterTwo) | 0;
      loses = lead >> 31;
      afterMany = (afterMany - (lead & loses)) | 0;
      excess = ((excess & ~loses) + 1) | 0;

      afterTwo = afterOne;
      afterOne = best;
    }
  };
}
