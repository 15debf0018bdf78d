// Turns a corpus into the rows of weights that fire in each example, for any trainer.

import type { WordEntry } from '../../lexicon/dictionary.js';
import {
  CHANNELS,
  CONTEXTS,
  EDGE_CLASS,
  MAX_NGRAM_LENGTH,
  NGRAM_WIDTH,
  nextContext,
  ngramShape,
  REPEATS,
  Repeat,
  repeatAt,
  type Shape,
  WIDE_WIDTH,
  wideShape,
} from '../../linear/features.js';
import { WINDOW_SLOTS } from '../../text/pieces.js';
import type { EncodedCorpus } from '../encoded-corpus.js';
import type { Dropout } from '../optimise/dropout.js';
import { CHARACTER_ATTRIBUTES, CharacterFacts } from './character-facts.js';
import { NgramAttributes } from './ngram-attributes.js';
import { Ngrams } from './ngram-counts.js';
import type { LinearWeights } from './plain-weights.js';
import { RowTable } from './row-table.js';

/** An example's attributes come from the other folds alone, as they will for new text. */
const FOLDS = 10;
/** A lexicon's frequencies are taken to count this many times more text than the corpus has, up to so many pieces. */
const LEXICON_TEXT = { ratio: 30, pieces: 180e6 };
/** Most of what a corpus shows once, such as a stranger's name, never comes again. */
const COUNT_DISCOUNT = 0.9;
const UNCOUNTED_FREQUENCY = 1e18;

/** The ranges of examples in a fold. Were there only one, a source that it holds whole would seem all new. */
function rangesOf(fold: number, examples: number, stretches: number): [first: number, end: number][] {
  const startOf = (stretch: number): number => Math.floor((stretch * examples) / (FOLDS * stretches));
  return Array.from({ length: stretches }, (_, k) => [startOf(k * FOLDS + fold), startOf(k * FOLDS + fold + 1)]);
}

/** By the length of an n-gram; the wide shape is at `WIDE`. */
export const SHAPES: Shape[] = Array.from({ length: MAX_NGRAM_LENGTH + 1 }, (_, length) =>
  length < 2 ? wideShape() : ngramShape(length),
);
export const WIDE = 1;
/** Gap 0 of an example lies at this index of a trainer's scores, because wide rows reach back before it. */
export const SCORES_START = CHANNELS;

/** The features of one example. Feature k adds the rows `lists[firsts[k]..ends[k])` to the scores from `places[k]`. */
export class FiringRows {
  count = 0;
  readonly shapes = new Uint8Array(WINDOW_SLOTS * (MAX_NGRAM_LENGTH + 2));
  readonly places = new Int32Array(this.shapes.length);
  readonly firsts = new Int32Array(this.shapes.length);
  readonly ends = new Int32Array(this.shapes.length);
  /** For an n-gram, its place among the text's occurrences. */
  readonly occurrences = new Int32Array(this.shapes.length);

  /** @param lists Those of a `RowTable`. */
  constructor(readonly lists: Int32Array) {}

  /** Adds a feature by its list. With `skipped` 1, its own row is left out. */
  add(shape: number, gap: number, list: number, skipped: number): void {
    const k = this.count++;
    this.shapes[k] = shape;
    this.places[k] = SCORES_START + gap * CHANNELS;
    this.firsts[k] = list + 1 + skipped;
    this.ends[k] = list + 1 + this.lists[list];
  }
}

/** The n-grams of a text in order, as `Ngrams` lists them, each with its list of rows or 0. */
export interface Occurrences {
  text: EncodedCorpus;
  firstOccurrences: ArrayLike<number>;
  lengths: ArrayLike<number>;
  lists: Int32Array;
}

export interface ExampleOptions {
  /** Also learns the characters beside each place where the corpus cuts a word in two. It helps with ambiguities. */
  traps?: boolean;
  /** How many stretches from all over the corpus make each tenth that is held out to describe words; 20 by default. */
  stretches?: number;
}

