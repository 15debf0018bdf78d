// The draft of a clause: the general tagger's words, cut again wherever a rule settles a word.
import { Char, classOf, codeAt, isHan, widthOf } from '../../text/characters.js';
import { DIGITS } from '../quantity/numbers.js';
import { leadEnd, readNumber, readUnit } from './draft-numbers.js';
import { Drafting, endOf } from './drafting.js';
import type { GeneralWords } from './general.js';
import type { PlainText } from './plain-text.js';
import type { Keyword, Rules } from './rules.js';
import type { Word } from './word.js';

const LATIN_WORD = /(?:(?!\p{sc=Han})\p{L}|[\p{M}\d_'′Ⅰ-ⅿ]|\.(?=\d)|\/(?=[A-Za-z])){1,64}/uy;

function readPattern(draft: Drafting): boolean {
  const { text, at, matches, rules } = draft;
  for (let i = 0; i < matches.length; i++) {
    const { kind, pattern } = rules.patterns[i];
    const next = matches[i];
    if (next.start < at) {
      pattern.lastIndex = at;
      next.start = pattern.exec(text)?.index ?? text.length;
      next.end = pattern.lastIndex;
    }
    if (next.start === at && next.end > at) return draft.add(kind, next.end);
  }
  return false;
}

/** A comparator or a prohibition. */
function readKeyword(draft: Drafting, keyword: Keyword | undefined): boolean {
  if (!keyword) return false;
  // 不可 and 不准 also start 不可燃 and 不准确.
  return (keyword.kind === 'comparator' || isWholeModal(draft, keyword.end)) && draft.add(keyword.kind, keyword.end);
}

function isWholeModal(draft: Drafting, end: number): boolean {
  return draft.isGeneralEnd(end) || (/[应得宜]/.test(draft.text[end - 1]) && draft.text[end] !== '不');
}

/** The 内 of 1小时内向… is no part of 内向, as that of 5mm内径 is of 内径. */
function closesSpan(draft: Drafting, word: Word): boolean {
  return draft.back(2).kind === 'unit' && draft.textOf(word) === '内' && !draft.is(draft.text[draft.at], 'inner');
}

function afterMarks(text: string, offset: number): number {
  let end = offset;
  while (end < text.length && classOf(codeAt(text, end)) === Char.Mark) end += widthOf(codeAt(text, end));
  return end;
}

/** A Han character goes on with the word before it, as far as the general word does. */
function readHan(draft: Drafting, end: number): void {
  const { text, at, general, current } = draft;
  const before = draft.back(1);
  const isInside = at > 0 && (current === 0 || general.ends[current - 1] < at);
  if (isInside && before.kind === 'word' && isHan(text.charCodeAt(at - 1)) && !closesSpan(draft, before))
    before.end = draft.at = end;
  else draft.add('word', end);
}

/** A Han character, a Latin word or a sign. */
function readPiece(draft: Drafting): void {
  const { text, at } = draft;
  const code = codeAt(text, at);
  const kind = classOf(code);
  if (kind === Char.Han) {
    readHan(draft, afterMarks(text, at + widthOf(code)));
    return;
  }
  const isWideMark = kind === Char.Punctuation && code > 0x2fff;
  const latinEnd = isWideMark ? 0 : endOf(kind === Char.Digit ? DIGITS : LATIN_WORD, text, at);
  let end = latinEnd || at + widthOf(code);
  if (latinEnd > at + 1 && kind !== Char.Digit) end = leadEnd(draft) || end;
  // Ra 3 is a word and a number.
  for (let i = at + 1; i < latinEnd && end === latinEnd; i++)
    if (kind !== Char.Digit && draft.plain.isSpacedAt(i)) end = i;
  const isWord = latinEnd > 0 && kind !== Char.Punctuation;
  draft.add(isWord ? 'word' : kind === Char.Space ? 'space' : 'punctuation', afterMarks(text, end));
}

/** Without `standardize`, only punctuation and users' terms are settled. */
export function draftOf(plain: PlainText, general: GeneralWords, rules: Rules, standardize: boolean): Word[] {
  const draft = new Drafting(plain, general, rules);
  const { text, words } = draft;
  while (draft.at < text.length) {
    while (general.ends[draft.current] <= draft.at) draft.current++;
    const keyword = rules.keywordAt(text, draft.at, draft.isOutsideAtom);
    if (keyword?.kind === 'term') draft.add('term', keyword.end);
    else if (
      !standardize ||
      !(readPattern(draft) || readKeyword(draft, keyword) || readUnit(draft) || readNumber(draft))
    )
      readPiece(draft);
  }
  for (const word of words) {
    word.text = text.slice(word.start, word.end);
    word.cues = rules.cues.of(word.text);
    if (standardize && word.kind !== 'term') word.meaning = rules.meaningOf(word.text);
  }
  return words;
}
