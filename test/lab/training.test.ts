import { createSegmenter } from 'qieci';
import { evaluate } from 'qieci/eval';
import { loadModel } from 'qieci/node';
import { encodeModel, train } from 'qieci/train';
import { expect, test } from 'vitest';
import { CORPUS, UNSEEN } from './support.js';

const f1Of = (options, gold = UNSEEN) => evaluate(gold, createSegmenter(options)).f1;
const bytesOf = (options) => Buffer.from(encodeModel(train(CORPUS, { dev: false, ...options }).model));

test.for(['hmm', 'unigram', 'bigram', 'perceptron', 'crf'])(
  '%s learns, and gives the same bytes again',
  (algorithm) => {
    const model = bytesOf({ algorithm });
    expect(f1Of({ model })).toBeGreaterThan(f1Of({ method: 'fmm', lexicon: [] }) + 0.2);
    expect(bytesOf({ algorithm, dev: UNSEEN, onProgress: () => {} }).equals(model)).toBe(true);
  },
);

test('another seed gives another model, and pruning a smaller one', () => {
  const model = bytesOf({ epochs: 1 });
  expect(bytesOf({ epochs: 1, seed: 2 }).subarray(2000).equals(model.subarray(2000))).toBe(false);
  expect(bytesOf({ epochs: 1, maxNgrams: 200 }).length).toBeLessThan(model.length);
});

test.for([{ margin: 0 }, { learningRate: 0.02 }])('%o makes a CRF less sure of its cuts', (options) => {
  const sizeOf = (more) => {
    const { card, sections } = train(CORPUS, { dev: false, epochs: 2, ...more }).model;
    const bytes = new Int8Array(sections.ngrams.buffer).filter((_, i) => i % 12 >= 6);
    return bytes.reduce((sum, weight) => sum + Math.abs(weight), 0) / card.options.unit;
  };
  expect(sizeOf(options)).toBeLessThan(0.9 * sizeOf({}));
});

test.for(['bigram', 'crf'])('%s gains from a lexicon', (algorithm) => {
  const words = [...new Set([...CORPUS, ...UNSEEN].flatMap((sentence) => sentence.words))];
  expect(f1Of({ model: bytesOf({ algorithm, lexicons: [words] }) })).toBeGreaterThan(
    f1Of({ model: bytesOf({ algorithm }) }) + 0.05,
  );
});

test('a corpus of sources that share no word is learnt better from stretches all over it', () => {
  const shifted = (sentences, shift) =>
    sentences.map(({ words }) => ({
      words: words.map((word) => word.replace(/[一-龀]/g, (han) => String.fromCharCode(han.charCodeAt(0) + shift))),
    }));
  const source = CORPUS.slice(0, 300);
  const joined = Array.from({ length: 10 }, (_, shift) => shifted([...source, ...source], shift)).flat();
  const f1With = (options) => f1Of({ model: train(joined, { dev: false, epochs: 1, ...options }).model });
  expect(f1With({})).toBeGreaterThan(f1With({ stretches: 1 }) + 0.02);
});

test('a small corpus is scored on a part, and then learnt whole', () => {
  const steps = [];
  const { model, ...report } = train(CORPUS, { epochs: 2, onProgress: (step) => steps.push(step) });
  expect(report).toMatchObject({
    sentences: CORPUS.length,
    devSentences: Math.floor(CORPUS.length / 10),
    before: null,
  });
  expect(steps.map(({ done, total }) => `${done}/${total}`)).toEqual(['1/4', '2/4', '3/4', '4/4']);
  expect(steps[1].dev.f1).toBeCloseTo(report.after.f1, 2);
  expect(bytesOf({ epochs: 2 }).equals(encodeModel(model))).toBe(true);
});

test('copies of a corpus change neither its score nor what is learnt of unknown words', () => {
  const once = CORPUS.slice(0, 400);
  const [single, copied] = [once, Array(5).fill(once).flat()].map((corpus) => train(corpus, { epochs: 3 }));
  expect(copied.devSentences).toBe(single.devSentences);
  expect(copied.after.f1).toBeCloseTo(single.after.f1, 1);
  expect(f1Of({ model: copied.model })).toBeGreaterThan(f1Of({ model: single.model }) - 0.01);
});

