// The candidate words of a clause and their features. A segmentation is a path through them, whose score is the sum of
//
//     a factor for each word;
//     a factor for each gap that it cuts;
//     a second factor for a cut gap if the words on its two sides would fit in one compound.
//
// Factors are numbered: 2g and 2g + 1 for gap g, and then one for each candidate, in order of their ends.
//
// Training needs every candidate. A lattice that is given its weights scores the gaps first, and leaves out the
// candidates that cross a gap which is clearly cut, or end at one which is clearly not: about three in four.

import { Features } from '../../learn/feature-list.js';
import { extendHash } from '../../learn/hashing.js';
import { isHan } from '../../text/characters.js';
import type { Clause } from '../clause.js';
import type { Word } from '../words/word.js';
import { AT, cellsOf, MAX_LENGTH, PAD, ROW } from './cells.js';
import {
  describeCandidate,
  describeGap,
  describeInnerGap,
  describeShortGap,
  placeInTable,
  scoreOf,
} from './lattice-features.js';

/** A run of nouns of up to this many characters is one term. */
export const COMPOUND_LENGTH = 6;

/** Beyond these scores, the best path goes against a gap less than once in a thousand times. A weight is a byte. */
const CLEAR_CUT = 180;
const CLEAR_JOIN = -240;
const CLEAR_INNER_JOIN = -60;

/** Memory that one lattice after another can use. A clause that needs more has its own. */
export class LatticeWorkspace {
  readonly cells = new Int32Array(1 << 13);
  readonly features = new Int32Array(1 << 15);
}

function standsAlone({ kind, meaning }: Word): boolean {
  return kind !== 'word' || meaning.isLone === true;
}

export class Lattice {
  /** Gap g is at `offsets[g]` of the plain text. The first is its start and the last its end. */
  readonly offsets: number[] = [];
  /** The candidates that end at gap g are those from `firstCandidate[g]` up to `firstCandidate[g + 1]`. */
  readonly firstCandidate: number[] = [0, 0];
  /** The gap at which each candidate starts. */
  readonly candidateStarts: number[] = [];
  /** The features of factor f are `features[firstFeature[f]]` up to `features[firstFeature[f + 1]]`. */
  readonly firstFeature: number[] = [0];
  readonly features: Int32Array;
  /** The score of each factor, in place of its features, if the lattice was given weights. */
  readonly scores: number[] = [];
  private readonly hashed: Features;
  private readonly text: string;
  private readonly cells: Int32Array;
  /** For each gap: the row of the cell after it, whether it is inside that cell, and whether it must be cut. */
  private readonly gapCells: number[] = [];
  private readonly isInner: boolean[] = [];
  /** For each gap, the spelling of the text from it to the last gap that has its candidates. */
  private readonly spellings: number[] = [];
  readonly isForced: boolean[] = [];
  private readonly isJoined: boolean[] = [];
  /** The offset of the last gap between cells that may be cut. */
  private lastOpen = 0;

  constructor(
    { plain: { text }, words: draft, rules }: Clause,
    workspace?: LatticeWorkspace,
    private readonly weights?: Int8Array,
  ) {
    this.text = text;
    this.hashed = new Features(workspace?.features ?? 1024);
    this.cells = cellsOf(draft, workspace?.cells);
    for (let i = 0; i < draft.length; i++) {
      const { start, end } = draft[i];
      this.addGap(start, i + PAD, false, i === 0 || standsAlone(draft[i]) || standsAlone(draft[i - 1]), end);
      for (let at = start + 1; at < end && !standsAlone(draft[i]); at++) {
        const before = text.charCodeAt(at - 1);
        const after = text.charCodeAt(at);
        // A dictionary word is split only to free a function word at its edge: 可|取, 各|种.
        const mayCut =
          (at === start + 1 && rules.isListedUnit(before)) || (at === end - 1 && rules.isListedUnit(after));
        if (mayCut && isHan(before) && isHan(after)) this.addGap(at, i + PAD, true, false, end);
      }
    }
    this.addGap(text.length, draft.length + PAD, false, true, text.length);
    for (let end = 1; end < this.offsets.length; end++) this.addCandidates(end);
    this.features = placeInTable(this.hashed);
  }

  get factorCount(): number {
    return this.firstFeature.length - 1;
  }

  candidateFactor(candidate: number): number {
    return 2 * this.offsets.length + candidate;
  }

  /** Returns its score, or 0 without weights. */
  private endFactor(): number {
    const { hashed, weights } = this;
    const score = weights ? scoreOf(hashed, weights) : 0;
    if (weights) {
      this.scores.push(score);
      hashed.clear();
    } else this.firstFeature.push(hashed.count);
    return score;
  }

  private addGap(offset: number, cell: number, isInner: boolean, isForced: boolean, cellEnd: number): void {
    const { cells, hashed } = this;
    const row = cell * ROW;
    if (isInner) describeInnerGap(cells, row, this.text, offset, hashed);
    else if (!isForced) describeGap(cells, row, hashed);
    const score = this.endFactor();
    const isJoined = isInner ? score < CLEAR_INNER_JOIN : score < CLEAR_JOIN && cellEnd - this.lastOpen <= MAX_LENGTH;
    if (!isInner && !isJoined) this.lastOpen = offset;
    if (!isInner && !isJoined && !isForced) describeShortGap(cells, row, hashed);
    this.endFactor();
    this.offsets.push(offset);
    this.spellings.push(0);
    this.gapCells.push(row);
    this.isInner.push(isInner);
    this.isJoined.push(isJoined);
    this.isForced.push(isForced || (!isInner && score > CLEAR_CUT));
  }

  private addCandidates(end: number): void {
    const { offsets, gapCells, isInner, isForced, isJoined, cells, text } = this;
    const last = isInner[end] ? gapCells[end] : gapCells[end] - ROW;
    let roles = 0;
    // The only way from one cut to the next needs no score.
    let isSettled = isForced[end];

    for (let start = end - 1; start >= 0; start--) {
      const first = gapCells[start];
      const isPiece = start === end - 1;
      if (!isPiece && offsets[end] - offsets[start] > MAX_LENGTH) break;
      if (isPiece || !isInner[start + 1]) roles = extendHash(roles, cells[first + AT.role]);
      let spelling = this.spellings[start];
      for (let at = offsets[end - 1]; at < offsets[end]; at++) spelling = extendHash(spelling, text.charCodeAt(at));
      this.spellings[start] = spelling;
      isSettled &&= isForced[start] || isJoined[start];
      const ragged = +isInner[start] + 2 * +isInner[end];
      // A word of the draft is seldom split, and both ends of a candidate next to never split one each.
      if (!isJoined[start] && !isJoined[end] && (ragged < 3 || first === last)) {
        const size = Math.min(offsets[end] - offsets[start], MAX_LENGTH);
        if (!isSettled) describeCandidate(cells, { first, last, size, spelling, roles, ragged }, this.hashed);
        this.candidateStarts.push(start);
        this.endFactor();
      }
      if (isForced[start]) break;
    }
    this.firstCandidate.push(this.candidateStarts.length);
  }
}
