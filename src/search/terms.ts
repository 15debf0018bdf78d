// The terms of documents and of queries. One rule ties them: a word's query terms are among the index terms of every
// text that has the word. A known word is its own query term, and the index holds it even where the text is cut through
// it; any other word is cut when it is a query, and the index holds those cuts too. The index also holds the likeliest
// words that the model missed. Few of those are ever asked for, so they cost space but hardly any precision.
import type { Cutter } from '../segment/cutter.js';
import { type SpanVisitor, visitKnownWords } from '../segment/known-words.js';
import { ProtectedSpans } from '../segment/patterns.js';
import { isAllHan, visitParts } from '../segment/subwords.js';
import { kindOf } from '../text/atoms.js';
import { isHan } from '../text/characters.js';
import { fold } from '../text/fold.js';
import { sliceOf } from '../text/slices.js';
import { SpanSet } from './span-set.js';

export interface Term {
  /** Folded for case, width and script. */
  term: string;
  /** UTF-16 offsets in the source. */
  start: number;
  end: number;
  /** Counts words from 0. A term inside a word, or over several, has the position of the word that it starts in. */
  position: number;
}

/** Full-width marks of Chinese prose keep their form, or 100，200 would become one number. */
const BETWEEN_MARKS = /[^，：；！？（）]+/g;
/** 5G and 3D are words only in capitals. */
const DIGIT_AND_LETTER = /\b\d[a-z]\b/g;
const LETTERS_BEFORE_DIGITS = /^([a-z]{2,})\d+$/;
const HAN_CHARACTER = /\p{sc=Han}/gu;
const VARIATION_SELECTORS = /\p{Variation_Selector}/gu;
const MARK = /[\p{M}\uf900-\ufaff]/u;
/** A shorter word that is cut through is mostly an accident, as 和服 is in 产品和服务. */
const MIN_STRADDLING_LENGTH = 3;
/** The longest word that the index supposes from a word and a stray character after it, as 绝缘油 from 绝缘 and 油. */
const MAX_GUESSED_LENGTH = 4;
const FUNCTION_WORDS = '的了是在和与或及也都就而把被着过我你他她它这那吗呢吧啊又很';

/** The text to cut, at the same length, so that variants are cut alike. Matches of users' patterns stay as they are. */
function canonical({ patterns }: Cutter, text: string): string {
  const folded = text.replace(BETWEEN_MARKS, fold).replace(DIGIT_AND_LETTER, (code) => code.toUpperCase());
  if (patterns.length === 0) return folded;
  let result = '';
  for (const [start, end] of new ProtectedSpans(patterns, text).ends) {
    result += folded.slice(result.length, start) + text.slice(start, end);
  }
  return result + folded.slice(result.length);
}

/** A function that gives the term for a span of the text. */
export function termReader(text: string): (start: number, end: number) => string {
  const folded = fold(text);
  if (!MARK.test(text)) return (start, end) => sliceOf(folded, start, end);
  return (start, end) => fold(text.slice(start, end).replace(VARIATION_SELECTORS, '').normalize());
}

function isSearchable(token: string): boolean {
  const kind = kindOf(token);
  return kind !== 'space' && kind !== 'punctuation' && kind !== 'symbol';
}

/** The start and end of each word, in one flat list. */
function wordSpans(cutter: Cutter, text: string): number[] {
  const ends = cutter.findEnds(text);
  const spans: number[] = [];
  for (let i = 0, start = 0; i < cutter.count; start = ends[i++]) {
    if (isHan(text.charCodeAt(start)) || isSearchable(sliceOf(text, start, ends[i]))) spans.push(start, ends[i]);
  }
  return spans;
}

/** Whether a word is one Han character that could belong to a longer word which the model missed. */
function isFragment(word: string): boolean {
  return word.length === 1 && isHan(word.charCodeAt(0)) && !FUNCTION_WORDS.includes(word);
}

function mayBeOneWord(first: string, second: string): boolean {
  if (!isFragment(second)) return false;
  return first.length === 1 ? isFragment(first) : first.length < MAX_GUESSED_LENGTH && isHan(first.charCodeAt(0));
}

/** Whether the index holds these words as one term wherever they stand together. */
function isOneTerm(cutter: Cutter, words: string): boolean {
  let isKnown = words.length === 2 && mayBeOneWord(words[0], words[1]);
  visitKnownWords(cutter, words, (start, end) => {
    isKnown ||= end - start === words.length;
  });
  return isKnown;
}

