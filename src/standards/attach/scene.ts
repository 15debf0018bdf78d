// A clause as the ranker sees it: each token as a few numbers, and each site as facts that all questions share.
import { hashText } from '../../learn/hashing.js';
import { isCount } from '../grammar/classes.js';
import { governorOf, isForbidding } from '../grammar/negation.js';
import type { Part } from '../parts.js';
import { isSymbol } from '../words/symbols.js';
import type { Tokens } from '../words/tokens.js';
import { isContent } from '../words/word.js';
import type { Judge } from './judge.js';
import { isName } from './names.js';
import { outlineOf, type Piece, pieceOf, startOf } from './outline.js';
import type { Site } from './sites.js';
import { Sort, sortOf } from './sorts.js';
import type { Facts } from './templates.js';

/** Rows of no token on either side, so that a neighbour can be read without a check. */
const PAD = 3;
/** In characters. */
const NEAR = 120;
const SIZES = [0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 7];

/** A count as one of a few sizes. */
export function sizeOf(count: number): number {
  return SIZES[Math.min(Math.abs(count), SIZES.length - 1)] * (count < 0 ? -1 : 1);
}

/** What sort of thing a quantity measures. */
function dimensionOf(tokens: Tokens, at: number): string {
  const { quantity } = tokens.at(at);
  if (!quantity) return tokens.at(at + 1).kind;
  const { names } = tokens.rules.cues.of(quantity.normalUnit);
  if (quantity.isRelative) return 'share';
  if (names.has('lengthUnit') || names.has('timeUnit')) return names.has('timeUnit') ? 'time' : 'length';
  return isCount(tokens, quantity) ? 'count' : quantity.unit ? 'other' : 'none';
}

/** What a token does in its sentence. A listed word goes by its first cue, so that a user's words act as built-in ones do. */
function shapeOf(tokens: Tokens, at: number): string {
  const token = tokens.words[at];
  const { kind, text, tag, meaning, cues } = token;
  if (kind === 'comparator') return meaning.strength ? 'demand' : meaning.isNegative ? 'negated' : kind;
  if (meaning.strength) return meaning.isNegative ? 'prohibition' : meaning.strength === '可' ? 'permission' : 'modal';
  if (kind === 'punctuation') return text === '，' ? ',' : text;
  if (kind !== 'word' && kind !== 'term') return kind;
  if (tokens.isProperty(at)) return 'property';
  for (const cue of cues.names) return cue;
  return isSymbol(token) ? 'symbol' : isContent(token) ? (kind === 'term' ? 'n' : tag) : text;
}

export class Scene {
  private readonly ids: number[] = new Array(PAD).fill(0);
  private readonly shapes: number[] = new Array(PAD).fill(0);
  /** For each token, how many names and how many 的 there are before it. */
  readonly namesBefore = [0];
  readonly marksBefore = [0];
  readonly sorts: Sort[] = [];
  readonly pieces: Piece[] = [];
  /** The site that each token is inside. */
  readonly owners: (Site | undefined)[] = [];

  constructor(
    readonly tokens: Tokens,
    readonly sites: readonly Site[],
    readonly judge: Judge,
  ) {
    for (const [at, { text, kind, endsWord }] of tokens.words.entries()) {
      const shape = hashText(shapeOf(tokens, at));
      this.shapes.push(shape);
      this.ids.push(kind === 'word' || kind === 'term' || kind === 'comparator' ? hashText(text) : shape);
      this.namesBefore.push(this.namesBefore[at] + +(endsWord && isName(tokens, at)));
      this.marksBefore.push(this.marksBefore[at] + +(text === '的'));
      this.owners.push(undefined);
      this.sorts.push(sortOf(tokens, at));
      this.pieces.push(pieceOf(tokens, at, this.sorts[at]));
    }
    for (const site of sites) if (site.kind !== 'defect') this.owners.fill(site, site.first, site.end);
  }

  id(at: number): number {
    return this.ids[at + PAD] ?? 0;
  }

  shape(at: number): number {
    return this.shapes[at + PAD] ?? 0;
  }

  /** As `id`, but 0 for -1, which a search gives when it finds nothing. */
  found(at: number): number {
    return at < 0 ? 0 : this.id(at);
  }

  sort(at: number): Sort {
    return this.sorts[at] ?? Sort.None;
  }

  /** The outline of the tokens from `first` up to `end`, in so many pieces. */
  outline(first: number, end: number, count: number): number {
    return end > first ? startOf(outlineOf(this.pieces, first, end), count) : 0;
  }

  /** As `outline`, but read from the end. */
  outlineBack(first: number, end: number, count: number): number {
    return end > first ? startOf(outlineOf(this.pieces, end - 1, first - 1), count) : 0;
  }

  /** The text round a site, in which to look for a word that is said twice. */
  textNear({ at }: Site): string {
    const { plain, words } = this.tokens;
    return plain.text.slice(Math.max(words[at].start - NEAR, 0), words[at].end + NEAR);
  }

  tag(at: number): number {
    const { tag } = this.tokens.at(at);
    return tag.charCodeAt(0) * 128 + (tag.charCodeAt(1) || 0);
  }

  lastUnit(at: number): number {
    const { text, kind } = this.tokens.at(at);
    return kind === 'word' && text > '\u2e80' ? text.charCodeAt(text.length - 1) : this.shape(at);
  }

  namesIn(first: number, end: number): number {
    return end > first ? this.namesBefore[end] - this.namesBefore[first] : 0;
  }

  /** Where a part's subject ends: at its modal, or else at its end. */
  subjectEnd({ modal, end }: Part): number {
    return modal < 0 ? end : modal;
  }

  /** How a token lies from a site: in its part, sentence or lead-in, or further off, and on which side. */
  placeOf(at: number, site: Site): number {
    const { tokens } = this;
    const part = tokens.partAt(at);
    if (part === site.part) return at < site.first ? 1 : at < site.end ? 2 : 3;
    if (at > site.at) return part.sentence === site.part.sentence ? 4 : 5;
    if (tokens.textAt(part.end) === ':') return 6;
    return part.sentence === site.part.sentence ? 7 : 8;
  }

  /** The facts of a site that do not hang on any decision. */
  factsOf(site: Site): Facts {
    const { tokens } = this;
    const { first, end, at, part, bound } = site;
    const governor = governorOf(tokens, part, first + 1);
    const mark = tokens.findFrom(
      end,
      part.end,
      ({ text, meaning, kind }) => text === '的' || meaning.strength || kind === 'comparator',
    );
    const opener = tokens.is(part.first, 'and') || tokens.is(part.first, 'but') ? part.first + 1 : part.first;
    return {
      form: hashText(bound?.form ?? site.kind),
      pattern: hashText(bound?.pattern ?? site.kind),
      unit: hashText(bound?.quantity.normalUnit ?? ''),
      dimension: hashText(dimensionOf(tokens, at)),
      cue: this.id(first),
      cueShape: this.shape(first),
      before: this.shape(first - 1),
      after: this.shape(end),
      // None, its own, or an earlier one that asks, permits or forbids.
      force: governor < 0 ? 0 : governor === first ? 1 : isForbidding(tokens, governor) ? 2 : this.shape(governor),
      // How far off the 的 is that makes it describe a noun.
      describes: tokens.textAt(mark) === '的' ? 1 + Math.min(mark - end, 2) : 0,
      opener: this.shape(opener),
      isConditional: part.isCondition,
      ownNames: Math.min(this.namesIn(part.first, first), 3),
    };
  }
}
