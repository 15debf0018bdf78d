// Quantises a linear model and lays it out as linear/tables.ts describes.
import { ROOT } from '../../lexicon/trie.js';
import {
  CHANNELS,
  CUT,
  DOUBLE,
  NGRAM_WIDTH,
  ngramShape,
  SINGLE,
  WIDE_GAPS,
  WIDE_WIDTH,
} from '../../linear/features.js';
import {
  DOUBLE_SHIFT,
  FIRST_SLOT_BYTE,
  HEAD,
  LINK,
  NODE_STRIDE,
  packGap,
  packLink,
  pairBucket,
  SINGLE_SHIFT,
} from '../../linear/tables.js';
import type { Section } from '../../model/file.js';
import { DoubleArrayPlanner } from './double-array.js';
import { keptNodes } from './prune.js';
import type { LinearWeights } from './weights.js';

const MAX_BYTE = 127;
/** Finer steps than this many to the unit change next to no cut, and compress worse. */
const MAX_STEPS_PER_UNIT = 5;
const MAX_BUCKET_SIZE = 6;

interface TriePlan {
  pairBases: Int32Array;
  links: Int32Array;
  slots: Int32Array;
  length: number;
}

function largestBySlot(rows: Float32Array, width: number): number[] {
  const largest = new Array<number>(width).fill(0);
  for (let i = 0; i < rows.length; i++) largest[i % width] = Math.max(largest[i % width], Math.abs(rows[i]));
  return largest;
}

/** The largest scale at which each weight of an n-gram fits a byte, and each packed sum fits its field. */
function scaleOf(weights: LinearWeights): number {
  const ngramLargest = largestBySlot(weights.ngrams, NGRAM_WIDTH);
  const terms = [weights.characters, weights.contexts, weights.repeats].flatMap((rows) =>
    largestBySlot(rows, WIDE_WIDTH).map((size, slot) => ({ size, channel: slot % CHANNELS })),
  );
  for (const [slot, offset] of ngramShape(2).offsets.entries()) {
    terms.push({ size: ngramLargest[slot], channel: offset % CHANNELS });
  }
  const fieldScale = (channel: number, bits: number): number => {
    const own = terms.filter((term) => term.channel === channel);
    // Rounding adds up to a half to each term.
    return (2 ** (bits - 1) - 1 - own.length / 2) / own.reduce((sum, { size }) => sum + size, 0);
  };
  return Math.min(
    MAX_STEPS_PER_UNIT / weights.unit,
    MAX_BYTE / Math.max(...ngramLargest),
    fieldScale(CUT, SINGLE_SHIFT),
    fieldScale(SINGLE, DOUBLE_SHIFT - SINGLE_SHIFT),
    fieldScale(DOUBLE, 32 - DOUBLE_SHIFT),
  );
}

function packWide(rows: Float32Array, scale: number): Int32Array {
  const count = rows.length / WIDE_WIDTH;
  const packed = new Int32Array(count * WIDE_GAPS);
  for (let row = 0; row < count; row++) {
    const weight = (slot: number): number =>
      slot < WIDE_WIDTH ? Math.round(rows[row * WIDE_WIDTH + slot] * scale) : 0;
    for (let gap = 0; gap < WIDE_GAPS; gap++) {
      const at = gap * CHANNELS;
      packed[row * WIDE_GAPS + gap] = packGap(weight(at + DOUBLE), weight(at + CUT), weight(at + SINGLE));
    }
  }
  return packed;
}

/** The links of the buckets of pairs and of the nodes with children, and the slot of each kept node or 0. */
function planTrie({ trie, alphabet }: LinearWeights, kept: Uint8Array): TriePlan {
  const isPair = (node: number): boolean => trie.parentOf(trie.parentOf(node)) === ROOT;
  const nodes = Array.from(kept.keys()).filter((node) => kept[node] && trie.parentOf(node) !== ROOT);
  const buckets = 2 ** Math.ceil(Math.log2(Math.max(alphabet.size, nodes.filter(isPair).length / MAX_BUCKET_SIZE)));
  // A family goes by its bucket, or by its parent counted on from the buckets.
  const families = new Map<number, number[]>();
  for (const node of nodes) {
    const parent = trie.parentOf(node);
    const key = isPair(node) ? pairBucket(trie.symbolOf(parent), trie.symbolOf(node), buckets) : buckets + parent;
    if (!families.has(key)) families.set(key, []);
    families.get(key)?.push(node);
  }
  const planner = new DoubleArrayPlanner();
  const links = new Int32Array(buckets + trie.size);
  const slots = new Int32Array(trie.size);
  for (const [key, family] of [...families].sort((a, b) => b[1].length - a[1].length)) {
    const ids = family.map((node) => trie.symbolOf(node)).sort((a, b) => a - b);
    const base = planner.place(ids);
    links[key] = packLink(base, ids, false);
    for (const node of family) slots[node] = base + trie.symbolOf(node);
  }
  // Any id may be tried at any base, so the array runs on past the last node.
  const length = planner.lastBase + alphabet.size;
  return { pairBases: links.slice(0, buckets), links: links.subarray(buckets), slots, length };
}

/** The sections of a model file, and what the weights were multiplied by. */
export function compile(
  weights: LinearWeights,
  maxNgrams: number,
): { sections: Record<string, Section>; scale: number } {
  const { trie } = weights;
  const scale = scaleOf(weights);
  const { pairBases, links, slots, length } = planTrie(weights, keptNodes(weights, maxNgrams));
  const ngrams = new Int32Array(length * NODE_STRIDE);
  const bytes = new Int8Array(ngrams.buffer);
  for (let node = 1; node < trie.size; node++) {
    if (slots[node] === 0) continue;
    const at = slots[node] * NODE_STRIDE;
    ngrams[at + LINK] = links[node] | packLink(0, [], weights.isWord[node] === 1);
    ngrams[at + HEAD] = trie.symbolOf(node);
    for (let slot = 0; slot < NGRAM_WIDTH; slot++) {
      bytes[at * 4 + FIRST_SLOT_BYTE + slot] = Math.round(weights.ngrams[node * NGRAM_WIDTH + slot] * scale);
    }
  }
  const sections = {
    alphabet: weights.alphabet.characters,
    classes: weights.classes,
    characters: packWide(weights.characters, scale),
    contexts: packWide(weights.contexts, scale),
    repeats: packWide(weights.repeats, scale),
    pairBases,
    ngrams,
  };
  return { sections, scale };
}
