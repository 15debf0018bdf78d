// Search mode: each word, after the words inside it.
import { kindOf } from '../text/atoms.js';
import { Char, classAt, classOf, codeAt, isHan, widthOf } from '../text/characters.js';
import { assertString } from '../text/errors.js';
import { alphanumericEnd, isAlphanumeric, narrowAt } from '../text/foreign-words.js';
import type { Cutter } from './cutter.js';
import { type SpanVisitor, visitKnownWords } from './known-words.js';

/** The end of a run of letters and digits, which takes in decimal points. */
function partEnd(token: string, start: number): number {
  let end = alphanumericEnd(token, start);
  while (narrowAt(token, end) === '.' && classAt(token, end - 1) === Char.Digit) {
    if (classAt(token, end + 1) !== Char.Digit) break;
    end = alphanumericEnd(token, end + 1);
  }
  return end;
}

/** Visits the runs of letters and digits in a token: Node and js in Node.js, 96.5 in 96.5%, 1998 in 1998年. */
export function visitParts(token: string, visit: SpanVisitor): void {
  for (let start = 0; start < token.length; ) {
    const code = codeAt(token, start);
    if (isAlphanumeric(classOf(code))) {
      const end = partEnd(token, start);
      visit(start, end);
      start = end;
    } else start += widthOf(code);
  }
}

enum Role {
  Unknown,
  Word,
  Separator,
}
/** The role of each UTF-16 unit as a token by itself, filled in as they are met. */
const roles = new Uint8Array(0x10000);

function roleOf(token: string): Role {
  const kind = kindOf(token);
  return kind === 'space' || kind === 'punctuation' ? Role.Separator : Role.Word;
}

// The token in hand and its inner words. They belong to the module so that no closure is made for each token.
let outer = '';
let terms: string[] = [];
let count = 0;
/** Where the last inner word ended, by its start, is not enough to tell repeats, so the user's lists need this. */
const seen = new Set<number>();

function addInner(start: number, end: number): void {
  if (end - start > 1 && end - start < outer.length) terms[count++] = outer.slice(start, end);
}

function addInnerOnce(start: number, end: number): void {
  const span = start * outer.length + end;
  if (end - start === outer.length || seen.has(span)) return;
  seen.add(span);
  terms[count++] = outer.slice(start, end);
}

function isAllHan(token: string): boolean {
  for (let i = 0; i < token.length; i++) if (!isHan(token.charCodeAt(i))) return false;
  return true;
}

function addWordsInside(cutter: Cutter, token: string, hasUserWords: boolean): void {
  outer = token;
  if (hasUserWords) {
    if (seen.size > 0) seen.clear();
    visitKnownWords(cutter, token, addInnerOnce);
  } else visitKnownWords(cutter, token, addInner);
  if (!isAllHan(token)) visitParts(token, hasUserWords ? addPartOnce : addInner);
}

function addPartOnce(start: number, end: number): void {
  if (end - start > 1) addInnerOnce(start, end);
}

export function cutForSearch(cutter: Cutter, text: string): string[] {
  assertString(text, 'text');
  const ends = cutter.findEnds(text);
  const tokens = cutter.count;
  const hasUserWords = cutter.words.size + cutter.preferredWords.size > 0;
  // Without users' words, no word fits inside one of two characters.
  const longestSimple = hasUserWords ? 1 : 2;
  const result = new Array<string>(tokens);
  let length = 0;
  for (let i = 0, start = 0; i < tokens; start = ends[i++]) {
    const end = ends[i];
    const unit = text.charCodeAt(start);
    if (end - start === 1) {
      if (roles[unit] === Role.Unknown) roles[unit] = roleOf(text[start]);
      if (roles[unit] === Role.Word) result[length++] = text[start];
      continue;
    }
    const token = text.slice(start, end);
    if (!isHan(unit) && roleOf(token) === Role.Separator) continue;
    if (end - start > longestSimple) {
      terms = result;
      count = length;
      addWordsInside(cutter, token, hasUserWords);
      length = count;
    }
    result[length++] = token;
  }
  result.length = length;
  return result;
}
