// Proposes terms: runs of words that hold together, stand in many contexts, and are tagged as names of things.

import { assertList, assertString } from '../base/errors.js';
import { checkOptions, is, type Schema } from '../base/options.js';
import { createTagger } from '../pos/default.js';
import { defaultSegmenter } from '../segment/default.js';
import { isKnownWord } from '../segment/known-words.js';
import { cutterOf, type Segmenter } from '../segment/segmenter.js';
import { Evidence } from './evidence.js';
import { countOf, RunIndex } from './run-index.js';
import { checkCharacters, TokenSequence } from './token-sequence.js';

export interface DiscoverOptions {
  /** The most terms to return; all that reach `minScore` by default. */
  top?: number;
  /** The fewest times that a term occurs; 3 by default, and at least 2. */
  minCount?: number;
  /** The most characters in a term; 6 by default, and at most 32. */
  maxLength?: number;
  /** From 0 to 1; 0.2 by default. Lower finds more terms and more phrases that are none. */
  minScore?: number;
  /** Its model's words and its own are known, so they are not proposed. */
  segmenter?: Segmenter;
}

export interface DiscoveredTerm {
  word: string;
  frequency: number;
  tag: string;
  /** From 0 to 1: the product of cohesion, freedom of context and the fit of the tags. */
  score: number;
  /** From 0 to 1: how far the parts belong together at the weakest joint. */
  cohesion: number;
  /** Of the word before it and of the word after it, in bits. */
  leftEntropy: number;
  rightEntropy: number;
}

export const DEFAULTS = { minCount: 3, maxLength: 6, minScore: 0.2 };
const LONGEST_TERM = 32;
/** Above this cohesion, tags start to matter less. */
const STRONG_COHESION = 0.65;

const OPTIONS: Schema<DiscoverOptions> = {
  top: is.limit(0),
  minCount: is.limit(2),
  maxLength: is.whole(2, LONGEST_TERM),
  minScore: is.number('from 0 to 1', (score) => score >= 0 && score <= 1),
  segmenter: is.segmenter,
};

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** Takes texts one at a time, and keeps none of them. */
export class TermFinder {
  private readonly settings: Required<DiscoverOptions>;
  private readonly sequence: TokenSequence;

  constructor(options: DiscoverOptions) {
    checkOptions(options, OPTIONS);
    const { top = Infinity, minCount = DEFAULTS.minCount, maxLength = DEFAULTS.maxLength } = options;
    const { minScore = DEFAULTS.minScore, segmenter = defaultSegmenter() } = options;
    this.settings = { top, minCount, maxLength, minScore, segmenter };
    this.sequence = new TokenSequence(createTagger({ segmenter }), maxLength);
  }

  add(text: string): void {
    this.sequence.add(text);
  }

  terms(): DiscoveredTerm[] {
    const { top, minCount, maxLength, minScore, segmenter } = this.settings;
    const index = new RunIndex(this.sequence);
    const evidence = new Evidence(this.sequence, index);
    const terms: DiscoveredTerm[] = [];
    index.forEachText(maxLength, (word, runs) => {
      const frequency = countOf(runs);
      if (frequency < minCount || !/^(?=.*\p{sc=Han})../u.test(word) || /^(.)\1+$/u.test(word)) return;
      const usual = runs.reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a));
      const cohesion = evidence.cohesion(word, usual, frequency, minScore);
      if (cohesion < minScore) return;
      const places = runs.map((run) => ({ size: run.size, starts: index.placesOf(run) }));
      // The pieces of an unknown word get tags at random (碳/n 中/f 和/c), so strong cohesion stands in for them.
      const inPieces = usual.size > 1 && word.length < 2 * usual.size;
      const bound =
        cohesion * Math.max(evidence.fit(places, frequency), inPieces ? (cohesion - STRONG_COHESION) * 2 : 0);
      if (bound < minScore) return;
      const [left, right] = [evidence.entropy(places, frequency, 'left'), evidence.entropy(places, frequency, 'right')];
      const score = bound * (1 - 2 ** -Math.min(left, right));
      if (
        score < minScore ||
        score === 0 ||
        (segmenter.boundaries(word).length === 1 && isKnownWord(cutterOf(segmenter), word))
      )
        return;
      const measures = {
        score: rounded(score),
        cohesion: rounded(cohesion),
        leftEntropy: rounded(left),
        rightEntropy: rounded(right),
      };
      terms.push({ word, frequency, tag: evidence.tag(places[runs.indexOf(usual)]), ...measures });
    });
    const rank = ({ score, frequency }: DiscoveredTerm): number => score * Math.log(frequency);
    return terms.sort((a, b) => rank(b) - rank(a) || (a.word < b.word ? -1 : 1)).slice(0, top);
  }
}

/**
 * Proposes terms that recur in the texts and that the segmenter does not know, best first. They can be given to
 * `createSegmenter` as its `words`.
 *
 * @example createSegmenter({ words: discoverTerms(documents, { top: 200 }) })
 */
export function discoverTerms(texts: string | Iterable<string>, options: DiscoverOptions = {}): DiscoveredTerm[] {
  if (typeof texts !== 'string') assertList(texts, 'texts');
  const finder = new TermFinder(options);
  if (Array.isArray(texts))
    checkCharacters(texts.reduce((sum, text) => sum + (typeof text === 'string' ? text.length : 0), 0));
  for (const text of typeof texts === 'string' ? [texts] : texts) {
    assertString(text, 'each text');
    finder.add(text);
  }
  return finder.terms();
}

/**
 * The text of a dictionary file, which `--words` and `loadDictionary` read.
 *
 * @example writeFileSync('terms.txt', toDictionary(discoverTerms(documents)))
 */
export function toDictionary(terms: Iterable<Pick<DiscoveredTerm, 'word' | 'frequency' | 'tag'>>): string {
  assertList(terms, 'terms');
  return Array.from(terms, (term) => {
    assertString(term?.word, "a term's word");
    return `${term.word}\t${term.frequency}\t${term.tag}\n`;
  }).join('');
}
