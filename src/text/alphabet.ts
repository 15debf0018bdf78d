import { StandIn } from './atom.js';
import { SENTENCE_ENDS } from './atoms.js';
import { isHan } from './characters.js';
import { narrow, VARIANT_PAIRS } from './fold.js';

/** Id 0 is unused; the stand-ins follow in order, and then the characters. */
export const EDGE_ID = 1;
export const FIRST_CHARACTER_ID = EDGE_ID + StandIn.Last - StandIn.Edge + 1;
export const MAX_ALPHABET_SIZE = 0x7fff;

/** Marks that never start a longer atom, so the scanner need not look past them. */
const SIMPLE_MARKS = ',、:“”‘’()《》".[]【】<>/~+=|×';
const FULL_WIDTH_FORMS = '，：（）＂！？；．／～＝｜';
/** A Han numeral that a model could break has one of these: a place, a zero, a point, the 之 of 分之 or the 九 of a year. */
export const NUMERAL_SIGNS = '十百千万亿兆零〇点之九拾佰仟萬億點○⼗';
const MIDDLE_DOT = 0xb7;

export function standInId(code: StandIn): number {
  return EDGE_ID + code - StandIn.Edge;
}

/** Whether a piece with this code may share a word with its neighbours. */
export function isJoinable(code: number): boolean {
  return (
    isHan(code) ||
    code === StandIn.UnknownHan ||
    (code >= StandIn.Decimal && code <= StandIn.ManyDigits) ||
    (code >= 0x61 && code <= 0x7a) ||
    code === MIDDLE_DOT
  );
}

/** V8 compiles any function with so long a loop, and a short program waits for that before it exits. So this one is small. */
function numberCharacters(characters: Uint32Array, direct: Uint16Array, otherIds: Map<number, number>): void {
  for (let i = 0; i < characters.length; i++) {
    const code = characters[i];
    if (code >= 0x4e00 && code < 0xa000) direct[code] = (FIRST_CHARACTER_ID + i) << 1;
    else otherIds.set(code, FIRST_CHARACTER_ID + i);
  }
}

/**
 * Numbers the characters that a model or a lexicon knows. An entry is an id shifted left by one,
 * with the low bit set when the piece is always a token by itself.
 */
export class Alphabet {
  /** The entry of each UTF-16 unit that is a whole piece wherever it stands, with folding applied; otherwise 0. */
  readonly direct = new Uint16Array(0x10000);
  /** `direct` without `NUMERAL_SIGNS`, so that the scanner notices those at no cost to other characters. */
  readonly ordinary: Uint16Array;
  private readonly otherIds = new Map<number, number>();

  /**
   * @param characters Folded code points in order of id, starting at `FIRST_CHARACTER_ID`.
   * @param plain Switches atoms and folding off: each grapheme is a piece, and only whitespace forces a cut.
   */
  constructor(
    readonly characters: Uint32Array,
    readonly plain = false,
  ) {
    numberCharacters(characters, this.direct, this.otherIds);
    if (!plain) this.addVariants();
    this.ordinary = this.direct.slice();
    for (const sign of NUMERAL_SIGNS) this.ordinary[sign.charCodeAt(0)] = 0;
  }

  private addVariants(): void {
    const { direct } = this;
    for (const mark of SIMPLE_MARKS) direct[mark.charCodeAt(0)] = this.entryOf(mark.charCodeAt(0));
    for (const mark of SENTENCE_ENDS) direct[mark.charCodeAt(0)] = this.entryOf(StandIn.Edge);
    for (const mark of FULL_WIDTH_FORMS) direct[mark.charCodeAt(0)] = direct[narrow(mark.charCodeAt(0))];
    for (let i = 0; i < VARIANT_PAIRS.length; i += 2) {
      direct[VARIANT_PAIRS.charCodeAt(i)] = direct[VARIANT_PAIRS.charCodeAt(i + 1)];
    }
  }

  /** One more than the highest id. */
  get size(): number {
    return FIRST_CHARACTER_ID + this.characters.length;
  }

  /** The entry for an atom's code. */
  entryOf(code: number): number {
    if (code >= StandIn.Edge && code <= StandIn.Last) return (standInId(code) << 1) | (this.joins(code) ? 0 : 1);
    if (code <= 0xffff && this.direct[code] !== 0) return this.direct[code];
    const joinable = this.joins(code);
    const id = this.otherIds.get(code) ?? standInId(joinable ? StandIn.UnknownHan : StandIn.UnknownSymbol);
    return (id << 1) | (joinable ? 0 : 1);
  }

  private joins(code: number): boolean {
    return this.plain ? code !== StandIn.Edge : isJoinable(code);
  }

  codeOf(id: number): number {
    return id < FIRST_CHARACTER_ID ? StandIn.Edge + id - EDGE_ID : this.characters[id - FIRST_CHARACTER_ID];
  }
}
