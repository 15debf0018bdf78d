import type { TokenKind } from './token.js';

/**
 * Codes that stand for a whole family of atoms, so that a model learns "four digits" rather than "1998".
 * They lie in the surrogate range, which no character uses. Model files store them: add, but never renumber.
 */
export enum StandIn {
  /** Whitespace, a sentence's final mark, or the end of the text. No feature looks across one. */
  Edge = 0xd800,
  UnknownHan,
  UnknownSymbol,
  Foreign,
  /** A number that is complete, such as 96.5% or 14:30. */
  Quantity,
  Decimal,
  OneDigit,
  TwoDigits,
  ThreeDigits,
  FourDigits,
  ManyDigits,
  Last = ManyDigits,
}

/** A stretch of text that is never cut. Readers fill one in place, so that scanning allocates nothing. */
export class Atom {
  end = 0;
  kind: TokenKind = 'han';
  /** What a model sees: a folded code point or a stand-in. */
  code = 0;

  set(end: number, kind: TokenKind, code: number): true {
    this.end = end;
    this.kind = kind;
    this.code = code;
    return true;
  }
}