test('a score comes with doubts if its sentences are few, or were learnt from', () => {
  const doubtsOf = (corpus, dev) => train(corpus, { algorithm: 'hmm', dev }).doubts;
  expect(doubtsOf(CORPUS.slice(0, 20))).toEqual([expect.stringContaining('too few')]);
  expect(doubtsOf(CORPUS, CORPUS.slice(0, 200))).toEqual([expect.stringContaining('200 of the 200')]);
  expect(doubtsOf(CORPUS, UNSEEN)).toEqual([]);
});

test('fine-tuning on a few sentences learns their words, leaves general text alone, and says how much moved', () => {
  const from = loadModel('lite');
  const finer = CORPUS.slice(0, 20).map(({ words }) => ({
    words: words.flatMap((word, i) => (i % 3 === 0 ? [...word] : word)),
  }));
  const corpus = [...finer, ...['用', '装 上', '换 了'].map((verb) => ({ words: `${verb} 筋膜枪头 试试`.split(' ') }))];
  const [kept, free] = [true, false].map((rehearse) => train(corpus, { from, rehearse, dev: false }));
  expect(kept.drift).toBeLessThan(0.02);
  expect(free.drift).toBeGreaterThan(3 * kept.drift);
  expect(f1Of({ model: kept.model })).toBeGreaterThan(f1Of({ model: from }) - 0.005);
  const hasTerm = (model) => createSegmenter({ model }).cut('买个筋膜枪头吧').includes('筋膜枪头');
  expect([from, kept.model].map(hasTerm)).toEqual([false, true]);
});

test('fine-tuning learns a new convention and new characters, and keeps what the model knew', () => {
  const joinDe = ({ words }) => ({ words: words.join(' ').replaceAll(' 的 ', '的 ').split(' ') });
  const corpus = [
    ...CORPUS.filter((_, i) => i % 4 === 0).map(joinDe),
    { words: ['看', '𠀤𠀥', '𠀦', '吧'], weight: 20 },
    { words: ['𠀤𠀥', '𠀦'] },
  ];
  const from = train(
    CORPUS.filter((_, i) => i % 4 > 0),
    { dev: false, data: [{ name: 'base', terms: 'any' }] },
  ).model;
  const { model, before, after } = train(corpus, {
    from,
    epochs: 40,
    rehearse: false,
    dev: UNSEEN.map(joinDe),
    data: [{ name: 'mine', terms: 'any' }],
  });
  const countDe = (options) => {
    const { cut } = createSegmenter(options);
    return UNSEEN.flatMap(({ words }) => cut(words.join(''))).filter((word) => word === '的').length;
  };
  expect(countDe({ model })).toBeLessThan(countDe({ model: from }) / 2);
  expect(after.f1).toBeGreaterThan(before.f1);
  expect(after.f1).toBeGreaterThan(train(corpus, { dev: UNSEEN.map(joinDe) }).after.f1 + 0.02);
  expect(createSegmenter({ model }).cut('看𠀤𠀥𠀦吧')).toEqual(['看', '𠀤𠀥', '𠀦', '吧']);
  expect(model.card.data).toEqual([...from.card.data, { name: 'mine', terms: 'any' }]);
});

test.for([
  ['我 爱', {}, /must be an array/],
  [[], {}, /no words/],
  [[{ words: [1] }], {}, /sentence 1/],
  [CORPUS, { algorithm: 'svm' }, /algorithm must be/],
  [CORPUS, { epoch: 1 }, /unknown option/],
  [CORPUS, { epochs: 0 }, /epochs must be/],
  [CORPUS, { learningRate: 0 }, /learningRate must be/],
  [CORPUS, { algorithm: 'perceptron', margin: 2 }, /are for crf, not perceptron/],
  [CORPUS, { algorithm: 'hmm', lexicons: [['词']] }, /no lexicon/],
  [CORPUS, { algorithm: 'bigram', from: loadModel('lite') }, /"from" is for crf/],
  [CORPUS, { from: train(UNSEEN, { algorithm: 'hmm' }).model }, /can be fine-tuned/],
])('refuses bad input %#', ([corpus, options, message]) => expect(() => train(corpus, options)).toThrow(message));
