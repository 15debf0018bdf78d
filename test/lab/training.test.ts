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
  [CORPUS, { algorithm: 'hmm', lexicons: [['词']] }, /no lexicon/],
  [CORPUS, { algorithm: 'bigram', from: loadModel('lite') }, /"from" is for crf/],
  [CORPUS, { from: train(UNSEEN, { algorithm: 'hmm' }).model }, /can be fine-tuned/],
])('refuses bad input %#', ([corpus, options, message]) => expect(() => train(corpus, options)).toThrow(message));
