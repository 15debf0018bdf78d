// The decoder and the trainer's sums, against a list of every labelling of a short run.
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/base/random.js';
import { closes, labelCountOf, OUTSIDE, opens, typeOf } from '../../src/entities/labels.js';
import { CANDIDATE, GAIN, Lattice } from '../../src/entities/lattice.js';
import { Classifier, MAX_LABELS } from '../../src/learn/classifier.js';
import { Features } from '../../src/learn/feature-list.js';
import { candidatesOf, marginalsOf } from '../../src/train/entities/marginals.js';

const TYPES = 2;
const LENGTH = 4;
const WIDE = 1e6;
const WIDTH = labelCountOf(TYPES);
const labels = [...Array(WIDTH).keys()];
const isClosed = (label) => label === OUTSIDE || closes(label);
const mayFollow = (before, label) =>
  label === OUTSIDE || opens(label) ? isClosed(before) : !isClosed(before) && typeOf(before) === typeOf(label);

let paths = [[]];
for (let i = 0; i < LENGTH; i++) {
  paths = paths.flatMap((path) =>
    labels.filter((label) => mayFollow(path.at(-1) ?? OUTSIDE, label)).map((label) => [...path, label]),
  );
}
paths = paths.filter((path) => isClosed(path.at(-1)));

const nameOf = ({ from, to, type }) => `${from}-${to}:${type}`;
const spansOf = (path) =>
  path.flatMap((label, i) =>
    closes(label)
      ? nameOf({ from: path.findLastIndex((first, k) => k <= i && opens(first)), to: i + 1, type: typeOf(label) })
      : [],
  );

function latticeOf(seed, margin) {
  const random = new Random(seed);
  const scores = Int32Array.from({ length: LENGTH * WIDTH }, () => 6000 * random.next() - 3000);
  const lattice = new Lattice(TYPES);
  lattice.propose(scores.slice(), LENGTH, margin);
  const scoreOf = (path) => path.reduce((sum, label, i) => sum + scores[i * WIDTH + label], 0);
  return { lattice, scoreOf, ranked: paths.toSorted((a, b) => scoreOf(b) - scoreOf(a)) };
}

describe.each([1, 2, 3, 4, 5])('seed %i', (seed) => {
  test.each([0, 3000])('the candidates are the spans of the paths within %i of the best', (margin) => {
    const { lattice, scoreOf, ranked } = latticeOf(seed, margin);
    const near = ranked.filter((path) => scoreOf(path) >= scoreOf(ranked[0]) - margin);
    expect(candidatesOf(lattice, 1).map(nameOf).sort()).toEqual([...new Set(near.flatMap(spansOf))].sort());
  });

  test('the choice is the best path, once each span has a score of its own', () => {
    const { lattice, scoreOf } = latticeOf(seed, WIDE);
    const random = new Random(seed);
    const names = candidatesOf(lattice, 1).map(nameOf);
    const own = names.map(() => Math.round(6000 * random.next() - 3000));
    for (const [k, score] of own.entries()) lattice.candidates[k * CANDIDATE + GAIN] += score;
    const totalOf = (path) => spansOf(path).reduce((sum, name) => sum + own[names.indexOf(name)], scoreOf(path));
    const chosen = [];
    lattice.choose(LENGTH, (row) => chosen.push(names[row / CANDIDATE]));
    expect(chosen).toEqual(spansOf(paths.toSorted((a, b) => totalOf(b) - totalOf(a))[0]));
  });

  test("a candidate's probability is that of the paths through it", () => {
    const { lattice, scoreOf } = latticeOf(seed, WIDE);
    const candidates = candidatesOf(lattice, 1000);
    const weightOf = (some) => some.reduce((sum, path) => sum + Math.exp(scoreOf(path) / 1000), 0);
    for (const [k, probability] of marginalsOf(candidates, LENGTH).entries()) {
      const through = paths.filter((path) => spansOf(path).includes(nameOf(candidates[k])));
      expect(probability).toBeCloseTo(weightOf(through) / weightOf(paths), 9);
    }
  });
});

test('a long run in which all labels tie has candidates in proportion to its length', () => {
  const lattice = new Lattice(TYPES);
  lattice.propose(new Int32Array(1000 * WIDTH), 1000, 10);
  expect(lattice.end / CANDIDATE).toBeLessThan(100 * 1000);
});

test('scoring labels four at a time gives what scoring each does', () => {
  const random = new Random(1);
  const classifier = new Classifier(
    Int8Array.from({ length: 256 + MAX_LABELS }, () => 256 * random.next() - 128),
    8,
  );
  const features = new Features();
  for (let i = 0; i < 200; i++) features.add(random.next() * 2 ** 32);
  const scores = new Int32Array(WIDTH);
  classifier.scoreLabels(features, WIDTH, scores, 0);
  expect([...scores]).toEqual(labels.map((label) => classifier.score(features, label)));
});