export class Examples {
  readonly table = new RowTable();
  private readonly ngrams: Ngrams;
  private readonly attributes: NgramAttributes;
  private readonly classes: Uint8Array;
  /** Lists of rows: for each id, context and repeat. */
  private readonly characterLists: Int32Array;
  private readonly contextLists: Int32Array;
  private readonly repeatLists: Int32Array;
  private readonly occurrences: Occurrences;
  /** Each node's own row, or 0. */
  private readonly ownRows: Int32Array;

  /** The n-grams that are still features, once some have been dropped. */
  private kept: Uint8Array | undefined;

  /** @param classes Classes to keep for the first ids, rather than work them out. */
  constructor(
    readonly corpus: EncodedCorpus,
    lexicons: readonly (readonly WordEntry[])[],
    { traps = false, stretches = 20 }: ExampleOptions = {},
    classes?: Uint8Array,
  ) {
    const { table } = this;
    const facts = new CharacterFacts(corpus, lexicons);
    const wideLists = (length: number, keysOf: (index: number) => number[]): Int32Array =>
      Int32Array.from({ length }, (_, index) => table.addList(table.addRow(WIDE_WIDTH), keysOf(index), WIDE_WIDTH));
    this.classes = Uint8Array.from({ length: corpus.alphabet.size }, (_, id) => (id === 0 ? 0 : facts.classOf(id)));
    if (classes) this.classes.set(classes);
    // Negative keys keep characters' attributes apart from those of n-grams.
    this.characterLists = wideLists(corpus.alphabet.size, (id) =>
      facts.attributesOf(id).map((value, index) => ~(value * CHARACTER_ATTRIBUTES + index)),
    );
    this.contextLists = wideLists(CONTEXTS, () => []);
    this.repeatLists = wideLists(REPEATS, () => []);
    this.ngrams = new Ngrams(corpus, lexicons, traps);
    this.attributes = new NgramAttributes(this.ngrams);
    this.ownRows = new Int32Array(this.ngrams.trie.size);
    const { firstOccurrences, lengths } = this.ngrams;
    this.occurrences = { text: corpus, firstOccurrences, lengths, lists: this.listOccurrences(stretches) };
  }

  /** Fills `features`. `dropout` hides an n-gram's own row, so that the shared rows learn too. */
  load(example: number, features: FiringRows, dropout: Dropout, occurrences = this.occurrences): void {
    const { text, firstOccurrences, lengths, lists } = occurrences;
    const { ids, edges } = text;
    const edge = edges[example];
    features.count = 0;
    let context = EDGE_CLASS;
    for (let i = 0; edge + i <= edges[example + 1]; i++) {
      const id = ids[edge + i];
      features.add(WIDE, i - 1, this.characterLists[id], 0);
      context = nextContext(context, this.classes[id]);
      if (i < 2) continue;
      features.add(WIDE, i - 2, this.contextLists[context], 0);
      const repeat = repeatAt(ids, edge + i);
      if (repeat !== Repeat.None) features.add(WIDE, i - 2, this.repeatLists[repeat], 0);
    }
    let start = -1;
    for (let k = firstOccurrences[example]; k < firstOccurrences[example + 1]; k++) {
      if (lengths[k] === 2) start++;
      if (lists[k] === 0) continue;
      features.occurrences[features.count] = k;
      features.add(lengths[k], start, lists[k], Number(dropout.hides()));
    }
  }

  /** The features that a text from outside the corpus will have once the model is trained. It may add rows. */
  occurrencesIn(text: EncodedCorpus): Occurrences {
    const { trie } = this.ngrams;
    const { ids, edges } = text;
    const listsByNode = new Map<number, number>([[0, 0]]);
    const [firstOccurrences, lengths, lists]: number[][] = [[0], [], []];
    for (const [example, last] of edges.slice(1).entries()) {
      for (let start = edges[example]; start < last; start++) {
        let node = trie.find(ids, start, start + 2);
        for (let end = start + 2; node !== 0 || end === start + 2; end++) {
          if (!listsByNode.has(node)) listsByNode.set(node, this.listOf(node, end - start));
          lengths.push(end - start);
          lists.push(listsByNode.get(node) as number);
          node = node !== 0 && end < last ? trie.child(node, ids[end]) : 0;
        }
      }
      firstOccurrences.push(lists.length);
    }
    return { text, firstOccurrences, lengths, lists: Int32Array.from(lists) };
  }

