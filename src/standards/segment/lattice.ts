// The candidate words of a clause and their features. A segmentation is a path through them, whose score is the sum of
//
//     a factor for each word;
//     a factor for each gap that it cuts;
//     a second factor for a cut gap if the words on its two sides would fit in one compound.
//
// Factors are numbered: 2g and 2g + 1 for gap g, and then one for each candidate, in order of their ends.
import { isHan } from '../../text/characters.js';
import { withRoom } from '../../text/growable.js';
import { hashOf, mix } from '../hash.js';
import { EDGE, NO_MEANING, type Word } from '../word.js';

/** Names the templates below. A change to them needs a new name. */
export const CLAUSE_FEATURES = 'clause-lattice-1';
export const TABLE_BITS = 18;
/** A run of nouns of up to this many characters is one term. */
export const COMPOUND_LENGTH = 6;
const MAX_LENGTH = 9;
/** Edges on each side of the draft's words. */
const PAD = 2;
const NOMINAL = /^(?:n|vn|an|[bjsl])/;

/** What the features read about a word of the draft. */
interface Cell {
  id: number;
  tag: number;
  /** Its tag, or for a word that the rules list, the word itself. */
  role: number;
  length: number;
  first: number;
  last: number;
  isOpen: boolean;
  isNominal: boolean;
  /** 0 before any modal in its phrase, 1 just after one, 2 later. */
  place: number;
  /** The characters up to and including it, and from it on, that no listed or settled word interrupts. */
  openBefore: number;
  openAfter: number;
  /** The same, counting nouns only. */
  nounsBefore: number;
  nounsAfter: number;
  /** The role of the word that ends its open run, and of the one before that run. */
  closer: number;
  opener: number;
}

function cellOf({ text, kind, tag: tagName, meaning }: Word): Cell {
  const isWord = kind === 'word';
  const isHanWord = isWord && isHan(text.charCodeAt(0));
  const id = hashOf(isHanWord || kind === 'punctuation' ? (text === ',' ? '，' : text) : kind);
  const tag = hashOf(isWord && !isHanWord ? 'latin' : tagName);
  const isOpen = isWord && meaning === NO_MEANING;
  return {
    id,
    tag,
    role: isOpen ? tag : id,
    length: Math.min(text.length, MAX_LENGTH),
    first: isHanWord ? text.charCodeAt(0) : id,
    last: isHanWord ? text.charCodeAt(text.length - 1) : id,
    isOpen,
    isNominal: isOpen && NOMINAL.test(tagName),
    place: 0,
    openBefore: 0,
    openAfter: 0,
    nounsBefore: 0,
    nounsAfter: 0,
    closer: id,
    opener: id,
  };
}

