// The two classic kinds of ambiguity, as stretches of gold text. A method resolves one if it cuts it as the gold does.
import { ROOT, Trie } from '../lexicon/trie.js';

export type Span = [start: number, end: number];

export interface Ambiguities<T> {
  /** A known word straddles a gold cut and takes part of a longer gold word: 研究生 in 研究 生命. */
  overlapping: T;
  /** A string that the gold has both as one word and as two: 才能 and 才 能. */
  combinational: T;
}

/** Longer words are left out, which keeps the search linear. */
const MAX_LENGTH = 16;

/** 1 at each offset where a word starts or ends. */
export function cutsOf(words: readonly string[]): Uint8Array {
  const cuts = new Uint8Array(words.reduce((sum, word) => sum + word.length, 1));
  let offset = 0;
  cuts[0] = 1;
  for (const word of words) {
    offset += word.length;
    cuts[offset] = 1;
  }
  return cuts;
}

export function agreeOn([start, end]: Span, gold: Uint8Array, output: Uint8Array): boolean {
  for (let offset = start; offset <= end; offset++) if (gold[offset] !== output[offset]) return false;
  return true;
}

/** Each chain of overlaps counts once, and covers the gold words that it touches. */
function findOverlaps(words: readonly string[], trie: Trie, ends: Set<number>): Span[] {
  const text = words.join('');
  const cuts = cutsOf(words);
  const spans: Span[] = [];
  let wordStart = 0;
  for (let start = 0; start < text.length; start++) {
    if (cuts[start] === 1) wordStart = start;
    let straddles = false;
    for (let end = start + 1, node = trie.child(ROOT, text.charCodeAt(start)); node !== 0; end++) {
      if (straddles && ends.has(node) && cuts[start] + cuts[end] < 2) {
        const last = spans.at(-1);
        if (last && last[1] > wordStart) last[1] = end < last[1] ? last[1] : cuts.indexOf(1, end);
        else spans.push([wordStart, cuts.indexOf(1, end)]);
      }
      straddles ||= cuts[end] === 1;
      node = end < text.length ? trie.child(node, text.charCodeAt(end)) : 0;
    }
  }
  return spans;
}

/** The ambiguities of each sentence. Known words are the gold's own and those of `vocabulary`. */
export function findAmbiguities(gold: readonly string[][], vocabulary: Iterable<string> = []): Ambiguities<Span[]>[] {
  const goldWords = new Set(gold.flat());
  const trie = new Trie();
  const ends = new Set<number>();
  for (const word of [...goldWords, ...vocabulary]) {
    let node = ROOT;
    if (word.length > MAX_LENGTH) continue;
    for (let i = 0; i < word.length; i++) node = trie.addChild(node, word.charCodeAt(i));
    ends.add(node);
  }
  const pairsOf = (words: string[]): string[] => words.slice(1).map((word, i) => words[i] + word);
  const bothWays = new Set(gold.flatMap((words) => pairsOf(words).filter((pair) => goldWords.has(pair))));
  return gold.map((words) => {
    const combinational: Span[] = [];
    for (let i = 0, start = 0; i < words.length; start += words[i++].length) {
      for (const string of i + 1 < words.length ? [words[i], words[i] + words[i + 1]] : [words[i]]) {
        if (bothWays.has(string)) combinational.push([start, start + string.length]);
      }
    }
    return { overlapping: findOverlaps(words, trie, ends), combinational };
  });
}
