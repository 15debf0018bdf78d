import type { Sentence } from '../../corpus/sentence.js';
import type { WordEntry } from '../../lexicon/dictionary.js';
import { LINEAR_FEATURES } from '../../linear/features.js';
import type { DataCredit, Model } from '../../model/file.js';
import { alphabetOf, EncodedCorpus } from '../encoded-corpus.js';
import { Random } from '../random.js';
import { compile } from './compile.js';
import { Crf } from './crf.js';
import { Examples, Features } from './examples.js';
import { Perceptron } from './perceptron.js';

export interface LinearOptions {
  /** `crf` by default. */
  algorithm?: 'crf' | 'perceptron';
  /** Word lists to take as evidence. The model learns how far to trust each. */
  lexicons?: readonly (readonly WordEntry[])[];
  /** Passes over the corpus; 10 by default. */
  epochs?: number;
  seed?: number;
  /** The chance that an n-gram's own weights are hidden in an example; 0.5 by default. */
  dropout?: number;
  /** The most pairs and words to keep; 400,000 by default. */
  maxNgrams?: number;
  /** Credits for the model's card. */
  data?: DataCredit[];
}

function* wordsOf(sentences: readonly Sentence[], lexicons: readonly (readonly WordEntry[])[]): Iterable<string> {
  for (const { words } of sentences) yield words.join('');
  for (const lexicon of lexicons) for (const { word } of lexicon) yield word;
}

/** Trains a segmenter. The same sentences and options give the same model. */
export function trainLinear(sentences: readonly Sentence[], options: LinearOptions = {}): Model {
  const { algorithm = 'crf', lexicons = [], epochs = 10, seed = 1, dropout = 0.5, maxNgrams = 400_000 } = options;
  const corpus = new EncodedCorpus(alphabetOf(wordsOf(sentences, lexicons)), sentences);
  const examples = new Examples(corpus, lexicons);
  const learner = algorithm === 'crf' ? new Crf(examples.table.size) : new Perceptron(examples.table.size);
  const features = new Features();
  const random = new Random(seed);
  const order = Int32Array.from(corpus.weights.flatMap((weight, example) => new Array<number>(weight).fill(example)));
  for (let epoch = 0; epoch < epochs; epoch++) {
    random.shuffle(order);
    for (const example of order) {
      const edge = corpus.edges[example];
      examples.load(example, features, dropout, random);
      learner.learn(features, corpus.gaps.subarray(edge), corpus.edges[example + 1] - edge);
    }
  }
  const { weights, unit } = learner.result();
  const { sections, scale } = compile(examples.collect(weights, unit), maxNgrams);
  return {
    card: {
      task: 'segment',
      algorithm,
      features: LINEAR_FEATURES,
      labels: ['B', 'M', 'E', 'S'],
      folding: ['width', 'case', 'script'],
      data: options.data ?? [],
      options: { epochs, seed, dropout, maxNgrams, unit: unit * scale },
    },
    sections,
  };
}
