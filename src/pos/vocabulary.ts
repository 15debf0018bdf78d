// What a tagger knows of words. Words that took the same tags about as often share a class, which lists the tags that
// they may have. Most classes list one, and need no scoring.
//
//     words        an open-addressed table:  | 18 bits of the word's hash | 14 bits of class |, or 0 if empty
//     classes      START and END in `candidates`, NAME, SUMMARY, HINT, FLAGS
//     class ids    0 is unused; then one for unknown words of each kind; then one for each tag alone; then the rest
import { corruptModel, type Model } from '../model/file.js';
import { sectionOf } from '../model/open.js';
import { TOKEN_KINDS } from '../text/token.js';

const CLASS_BITS = 14;
export const MAX_CLASSES = 1 << CLASS_BITS;
export const FIRST_KIND_CLASS = 1;
export const FIRST_TAG_CLASS = FIRST_KIND_CLASS + TOKEN_KINDS.length;

export const START = 0;
export const END = 1;
/** Hashes of all that sets the class apart, of its likeliest tags, and of its words' tag in the lexicon. */
export const NAME = 2;
export const SUMMARY = 3;
export const HINT = 4;
export const FLAGS = 5;
export const CLASS_STRIDE = 6;
/** The words are too rare to have weights of their own. */
export const NAMELESS = 1;
/** They are rare enough for their spelling to be evidence. */
export const SPELLED = 2;

export interface Vocabulary {
  words: Int32Array;
  classes: Int32Array;
  candidates: Uint8Array;
}

/** The slot that holds a word, or the empty one where it belongs. */
export function slotOf(words: Int32Array, hash: number): number {
  let slot = ((hash >>> 1) * words.length * (1 / 0x80000000)) | 0;
  const check = hash << CLASS_BITS;
  for (let entry = words[slot]; entry !== 0 && (entry ^ check) >>> CLASS_BITS !== 0; entry = words[slot]) {
    if (++slot === words.length) slot = 0;
  }
  return slot;
}

export function entryOf(hash: number, classId: number): number {
  return (hash << CLASS_BITS) | classId;
}

/** A word's class, or 0 if it is unknown. */
export function findClass(words: Int32Array, hash: number): number {
  return words[slotOf(words, hash)] & (MAX_CLASSES - 1);
}

export function readVocabulary(model: Model): Vocabulary {
  const words = sectionOf(model, 'words', Int32Array);
  const classes = sectionOf(model, 'classes', Int32Array);
  const candidates = sectionOf(model, 'candidates', Uint8Array);
  const { labels } = model.card;
  const isSound =
    words.includes(0) &&
    Array.isArray(labels) &&
    candidates.every((tag) => tag < labels.length) &&
    classes.every((value, i) => i % CLASS_STRIDE > END || (value >= 0 && value <= candidates.length));
  if (!isSound) throw corruptModel('its vocabulary does not hold together');
  return { words, classes, candidates };
}
