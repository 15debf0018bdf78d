import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.js';
import { CHANNELS, CUT, DOUBLE, SINGLE } from '../../src/linear/features.js';
import { visitWeights } from '../../src/linear/read-weights.js';
import { scoreGaps } from '../../src/linear/scorer.js';
import { LinearTables } from '../../src/linear/tables.js';
import { viterbiOver } from '../../src/linear/viterbi.js';
import { pieces } from '../../src/text/pieces.js';
import { encodeCorpus } from '../../src/train/corpus-options.js';
import { EncodedCorpus, Gap } from '../../src/train/encoded-corpus.js';
import { compile } from '../../src/train/linear/compile.js';
import { Crf } from '../../src/train/linear/crf.js';
import { Examples, FiringRows, SCORES_START, SHAPES } from '../../src/train/linear/examples.js';
import { ForwardBackward } from '../../src/train/linear/forward-backward.js';
import { shortfall } from '../../src/train/linear/reliance.js';
import { trainLinear } from '../../src/train/linear/trainer.js';
import { Dropout } from '../../src/train/optimise/dropout.js';
import { WHOLE_STEPS } from '../../src/train/optimise/step-rules.js';
import { trickyText } from '../support/texts.js';
import { CORPUS, pathIn, segmentations, sum } from './support.js';

/** The indices of the scores that a segmentation adds up. */
const channelsOf = (path) =>
  path.flatMap(([start, end]) => [
    start * CHANNELS + CUT,
    ...(end - start === 1 ? [start * CHANNELS + SINGLE] : end - start === 2 ? [(start + 1) * CHANNELS + DOUBLE] : []),
  ]);
const totalOf = (path, values) => sum(channelsOf(path).map((at) => values[at]));
const allowed = (end, gaps) =>
  segmentations(end).filter((path) => path.every(([start, stop]) => !gaps.slice(start + 1, stop).includes(Gap.Forced)));

const chains = fc.integer({ min: 2, max: 8 }).chain((end) =>
  fc.record({
    end: fc.constant(end),
    values: fc.array(fc.integer({ min: -40, max: 40 }), {
      minLength: (end + 1) * CHANNELS,
      maxLength: (end + 1) * CHANNELS,
    }),
    inner: fc.array(fc.constantFrom(Gap.Joined, Gap.Cut, Gap.Joined, Gap.Forced), {
      minLength: end - 2,
      maxLength: end - 2,
    }),
  }),
);

test('Viterbi finds the best of all segmentations', () => {
  fc.assert(
    fc.property(chains, ({ end, values }) => {
      const next = new Int32Array(end);
      const scores = [DOUBLE, CUT, SINGLE].map((channel) => values.filter((_, at) => at % CHANNELS === channel));
      viterbiOver(scores, next)(end);
      expect(totalOf(pathIn(next, end), values)).toBe(
        Math.max(...segmentations(end).map((path) => totalOf(path, values))),
      );
    }),
    { numRuns: 300 },
  );
});

test('the partition function and the marginals are those of enumeration', () => {
  fc.assert(
    fc.property(chains, ({ end, values, inner }) => {
      const gaps = Uint8Array.of(Gap.Forced, Gap.Forced, ...inner, Gap.Forced);
      const reals = Float64Array.from(values, (value) => value / 8);
      const paths = allowed(end, gaps);
      const mass = (some) => sum(some.map((path) => Math.exp(totalOf(path, reals))));
      const marginals = new Float64Array(values.length);
      expect(new ForwardBackward().run(reals, gaps, end, marginals)).toBeCloseTo(Math.log(mass(paths)), 8);
      for (const [at, marginal] of marginals.entries()) {
        expect(marginal).toBeCloseTo(mass(paths.filter((path) => channelsOf(path).includes(at))) / mass(paths), 8);
      }
    }),
  );
});

test('the shortfall is the lead of the best reading, with a margin for each wrong gap', () => {
  fc.assert(
    fc.property(chains, fc.nat(5), ({ end, values, inner }, margin) => {
      const gaps = Uint8Array.of(Gap.Forced, Gap.Forced, ...inner, Gap.Forced);
      const wrongGaps = (path) =>
        inner.filter((gap, k) => (gap !== Gap.Joined) !== path.some(([start]) => start === k + 2)).length;
      const paths = allowed(end, gaps);
      const truth = paths.find((path) => wrongGaps(path) === 0);
      const best = Math.max(...paths.map((path) => totalOf(path, values) + margin * wrongGaps(path)));
      expect(shortfall(Float64Array.from(values), gaps, 1, end, margin)).toBe(best - totalOf(truth, values));
    }),
  );
});

