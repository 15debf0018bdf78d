// What the general models make of a clause: words from their dictionary, with tags.
import posModel from '#models/pos';
import { once } from '../../base/once.js';
import { extendHash, scramble } from '../../learn/hashing.js';
import { openModel } from '../../model/open.js';
import { defaultTagger } from '../../pos/default.js';
import { CLASS_STRIDE, findClass, readVocabulary, SUMMARY } from '../../pos/vocabulary.js';
import { defaultSegmenter } from '../../segment/default.js';
import { isHan } from '../../text/characters.js';
import type { Rules } from './rules.js';

export interface GeneralWords {
  ends: number[];
  tags: string[];
}

const posVocabulary = /* @__PURE__ */ once(() => readVocabulary(openModel(posModel(), 'pos')));

/** A hash of the tags that a word usually takes, or 0 if it is unknown. `spelling` comes from `extendHash`. */
export function usualTagsOf(spelling: number): number {
  const vocabulary = posVocabulary();
  const wordClass = findClass(vocabulary.words, scramble(spelling));
  return wordClass && vocabulary.classes[wordClass * CLASS_STRIDE + SUMMARY];
}

export function spellingOf(text: string, start = 0, end = text.length): number {
  let spelling = 0;
  for (let i = start; i < end; i++) spelling = extendHash(spelling, text.charCodeAt(i));
  return spelling;
}

const LONGEST_KNOWN_WORD = 8;

/**
 * The general segmenter takes much of a standard's jargon for names (当设, 柱及, 后孔底), so a word that it guessed is
 * cut into known ones again. A pair of ordinary characters is mostly a true word, and stays.
 */
function firstKnownEnd(text: string, start: number, end: number, rules: Rules): number {
  if (end - start === 1 || !isHan(text.charCodeAt(start)) || !isHan(text.charCodeAt(end - 1))) return end;
  if (
    end - start === 2 &&
    !rules.isListedUnit(text.charCodeAt(start)) &&
    !rules.isListedUnit(text.charCodeAt(start + 1))
  )
    return end;
  let known = Math.min(end, start + LONGEST_KNOWN_WORD);
  while (
    known > start + 1 &&
    !usualTagsOf(spellingOf(text, start, known)) &&
    !rules.cues.isListed(text.slice(start, known), 'wholeName')
  )
    known--;
  return known;
}

export function generalWordsOf(text: string, rules: Rules): GeneralWords {
  const ends: number[] = [];
  const words: string[] = [];
  let start = 0;
  for (const end of defaultSegmenter().boundaries(text)) {
    while (start < end) {
      const known = firstKnownEnd(text, start, end, rules);
      words.push(text[start] === ' ' ? '、' : text.slice(start, known));
      ends.push(known);
      start = known;
    }
  }
  return { ends, tags: defaultTagger().tagWords(words) };
}
