// Measures how much a model's right answers rely on each n-gram, by taking it out wherever it occurs.
import { CHANNELS, CUT, DOUBLE, SINGLE } from '../../linear/features.js';
import { FIRST } from '../../text/pieces.js';
import { Gap } from '../encoded-corpus.js';
import { type FiringRows, SCORES_START, WIDE } from './examples.js';
import type { GapLearner } from './gap-learner.js';

/** Each wrong gap gains this many units, so that a narrow escape counts too. */
const MARGIN = 2;
/** Past this many units a mistake is certain, and no worse. */
const MAX_LOSS = 8;

/** How far the best reading between two true cuts beats the true one, when each wrong gap gains `margin`. */
export function shortfall(scores: Float64Array, gaps: Uint8Array, from: number, to: number, margin: number): number {
  // The states are those of forward-backward.ts.
  let closed = 0;
  let one = -Infinity;
  let many = -Infinity;
  let truth = 0;
  for (let i = from, length = 0; i < to; i++) {
    const at = i * CHANNELS;
    const isJoined = gaps[i] === Gap.Joined;
    const cut = scores[at + CUT] + (isJoined ? margin : -margin);
    const started = closed + cut;
    if (gaps[i] === Gap.Forced) one = many = -Infinity;
    closed = Math.max(started + scores[at + SINGLE], one + scores[at + DOUBLE], many);
    many = Math.max(one, many);
    one = started;

    length = isJoined ? length + 1 : 1;
    if (!isJoined) truth += cut;
    if (length <= 2 && gaps[i + 1] !== Gap.Joined) truth += scores[at + (length === 1 ? SINGLE : DOUBLE)];
  }
  return closed - truth;
}

export class Reliance {
  /** For each node, how much nearer to mistakes its examples come without it, in units; and how often it occurred. */
  readonly losses: Float32Array;
  readonly counts: Int32Array;

  /** @param nodes The node of each occurrence in the corpus. */
  constructor(
    private readonly learner: GapLearner,
    private readonly nodes: Int32Array,
    nodeCount: number,
  ) {
    this.losses = new Float32Array(nodeCount);
    this.counts = new Int32Array(nodeCount);
  }

  /** Adds an example whose true `gaps` run from `FIRST` to `end`. Only the words around an n-gram are cut anew. */
  add(features: FiringRows, gaps: Uint8Array, end: number): void {
    const { learner } = this;
    const { scores, unit } = learner;
    const { count, shapes, places, occurrences } = features;
    learner.score(features, end);
    for (let k = 0; k < count; k++) {
      if (shapes[k] === WIDE) continue;
      const start = (places[k] - SCORES_START) / CHANNELS;
      let from = Math.max(FIRST, start - 1);
      let to = Math.min(end, start + shapes[k] + 1);
      while (gaps[from] === Gap.Joined) from--;
      while (gaps[to] === Gap.Joined) to++;
      learner.scoreNgram(features, k, -1);
      const without = shortfall(scores, gaps, from, to, MARGIN * unit);
      learner.scoreNgram(features, k, 1);
      const loss = (without - shortfall(scores, gaps, from, to, MARGIN * unit)) / unit;
      const node = this.nodes[occurrences[k]];
      this.losses[node] += Math.max(-MAX_LOSS, Math.min(loss, MAX_LOSS));
      this.counts[node]++;
    }
  }
}