function cellsOf(draft: readonly Word[]): Cell[] {
  const words = [EDGE, EDGE, ...draft, EDGE, EDGE];
  const cells = words.map(cellOf);
  for (let i = PAD; i < cells.length - PAD; i++) {
    const cell = cells[i];
    const before = cells[i - 1];
    const { kind, text, meaning } = words[i - 1];
    cell.place = meaning.strength ? 1 : kind === 'punctuation' && text !== '、' ? 0 : before.place && 2;
    if (!cell.isOpen) continue;
    cell.openBefore = Math.min(before.openBefore + cell.length, MAX_LENGTH);
    cell.nounsBefore = cell.isNominal ? Math.min(before.nounsBefore + cell.length, MAX_LENGTH) : 0;
    cell.opener = before.opener;
  }
  for (let i = cells.length - PAD - 1; i >= PAD; i--) {
    const cell = cells[i];
    const after = cells[i + 1];
    if (!cell.isOpen) continue;
    cell.openAfter = Math.min(after.openAfter + cell.length, MAX_LENGTH);
    cell.nounsAfter = cell.isNominal ? Math.min(after.nounsAfter + cell.length, MAX_LENGTH) : 0;
    cell.closer = after.closer;
  }
  return cells;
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
  features: Int32Array;
  private size = 0;
  private readonly cells: Cell[];
  /** For each gap: the cell after it, whether it is inside that cell, and whether it must be cut. */
  private readonly gapCells: number[] = [];
  private readonly isInner: boolean[] = [];
  readonly isForced: boolean[] = [];

  /** @param features Memory to write the features to, for as long as it is large enough. */
  constructor(
    private readonly text: string,
    draft: readonly Word[],
    private readonly clauseClass: number,
    features: Int32Array = new Int32Array(1024),
  ) {
    this.features = features;
    this.cells = cellsOf(draft);
    for (let i = 0; i < draft.length; i++) {
      const { kind, start, end } = draft[i];
      this.addGap(start, i + PAD, false, i === 0 || kind !== 'word' || draft[i - 1].kind !== 'word');
      for (let at = start + 1; kind === 'word' && at < end; at++) {
        if (isHan(text.charCodeAt(at - 1)) && isHan(text.charCodeAt(at))) this.addGap(at, i + PAD, true, false);
      }
    }
    this.addGap(text.length, draft.length + PAD, false, true);
    for (let end = 1; end < this.offsets.length; end++) this.addCandidates(end);
  }

  get factorCount(): number {
    return this.firstFeature.length - 1;
  }

  candidateFactor(candidate: number): number {
    return 2 * this.offsets.length + candidate;
  }

  private add(template: number, a: number, b = 0, c = 0): void {
    const hash = Math.imul(mix(mix(a + template * 0x632be5ab, b), c + 0x7f4a7c15), 0x85ebca6b);
    this.features[this.size++] = hash >>> (32 - TABLE_BITS);
  }

  private endFactor(): void {
    this.firstFeature.push(this.size);
    if (this.size + 64 > this.features.length) this.features = withRoom(this.features, this.size + 64);
  }

  private addGap(offset: number, cell: number, isInner: boolean, isForced: boolean): void {
    this.offsets.push(offset);
    this.gapCells.push(cell);
    this.isInner.push(isInner);
    this.isForced.push(isForced);
    if (isInner) this.describeInnerGap(offset, cell);
    else if (!isForced) this.describeGap(cell);
    this.endFactor();
    if (!isInner && !isForced) this.describeShortGap(cell);
    this.endFactor();
  }

  private describeInnerGap(offset: number, cell: number): void {
    const { id, role, length } = this.cells[cell];
    const before = this.text.charCodeAt(offset - 1);
    const after = this.text.charCodeAt(offset);
    this.add(1, 0);
    this.add(2, role, length);
    this.add(3, before, length);
    this.add(4, after, length);
    this.add(5, before, after);
    this.add(6, id, before, this.cells[cell + 1].role);
    this.add(7, id, after, this.cells[cell - 1].role);
  }

  private describeGap(cell: number): void {
    const { cells } = this;
    const farLeft = cells[cell - 2];
    const left = cells[cell - 1];
    const right = cells[cell];
    const farRight = cells[cell + 1];
    const roles = mix(left.role, right.role + 1);
    const lengths = left.length * 16 + right.length;
    const run = Math.min(left.openBefore + right.openAfter, MAX_LENGTH);
    this.add(10, left.id);
    this.add(11, right.id);
    this.add(12, left.id, right.id);
    this.add(13, roles);
    this.add(14, roles, lengths);
    this.add(15, roles, farLeft.role);
    this.add(16, roles, farRight.role);
    this.add(17, left.id, right.role);
    this.add(18, left.role, right.id);
    this.add(19, left.last, left.length);
    this.add(20, right.first, right.length);
    this.add(21, right.last, right.length);
    this.add(22, left.first, left.length);
    this.add(23, roles, left.place);
    this.add(24, left.id, left.place);
    this.add(25, right.id, farRight.role);
    this.add(26, left.id, farLeft.role);
    this.add(27, left.nounsBefore, right.nounsAfter);
    this.add(28, left.openBefore, right.openAfter);
    this.add(29, roles, run);
    this.add(30, roles, right.closer);
    this.add(31, roles, left.opener);
    this.add(32, left.tag, right.tag, this.clauseClass);
    this.add(33, farLeft.id, left.tag);
    this.add(34, right.tag, farRight.id);
    this.add(35, lengths, +left.isOpen, +right.isOpen);
    this.add(36, left.opener, right.closer, run);
  }

  private describeShortGap(cell: number): void {
    const left = this.cells[cell - 1];
    const right = this.cells[cell];
    this.add(40, +left.isOpen, +right.isOpen);
    this.add(41, left.role, right.role);
    this.add(42, left.id);
    this.add(43, right.id);
    this.add(44, left.role, left.place);
    this.add(45, right.role, this.cells[cell + 1].role);
  }

  private addCandidates(end: number): void {
    const { offsets, gapCells, isInner, isForced, cells, text } = this;
    const last = isInner[end] ? gapCells[end] : gapCells[end] - 1;
    let roles = 0;
    let spelling = 0;
    for (let start = end - 1; start >= 0; start--) {
      const first = gapCells[start];
      const isPiece = start === end - 1;
      if (!isPiece && offsets[end] - offsets[start] > MAX_LENGTH) break;
      if (isPiece || !isInner[start + 1]) roles = mix(roles, cells[first].role);
      spelling = mix(spelling, text.charCodeAt(offsets[start]));
      const ragged = +isInner[start] + 2 * +isInner[end];
      // A word of the draft is seldom split, and both ends of a candidate next to never split one each.
      if (ragged < 3 || first === last) {
        const length = Math.min(offsets[end] - offsets[start], MAX_LENGTH);
        if (ragged > 0) this.describeRagged(first, last, length, ragged, spelling);
        else if (!(isPiece && isForced[start] && isForced[end]))
          this.describeWord(first, last, length, roles, spelling);
        this.candidateStarts.push(start);
        this.endFactor();
      }
      if (isForced[start]) break;
    }
    this.firstCandidate.push(this.candidateStarts.length);
  }

  private describeRagged(first: number, last: number, length: number, ragged: number, spelling: number): void {
    this.add(50, spelling);
    this.add(51, length, ragged, last - first);
  }

  private describeWord(first: number, last: number, length: number, roles: number, spelling: number): void {
    const { cells } = this;
    const before = cells[first - 1];
    const start = cells[first];
    const head = cells[last];
    const after = cells[last + 1];
    const isCompound = +(last > first);
    this.add(50, spelling);
    this.add(52, length, last - first);
    this.add(53, roles);
    this.add(54, roles, length);
    this.add(55, roles, before.role);
    this.add(56, roles, after.role);
    this.add(57, before.role, after.role, isCompound);
    this.add(58, length + before.nounsBefore, start.tag, +before.isNominal);
    this.add(59, length + after.nounsAfter, head.tag, +after.isNominal);
    if (!isCompound) return;
    this.add(60, start.id);
    this.add(61, head.id);
    this.add(62, head.last);
    this.add(63, start.tag, head.id);
    this.add(64, before.id);
    this.add(65, after.id);
    this.add(66, head.tag, after.role, start.place);
    this.add(67, before.role, start.tag, head.tag);
    this.add(68, start.length, head.length, length);
  }
}