  /** The node of each occurrence in the corpus. */
  get nodes(): Int32Array {
    return this.ngrams.nodes;
  }

  get ngramCount(): number {
    return this.ngrams.trie.size;
  }

  /** Drops all n-grams but those marked, so that further training makes up for them. */
  keepOnly(kept: Uint8Array): void {
    const { lists } = this.occurrences;
    this.kept = kept;
    for (let k = 0; k < lists.length; k++) if (kept[this.ngrams.nodes[k]] === 0) lists[k] = 0;
  }

  /** Sums trained rows into a row for each character, context, repeat and n-gram, or each n-gram of `text`. */
  collect(trained: Float32Array, unit: number, text?: EncodedCorpus): LinearWeights {
    const { table, attributes } = this;
    const { trie, matches, lexicons } = this.ngrams;
    const sumWide = (lists: Int32Array): Float32Array => {
      const sums = new Float32Array(lists.length * WIDE_WIDTH);
      for (const [index, list] of lists.entries()) table.sum(table.rowsOf(list), trained, sums, index, WIDE_WIDTH);
      return sums;
    };
    const wanted = text?.nodesIn(trie);
    const ngrams = new Float32Array(trie.size * NGRAM_WIDTH);
    const isWord = new Uint8Array(trie.size);
    const frequencies = new Float32Array(trie.size);
    const lengths = new Uint8Array(trie.size);
    const textRatio = Math.min(LEXICON_TEXT.ratio, LEXICON_TEXT.pieces / this.corpus.length);
    for (let node = 1; node < trie.size; node++) {
      lengths[node] = lengths[trie.parentOf(node)] + 1;
      if (lengths[node] < 2 || wanted?.[node] === 0 || this.kept?.[node] === 0) continue;
      if (!attributes.isFeature(node, lengths[node])) continue;
      const rows = [this.ownRows[node], ...attributes.keysOf(node, lengths[node]).map((key) => table.rowOf(key))];
      table.sum(rows, trained, ngrams, node, NGRAM_WIDTH);
      isWord[node] = Number(attributes.isWord(node));
      frequencies[node] = Math.max(0, matches[node] - COUNT_DISCOUNT);
      for (const lexicon of lexicons) {
        // A list with no frequencies was picked word by word, so all of it is kept.
        if (lexicon[node]) frequencies[node] += (lexicon[node]?.frequency ?? UNCOUNTED_FREQUENCY) / textRatio;
      }
    }
    return {
      alphabet: this.corpus.alphabet,
      classes: this.classes,
      characters: sumWide(this.characterLists),
      contexts: sumWide(this.contextLists),
      repeats: sumWide(this.repeatLists),
      trie,
      ngrams,
      isWord,
      frequencies,
      unit,
    };
  }

  /** A new list of an n-gram's rows, going by the examples now counted; or 0 if it is no feature. */
  private listOf(node: number, length: number): number {
    const { attributes, table, ownRows } = this;
    if (!attributes.isFeature(node, length)) return 0;
    ownRows[node] ||= table.addRow(NGRAM_WIDTH);
    return table.addList(ownRows[node], attributes.keysOf(node, length), NGRAM_WIDTH);
  }

  private listOccurrences(stretches: number): Int32Array {
    const { ngrams } = this;
    const { nodes, lengths, firstOccurrences } = ngrams;
    const examples = this.corpus.weights.length;
    const lists = new Int32Array(firstOccurrences[examples]);
    const listsInFold = new Int32Array(ngrams.trie.size);
    for (let fold = 0; fold < FOLDS; fold++) {
      const ranges = rangesOf(fold, examples, stretches);
      for (const [first, end] of ranges) ngrams.count(first, end, -1);
      listsInFold.fill(-1);
      for (const [first, end] of ranges) {
        for (let k = firstOccurrences[first]; k < firstOccurrences[end]; k++) {
          const node = nodes[k];
          if (listsInFold[node] < 0) listsInFold[node] = this.listOf(node, lengths[k]);
          lists[k] = listsInFold[node];
        }
      }
      for (const [first, end] of ranges) ngrams.count(first, end, 1);
    }
    return lists;
  }
}
