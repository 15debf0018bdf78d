// The probability of each candidate of a run, among all choices of candidates that do not overlap. With the sums over
// the choices before and after each place between characters:
//
//     before(to)   = before(to - 1)   + Σ before(from) * odds(candidate)
//     after(from)  = after(from + 1)  + Σ odds(candidate) * after(to)
//     probability  = before(from) * odds(candidate) * after(to) / after(0)
import { CANDIDATE, FROM, GAIN, type Lattice, TO, TYPE } from '../../entities/lattice.js';

/** It spans the characters `from..to`, and its score is the logarithm of its odds. */
export interface Candidate {
  from: number;
  to: number;
  type: number;
  score: number;
}

/** The candidates of a lattice, in whose gains `unit` stands for odds of e to 1. */
export function candidatesOf({ candidates, end }: Lattice, unit: number): Candidate[] {
  const list: Candidate[] = [];
  for (let row = 0; row < end; row += CANDIDATE) {
    list.push({
      from: candidates[row + FROM],
      to: candidates[row + TO],
      type: candidates[row + TYPE],
      score: candidates[row + GAIN] / unit,
    });
  }
  return list;
}

/** The sums are kept as logarithms, as a long run would overflow. */
function addLogarithms(one: number, other: number): number {
  return Math.max(one, other) + Math.log1p(Math.exp(-Math.abs(one - other)));
}

/** `before`, or `after` if the candidates are mirrored. */
function sumsBefore(candidates: readonly Candidate[], length: number): number[] {
  const sums = [0];
  for (const { from, to, score } of candidates.toSorted((a, b) => a.to - b.to)) {
    while (sums.length <= to) sums.push(sums[sums.length - 1]);
    sums[to] = addLogarithms(sums[to], sums[from] + score);
  }
  while (sums.length <= length) sums.push(sums[sums.length - 1]);
  return sums;
}

export function marginalsOf(candidates: readonly Candidate[], length: number): number[] {
  const mirrored = candidates.map(({ from, to, type, score }) => ({
    from: length - to,
    to: length - from,
    type,
    score,
  }));
  const before = sumsBefore(candidates, length);
  const after = sumsBefore(mirrored, length).reverse();
  return candidates.map(({ from, to, score }) => Math.exp(before[from] + score + after[to] - after[0]));
}
