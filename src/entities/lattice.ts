// The spans of a run that may be entities, and the best choice among them. The characters' labels propose the spans: each
// one that lies on a path of labels within a margin of the best. Between two characters such a path is either closed, or
// inside an entity of one type, and the best score from there to the end of the run is:
//
//     closed     = max(outside + closed', alone(t) + closed', first(t) + inside'(t))
//     inside(t)  = max(last(t) + closed', middle(t) + inside'(t))
import { withRoom } from '../base/growable.js';
import { labelCountOf, labelOf, OUTSIDE, Place } from './labels.js';

/** A candidate's row. It spans the characters `FROM..TO`, and its gain is its score less that of leaving them outside. */
export const FROM = 0;
export const TO = 1;
export const TYPE = 2;
export const GAIN = 3;
export const CANDIDATE = 4;

const IMPOSSIBLE = -0x40000000;
/** A span of more characters is a candidate only on one best path, so that time stays in proportion to the text. */
const LONGEST_RIVAL = 32;
const NONE = -1;

export class Lattice {
  /** In order of their starts. The rows end at `end`. */
  candidates = new Int32Array(64 * CANDIDATE);
  end = 0;
  private readonly width: number;
  private readonly states: number;
  /** For each place between characters, the best score after it from each state: closed, and then inside each type. */
  private ahead = new Int32Array(1024);
  /** For each place, the best score before it, and the candidate that the best choice after it starts with. */
  private behind = new Int32Array(256);
  private choices = new Int32Array(256);

  constructor(private readonly types: number) {
    this.width = labelCountOf(types);
    this.states = types + 1;
  }

  /** `scores` has a row of `labelCountOf(types)` for each of `length` characters. They become gains over `OUTSIDE`. */
  propose(scores: Int32Array, length: number, margin: number): void {
    const { types, width, states } = this;
    this.lookAhead(scores, length);
    this.behind = withRoom(this.behind, length + 1);
    const { ahead, behind } = this;
    for (let i = 0; i <= length; i++) behind[i] = 0;
    this.end = 0;
    const best = ahead[0];
    for (let from = 0, longEnd = 0; from < length; from++) {
      const before = behind[from];
      if (before > behind[from + 1]) behind[from + 1] = before;
      for (let type = 0; type < types; type++) {
        const label = labelOf(type, Place.First);
        for (let to = from + 1, sum = 0; to <= length; to++) {
          const row = (to - 1) * width + label;
          const isFirst = to === from + 1;
          const isLong = to - from > LONGEST_RIVAL;
          if (isLong && from < longEnd) break;
          const least = best - before - (isLong ? 0 : margin);
          const gain = sum + scores[row + (isFirst ? Place.Alone : Place.Last)];
          if (gain + ahead[to * states] >= least) {
            this.add(from, to, type, gain);
            if (isLong) longEnd = to;
            if (before + gain > behind[to]) behind[to] = before + gain;
          }
          sum += scores[row + (isFirst ? Place.First : Place.Middle)];
          if (sum + ahead[to * states + 1 + type] < least) break;
        }
      }
    }
  }

  /** Calls `chosen` with the row of each candidate, in order, of those that gain the most together without overlapping. */
  choose(length: number, chosen: (row: number) => void): void {
    this.choices = withRoom(this.choices, length + 1);
    const { candidates, choices, ahead } = this;
    ahead[length] = 0;
    for (let from = length - 1, row = this.end - CANDIDATE; from >= 0; from--) {
      ahead[from] = ahead[from + 1];
      choices[from] = NONE;
      for (; row >= 0 && candidates[row + FROM] === from; row -= CANDIDATE) {
        const total = candidates[row + GAIN] + ahead[candidates[row + TO]];
        if (total <= ahead[from]) continue;
        ahead[from] = total;
        choices[from] = row;
      }
    }
    for (let from = 0; from < length; ) {
      const row = choices[from];
      if (row !== NONE) chosen(row);
      from = row === NONE ? from + 1 : candidates[row + TO];
    }
  }

  private lookAhead(scores: Int32Array, length: number): void {
    const { types, width, states } = this;
    this.ahead = withRoom(this.ahead, (length + 1) * states);
    const { ahead } = this;
    for (let state = 0; state < states; state++) ahead[length * states + state] = state === 0 ? 0 : IMPOSSIBLE;
    for (let i = length - 1; i >= 0; i--) {
      const row = i * width;
      for (let label = width - 1; label >= OUTSIDE; label--) scores[row + label] -= scores[row + OUTSIDE];
      const closed = ahead[(i + 1) * states];
      let best = closed;
      for (let type = 0; type < types; type++) {
        const at = row + labelOf(type, Place.First);
        const inside = ahead[(i + 1) * states + 1 + type];
        best = Math.max(best, scores[at + Place.Alone] + closed, scores[at + Place.First] + inside);
        ahead[i * states + 1 + type] = Math.max(scores[at + Place.Last] + closed, scores[at + Place.Middle] + inside);
      }
      ahead[i * states] = best;
    }
  }

  private add(from: number, to: number, type: number, gain: number): void {
    const row = this.end;
    this.end += CANDIDATE;
    if (this.end > this.candidates.length) this.candidates = withRoom(this.candidates, this.end);
    this.candidates[row + FROM] = from;
    this.candidates[row + TO] = to;
    this.candidates[row + TYPE] = type;
    this.candidates[row + GAIN] = gain;
  }
}