/** The plain sum of an example's rows, by their shapes. */
function plainScores({ count, shapes, places, firsts, ends, lists }, weights) {
  const sums = new Float64Array(200);
  for (let k = 0; k < count; k++) {
    const { slots, offsets } = SHAPES[shapes[k]];
    for (const row of lists.subarray(firsts[k], ends[k])) {
      for (const [j, slot] of slots.entries()) sums[places[k] + offsets[j] - SCORES_START] += weights[row + slot];
    }
  }
  return sums;
}

test("the CRF's step follows the finite differences of its log-likelihood", () => {
  const words = ['研究', '生', '生命起源论文'];
  const lexicon = ['研究生', '生生', '生命起源', '生命起源论文'].map((word) => ({ word, frequency: 9, tag: 'n' }));
  const examples = new Examples(encodeCorpus(Array(4).fill({ words }), {}, 1), [lexicon]);
  const { gaps, edges } = examples.corpus;
  const features = new FiringRows(examples.table.lists);
  const random = new Random(1);
  examples.load(0, features, new Dropout(0, random));
  const crf = new Crf(examples.table.size, WHOLE_STEPS, 0);
  const before = Float64Array.from(crf.weights, () => Math.fround(random.next() - 0.5) / 8);
  crf.weights.set(before);
  crf.learn(features, gaps, edges[1]);

  const paths = allowed(edges[1], gaps);
  const loss = () => {
    const sums = plainScores(features, before);
    const truth = totalOf(
      [
        [1, 3],
        [3, 4],
        [4, 10],
      ],
      sums,
    );
    return Math.log(sum(paths.map((path) => Math.exp(totalOf(path, sums))))) - truth;
  };
  const used = new Set();
  for (let k = 0; k < features.count; k++) {
    for (const row of features.lists.subarray(features.firsts[k], features.ends[k])) {
      for (let slot = 0; slot < SHAPES[features.shapes[k]].width; slot++) used.add(row + slot);
    }
  }
  expect(used.size).toBeGreaterThan(200);
  const step = 1e-5;
  for (const at of used) {
    const weight = before[at];
    const [above, below] = [step, -step].map((change) => {
      before[at] = weight + change;
      return loss();
    });
    before[at] = weight;
    expect(weight - crf.weights[at]).toBeCloseTo((above - below) / (2 * step), 4);
  }
});

const model = trainLinear(CORPUS, { epochs: 2 });

function compiledScores(tables, text) {
  pieces.clear();
  pieces.scan(tables.alphabet, text, 0);
  pieces.gaps.fill(0);
  const scores = scoreGaps(tables);
  return Array.from({ length: pieces.end - 1 }, (_, k) => scores.map((gaps) => gaps[k + 1])).flat();
}

test("the scorer's packed sums are the plain sums of a model's weights", () => {
  const tables = new LinearTables(model);
  const sentence = fc.constantFrom(...CORPUS).map(({ words }) => words.join(''));
  fc.assert(
    fc.property(sentence, trickyText, fc.constantFrom('', '高高兴兴', '研究研究', '看一看', '哈哈哈'), (...parts) => {
      const fast = compiledScores(tables, parts.join(''));
      const plain = new Int32Array(pieces.end * CHANNELS);
      visitWeights(tables, pieces.ids, pieces.end, (at, { weight }) => {
        plain[at] += weight;
      });
      expect(fast).toEqual([...plain.subarray(CHANNELS)]);
    }),
  );
});

test('compiling keeps the weights that a trainer summed, but for rounding', () => {
  const corpus = encodeCorpus(CORPUS, {}, 2);
  const examples = new Examples(corpus, []);
  const random = new Random(2);
  const trained = Float32Array.from({ length: examples.table.size }, () => random.next() - 0.5);
  const weights = examples.collect(trained, 1);
  const { sections, scale } = compile(weights, Infinity);
  const tables = new LinearTables({ card: model.card, sections });
  const { ids, length } = new EncodedCorpus(corpus.alphabet, CORPUS.slice(0, 50));
  let found = 0;
  for (let start = 0; start + 2 <= length; start++) {
    let place = tables.pair(ids[start], ids[start + 1]);
    for (let end = start + 2; end < length; place = place && tables.child(place, ids[end]), end++) {
      const node = weights.trie.find(ids, start, end);
      if (node === 0) break;
      const row = [...weights.ngrams.subarray(node * 6, node * 6 + 6)].map((weight) => Math.round(weight * scale) | 0);
      expect(place ? [...tables.ngramBytes.subarray(place * 4 + 6, place * 4 + 12)] : [0, 0, 0, 0, 0, 0]).toEqual(row);
      if (place) found++;
    }
  }
  expect(found).toBeGreaterThan(100);
});
