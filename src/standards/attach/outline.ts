// The outline of a stretch of a clause: its phrases and the words that link them, as one number.
//
//     插入 立杆 内 的 有效 长度        Verb Thing Place Mark Property
import type { Tokens } from '../words/tokens.js';
import { REACH } from '../words/wording.js';
import { Sort } from './sorts.js';

/** A run of sides, nouns and things is one piece: the one of them that comes last here. */
export enum Piece {
  Nothing,
  Side,
  Noun,
  Thing,
  Property,
  Verb,
  Mark,
  Place,
  Spanning,
  Preposition,
  List,
  Modal,
  Quantity,
  Pronoun,
  Each,
  Other,
}

const PIECE_BITS = 4;
const MOST_PIECES = 4;

export function pieceOf(tokens: Tokens, at: number, sort: Sort): Piece {
  const { text, kind, tag, meaning, endsWord } = tokens.words[at];
  if (kind === 'number') return Piece.Quantity;
  if (kind === 'comparator' || meaning.strength) return Piece.Modal;
  if (sort === Sort.Property) return Piece.Property;
  if (sort === Sort.Thing) return Piece.Thing;
  if (sort === Sort.Side) return Piece.Side;
  if (sort === Sort.Noun) return Piece.Noun;
  if (sort === Sort.Other && endsWord && (tag === 'v' || tokens.is(at, 'placing'))) return Piece.Verb;
  if (sort !== Sort.None || kind === 'grade') return Piece.Nothing;
  if (text === '的') return Piece.Mark;
  if (tokens.is(at, 'localiser') || tokens.is(at, 'when')) return Piece.Place;
  if (tokens.is(at, 'spanning')) return Piece.Spanning;
  if (tokens.is(at, 'list')) return Piece.List;
  if (tokens.is(at, 'preposition')) return Piece.Preposition;
  if (tokens.is(at, 'pronoun')) return Piece.Pronoun;
  if (tokens.is(at, 'each')) return Piece.Each;
  return kind === 'punctuation' ? Piece.Other : Piece.Nothing;
}

/** The first few pieces that are met on the way from a token to another, which is left out. The first has the lowest bits. */
export function outlineOf(pieces: readonly Piece[], from: number, to: number): number {
  const step = to < from ? -1 : 1;
  const stop = from + step * Math.min(Math.abs(to - from), REACH);
  let outline = 0;
  let shift = -PIECE_BITS;
  let last = Piece.Nothing;
  for (let at = from; at !== stop; at += step) {
    const piece = pieces[at];
    if (piece === last || piece === Piece.Nothing) continue;
    if (piece <= Piece.Thing && last !== Piece.Nothing && last <= Piece.Thing) {
      if (piece < last) continue;
      outline += (piece - last) << shift;
    } else {
      shift += PIECE_BITS;
      if (shift === MOST_PIECES * PIECE_BITS) break;
      outline += piece << shift;
    }
    last = piece;
  }
  return outline;
}

/** The first `count` pieces of an outline. */
export function startOf(outline: number, count: number): number {
  return outline & ((1 << (count * PIECE_BITS)) - 1);
}
