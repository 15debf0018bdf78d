// The words of a draft as numbers, for the lattice's features.
import { isHan } from '../../text/characters.js';
import { spellingOf, usualTagsOf } from '../general.js';
import { EDGE, NO_MEANING, type Word } from '../word.js';

/** The longest candidate word, unless it is one piece. Longer lengths count as this. */
export const MAX_LENGTH = 9;
/** Edges on each side of the draft's words. */
export const PAD = 2;

const NOMINAL_TAGS = new Set(['n', 'nr', 'ns', 'nt', 'nx', 'nz', 'vn', 'an', 'b', 'j', 's', 'l']);
const LATIN = 1;
const COMMA = spellingOf('，');

export class Cell {
  /** Its spelling, or for a word that a rule settled, its kind. */
  readonly id: number;
  readonly tag: number;
  /** The tags that it takes elsewhere. */
  readonly usual: number;
  /** Its tag, or for a word that the rules list, the word itself. */
  readonly role: number;
  readonly length: number;
  readonly first: number;
  readonly last: number;
  /** 1 unless the rules list or settled it. */
  readonly open: number;
  readonly nominal: number;
  /** 0 before any modal in its phrase, 1 just after one, 2 later. */
  place = 0;
  /** The characters of open words up to and including it, and from it on. */
  openBefore = 0;
  openAfter = 0;
  /** The same, counting nouns only. */
  nounsBefore = 0;
  nounsAfter = 0;
  /** The words that stand before and after its run of open words. */
  opener: number;
  closer: number;

  constructor({ text, kind, tag, meaning }: Word) {
    const isWord = kind === 'word';
    const isHanWord = isWord && isHan(text.charCodeAt(0));
    this.id = text === ',' ? COMMA : spellingOf(isHanWord || kind === 'punctuation' ? text : kind);
    this.tag = isWord && !isHanWord ? LATIN : spellingOf(tag);
    this.open = +(isWord && meaning === NO_MEANING);
    this.usual = isHanWord && this.open ? usualTagsOf(this.id) : this.id;
    this.role = this.open ? this.tag : this.id;
    this.length = Math.min(text.length, MAX_LENGTH);
    this.first = isHanWord ? text.charCodeAt(0) : this.id;
    this.last = isHanWord ? text.charCodeAt(text.length - 1) : this.id;
    this.nominal = this.open && +NOMINAL_TAGS.has(tag);
    this.opener = this.id;
    this.closer = this.id;
  }
}

const EDGE_CELL = new Cell(EDGE);

export function cellsOf(draft: readonly Word[]): Cell[] {
  const cells = [EDGE_CELL, EDGE_CELL];
  let place = 0;
  for (const word of draft) {
    const cell = new Cell(word);
    const before = cells[cells.length - 1];
    cells.push(cell);
    cell.place = place;
    place = word.meaning.strength ? 1 : word.kind === 'punctuation' && word.text !== '、' ? 0 : place && 2;
    if (!cell.open) continue;
    cell.openBefore = Math.min(before.openBefore + cell.length, MAX_LENGTH);
    cell.nounsBefore = cell.nominal && Math.min(before.nounsBefore + cell.length, MAX_LENGTH);
    cell.opener = before.opener;
  }
  cells.push(EDGE_CELL, EDGE_CELL);
  for (let i = cells.length - PAD - 1; i >= PAD; i--) {
    const cell = cells[i];
    const after = cells[i + 1];
    if (!cell.open) continue;
    cell.openAfter = Math.min(after.openAfter + cell.length, MAX_LENGTH);
    cell.nounsAfter = cell.nominal && Math.min(after.nounsAfter + cell.length, MAX_LENGTH);
    cell.closer = after.closer;
  }
  return cells;
}
