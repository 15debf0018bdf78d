// The clause as the grammar reads it: dictionary words, with each cue, quantity and symbol as one token.
import { Clause } from '../clause.js';
import type { Part } from '../parts.js';
import { quantitiesOf } from '../quantity/quantities.js';
import type { Quantity } from '../quantity/single.js';
import { symbolsOf } from './symbols.js';
import { type CueSet, EDGE, isContent, NO_CUES, NO_MEANING, type Word } from './word.js';
import type { Range } from './wording.js';

export interface Token extends Word {
  /** False where the next token is part of the same compound, as 厚度 is after 玻璃. */
  endsWord: boolean;
  quantity?: Quantity;
  /** Unknown until it is asked for. */
  isProperty?: boolean;
}

const EDGE_TOKEN = tokenOf(EDGE, true, NO_CUES);
const LONGEST_NOTE = 6;
const VERBS = ['exceeding', 'bearing', 'ahead'] as const;

function tokenOf({ text, kind, start, end, tag, meaning }: Word, endsWord: boolean, cues: CueSet): Token {
  return {
    text,
    kind,
    start,
    end,
    tag,
    headStart: start,
    meaning,
    cues,
    endsWord,
    quantity: undefined,
    isProperty: undefined,
  };
}

export class Tokens extends Clause<Token> {
  override at(index: number): Token {
    return index >= 0 && index < this.words.length ? this.words[index] : EDGE_TOKEN;
  }

  /** A token is read with the pieces of its compound before it, so that 比 is one in 长细比. */
  override isProperty(index: number): boolean {
    const token = this.at(index);
    token.isProperty ??=
      isContent(token) &&
      (this.at(index - 1).endsWord
        ? super.isProperty(index)
        : this.rules.properties.match(this.textOf({ first: index - 1, end: index + 1 })));
    return token.isProperty;
  }

  /** The part that a token is in, or that it closes. */
  partAt(index: number): Part {
    const { parts } = this;
    let [low, high] = [0, parts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (parts[middle].first <= index) low = middle;
      else high = middle - 1;
    }
    return parts[low];
  }

  /** The compound that a token is in. */
  wordAround(index: number): Range {
    let [first, last] = [index, index];
    while (!this.at(first - 1).endsWord) first--;
    while (!this.at(last).endsWord) last++;
    return { first, end: last + 1 };
  }

  /** The plain text of a range. */
  textOf({ first, end }: Range): string {
    return end > first ? this.plain.text.slice(this.words[first].start, this.words[end - 1].end) : '';
  }

  /** The tokens with each of the ranges as one, which `finish` may change. */
  joined<R extends Range>(ranges: readonly R[], finish?: (token: Token, range: R) => void): Tokens {
    if (ranges.length === 0) return this;
    const tokens: Token[] = [];
    let copied = 0;
    for (const range of ranges) {
      while (copied < range.first) tokens.push(this.words[copied++]);
      const last = this.words[range.end - 1];
      const token = tokenOf(last, last.endsWord, NO_CUES);
      token.text = this.textOf(range);
      token.start = token.headStart = this.words[range.first].start;
      token.kind = 'word';
      token.meaning = NO_MEANING;
      finish?.(token, range);
      tokens.push(token);
      copied = range.end;
    }
    while (copied < this.words.length) tokens.push(this.words[copied++]);
    return new Tokens(this.plain, tokens, this.rules);
  }
}

/** 内 closes 1小时内, and 高出 is the verb of 宜高出檐口, whatever they were joined to. */
function standsApart({ names }: CueSet, before: Word): boolean {
  if (before.kind === 'unit') return names.has('suffixes');
  return before.meaning.strength !== undefined && VERBS.some((cue) => names.has(cue));
}

/** The draft's words, cut again where the final words end. Only the last piece of a compound can be a cue or a modal. */
function piecesOf({ plain, rules, words: draft }: Clause, words: readonly Word[]): Tokens {
  const tokens: Token[] = [];
  let index = 0;
  for (const piece of draft) {
    for (let start = piece.start; start < piece.end; ) {
      while (words[index].end <= start) index++;
      const end = Math.min(piece.end, words[index].end);
      const endsWord = end === words[index].end || standsApart(piece.cues, tokens.at(-1) ?? EDGE);
      const token = tokenOf(piece, endsWord, NO_CUES);
      let { cues } = piece;
      if (start > piece.start || end < piece.end) {
        Object.assign(token, { text: plain.text.slice(start, end), start, headStart: start, end });
        token.meaning = rules.meaningOf(token.text);
        cues = rules.cues.of(token.text);
      }
      if (token.kind === 'term') cues = NO_CUES;
      // 间 is no place in 包装间.
      if (!endsWord || (start > words[index].start && cues.names.has('localiser'))) token.meaning = NO_MEANING;
      else token.cues = cues;
      tokens.push(token);
      start = end;
    }
  }
  return new Tokens(plain, tokens, rules);
}

function canJoin({ kind }: Token): boolean {
  return kind === 'word' || kind === 'modal';
}

/** Cue words that were cut into pieces. A modal stays apart from the verb after it. */
function cutCuesOf(tokens: Tokens): Range[] {
  const { cues } = tokens.rules;
  const ranges: Range[] = [];
  for (let first = 0; first < tokens.words.length; first++) {
    const token = tokens.words[first];
    if (!canJoin(token) || (token.meaning.strength && !token.meaning.isNegative)) continue;
    const reach = token.start + cues.longestFrom(token.text);
    let found = 0;
    for (let last = first + 1; canJoin(tokens.at(last)) && tokens.words[last].end <= reach; last++) {
      const own = cues.of(tokens.textOf({ first, end: last + 1 }));
      if (own !== NO_CUES && (tokens.words[last].endsWord || standsApart(own, tokens.at(first - 1)))) found = last + 1;
    }
    if (found === 0) continue;
    ranges.push({ first, end: found });
    first = found - 1;
  }
  return ranges;
}

/** Notes on the end of a bound, such as (含) and (不含50人). */
function notesOf(tokens: Tokens): Range[] {
  const ranges: Range[] = [];
  for (let first = 1; first < tokens.words.length; first++) {
    if (tokens.textAt(first) !== '(' || !(tokens.is(first + 1, 'including') || tokens.is(first + 1, 'excluding')))
      continue;
    const close = tokens.findFrom(first + 1, first + LONGEST_NOTE, ({ text }) => text === ')' || text === '(');
    const followsBound =
      tokens.at(first - 1).quantity || tokens.is(first - 1, 'suffixes') || tokens.at(first - 1).kind === 'comparator';
    if (followsBound && tokens.textAt(close) === ')') ranges.push({ first, end: close + 1 });
  }
  return ranges;
}

/** `words` are the final ones, which say where the compounds are. */
export function tokensOf(draft: Clause, words = draft.words): Tokens {
  const { rules } = draft;
  const pieces = piecesOf(draft, words);
  const cued = pieces.joined(cutCuesOf(pieces), (token) => {
    token.endsWord = true;
    token.cues = rules.cues.of(token.text);
    token.meaning = rules.meaningOf(token.text);
  });
  const named = cued.joined(symbolsOf(cued));
  const counted = named.joined(quantitiesOf(named), (token, quantity) => {
    Object.assign(token, { kind: 'number', tag: 'number', endsWord: true, quantity });
  });
  return counted.joined(notesOf(counted), (token, { first }) => {
    Object.assign(token, { kind: 'note', tag: 'note', cues: counted.at(first + 1).cues });
  });
}
