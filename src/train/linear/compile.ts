// Quantises a linear model and lays it out as linear/tables.ts describes.
import { ROOT } from '../../lexicon/trie.js';
import {
  CHANNELS,
  CLASS_BITS,
  CUT,
  DOUBLE,
  NGRAM_WIDTH,
  ngramShape,
  SINGLE,
  WIDE_GAPS,
  WIDE_WIDTH,
} from '../../linear/features.js';
import {
  CHARACTER_STRIDE,
  DOUBLE_SHIFT,
  FIRST_SLOT_BYTE,
  HEAD,
  LINK,
  NODE_STRIDE,
  packGap,
  SINGLE_SHIFT,
} from '../../linear/tables.js';
import type { Section } from '../../model/file.js';
import { DoubleArrayPlanner } from './double-array.js';
import { keptNodes } from './prune.js';
import type { LinearWeights } from './weights.js';

const X = (globalThis as any).X ?? {};
const MAX_BYTE = 127;
/** Finer steps than this many to the unit change next to no cut, and compress worse. */
const MAX_STEPS_PER_UNIT = X.steps ?? 8;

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

function packWide(rows: Float32Array, stride: number, scale: number): Int32Array {
  const count = rows.length / WIDE_WIDTH;
  const packed = new Int32Array(count * stride);
  for (let row = 0; row < count; row++) {
    const weight = (slot: number): number => (slot < WIDE_WIDTH ? Math.round(rows[row * WIDE_WIDTH + slot] * scale) : 0);
    for (let gap = 0; gap < WIDE_GAPS; gap++) {
      const at = gap * CHANNELS;
      packed[row * stride + gap] = packGap(weight(at + DOUBLE), weight(at + CUT), weight(at + SINGLE));
    }
  }
  return packed;
}

/** The base of each node that has children, and the highest of them. */
function planBases({ trie }: LinearWeights, kept: Uint8Array): { bases: Int32Array; lastBase: number } {
  const families = new Map<number, number[]>();
  for (let node = 1; node < trie.size; node++) {
    const parent = trie.parentOf(node);
    if (!kept[node] || parent === ROOT) continue;
    if (!families.has(parent)) families.set(parent, []);
    families.get(parent)?.push(trie.symbolOf(node));
  }
  const planner = new DoubleArrayPlanner();
  const bases = new Int32Array(trie.size);
  for (const [parent, ids] of [...families].sort((a, b) => b[1].length - a[1].length)) {
    bases[parent] = planner.place(ids.sort((a, b) => a - b));
  }
  return { bases, lastBase: planner.lastBase };
}

/** The sections of a model file, and what the weights were multiplied by. */
export function compile(weights: LinearWeights, maxNgrams: number): { sections: Record<string, Section>; scale: number } {
  const { alphabet, trie } = weights;
  const scale = scaleOf(weights);
  const kept = keptNodes(weights, maxNgrams);
  const { bases, lastBase } = planBases(weights, kept);

  const characters = packWide(weights.characters, CHARACTER_STRIDE, scale);
  for (let id = 1; id < alphabet.size; id++) {
    characters[id * CHARACTER_STRIDE + WIDE_GAPS] = (bases[trie.child(ROOT, id)] << CLASS_BITS) | weights.classes[id];
  }
  // Any id may be tried at any base, so the array runs on past the last node.
  const ngrams = new Int32Array((lastBase + alphabet.size) * NODE_STRIDE);
  const bytes = new Int8Array(ngrams.buffer);
  for (let node = 1; node < trie.size; node++) {
    if (!kept[node] || trie.parentOf(node) === ROOT) continue;
    const at = (bases[trie.parentOf(node)] + trie.symbolOf(node)) * NODE_STRIDE;
    ngrams[at + LINK] = (bases[node] << 1) | weights.isWord[node];
    ngrams[at + HEAD] = trie.symbolOf(node);
    for (let slot = 0; slot < NGRAM_WIDTH; slot++) {
      bytes[at * 4 + FIRST_SLOT_BYTE + slot] = Math.round(weights.ngrams[node * NGRAM_WIDTH + slot] * scale);
    }
  }
  const contexts = packWide(weights.contexts, WIDE_GAPS, scale);
  const repeats = packWide(weights.repeats, WIDE_GAPS, scale);
  return { sections: { alphabet: alphabet.characters, characters, contexts, repeats, ngrams }, scale };
}