/** Visits the words of a query, or a whole run of them that is one term. */
function visitQueryWords(cutter: Cutter, query: string, visit: SpanVisitor): void {
  const text = canonical(cutter, query);
  const spans = wordSpans(cutter, text);
  for (let first = 0, last = 0; first < spans.length; first = last) {
    for (last = first + 2; spans[last] === spans[last - 1]; ) last += 2;
    const run = text.slice(spans[first], spans[last - 1]);
    if (last - first > 2 && isOneTerm(cutter, run)) visit(spans[first], spans[last - 1]);
    else for (let i = first; i < last; i += 2) visit(spans[i], spans[i + 1]);
  }
}

export function findQueryTerms(cutter: Cutter, query: string): Term[] {
  const termAt = termReader(query);
  const terms: Term[] = [];
  visitQueryWords(cutter, query, (start, end) => {
    terms.push({ term: termAt(start, end), start, end, position: terms.length });
  });
  return terms;
}

/** Visits what a word that may be unknown is searched by: its cuts alone, and its runs of letters and digits. */
function visitInside(cutter: Cutter, word: string, visit: SpanVisitor): void {
  const folded = fold(word);
  visitQueryWords(cutter, word, visit);
  if (folded !== word) visitQueryWords(cutter, folded, visit);
  visitParts(folded, (start, end) => {
    visit(start, end);
    const letters = LETTERS_BEFORE_DIGITS.exec(folded.slice(start, end))?.[1];
    if (!letters) return;
    visit(start, start + letters.length);
    visit(start + letters.length, end);
  });
}

/** Visits each run of `length` Han characters inside a longer word, such as the given name in a full name. */
function visitHanRuns(word: string, length: number, visit: SpanVisitor): void {
  for (let end = 1, run = 0; end <= word.length && length < word.length; end++) {
    const unit = word.charCodeAt(end - 1);
    run = isHan(unit) ? run + 1 : 0;
    if (run >= length) visit(end - length, end);
  }
}

/** Terms in order of start, the longest first. `characters` adds each Han character. */
export function findIndexTerms(cutter: Cutter, source: string, characters: boolean): Term[] {
  const text = canonical(cutter, source);
  const words = wordSpans(cutter, text);
  /** The position of the word that each unit is in, or -1. */
  const positions = new Int32Array(text.length + 1).fill(-1);
  for (let i = 0; i < words.length; i += 2) for (let at = words[i]; at < words[i + 1]; at++) positions[at] = i >> 1;
  const isEdge = (offset: number): boolean => positions[offset] !== positions[offset - 1];

  const spans = new SpanSet(text.length);
  const add = (start: number, end: number): void => {
    if (positions[start] >= 0) spans.add(start, end);
  };

  const isKnown = new Uint8Array(words.length / 2);
  const addKnown = (start: number, end: number): void => {
    const isInOneWord = positions[start] === positions[end - 1];
    const isAligned = isEdge(start) && isEdge(end);
    if (isInOneWord && isAligned) isKnown[positions[start]] = 1;
    else if (isInOneWord || isAligned || end - start >= MIN_STRADDLING_LENGTH) add(start, end);
  };
  visitKnownWords(cutter, text, addKnown, add);

  for (let i = 0; i < words.length; i += 2) {
    const [start, end] = [words[i], words[i + 1]];
    const word = sliceOf(text, start, end);
    add(start, end);
    if (words[i + 2] === end && mayBeOneWord(word, sliceOf(text, end, words[i + 3]))) add(start, words[i + 3]);
    if (word.length === 1) continue;
    const addInside: SpanVisitor = (from, to) => add(start + from, start + to);
    visitHanRuns(word, 2, addInside);
    if (isKnown[i / 2] === 1 && isAllHan(word)) continue;
    visitHanRuns(word, 3, addInside);
    visitInside(cutter, word, addInside);
  }
  // The source itself may be cut otherwise, as 4a is, and its words must find it too.
  const sourceWords = text === source ? [] : wordSpans(cutter, source);
  for (let i = 0; i < sourceWords.length; i += 2) {
    const [start, end] = [sourceWords[i], sourceWords[i + 1]];
    if (isEdge(start) && isEdge(end) && positions[start] === positions[end - 1]) continue;
    visitInside(cutter, source.slice(start, end), (from, to) => add(start + from, start + to));
  }
  if (characters) for (const { index, 0: han } of text.matchAll(HAN_CHARACTER)) add(index, index + han.length);

  const termAt = termReader(source);
  return spans.map((start, end) => ({ term: termAt(start, end), start, end, position: positions[start] }));
}
