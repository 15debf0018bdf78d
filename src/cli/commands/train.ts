import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { QieciError } from '../../base/errors.js';
import type { Tree } from '../../corpus/conllu.js';
import { assertHasCuts } from '../../corpus/misreading.js';
import type { Sentence } from '../../corpus/sentence.js';
import { scoreEntities } from '../../eval/entity-score.js';
import type { DataCredit, Model } from '../../model/file.js';
import { nameOf } from '../../node/files.js';
import { loadModel, saveModel } from '../../node/load.js';
import { percent } from '../../report/comparison/measures.js';
import { counted } from '../../report/comparison/summary.js';
import { trainEntities } from '../../train/entities/trainer.js';
import {
  ALGORITHMS,
  type Algorithm,
  doubtsAbout,
  type Progress,
  type Training,
  train,
} from '../../train/segmenter-trainer.js';
import { trainParser } from '../../train/syntax/parser-trainer.js';
import type { SyntaxProgress } from '../../train/syntax/syntax-options.js';
import { trainTagger } from '../../train/syntax/tagger-trainer.js';
import { CORPUS_SHAPES, type CorpusFlags, corpusFormatOption, readCorpus, type Task, taskOption } from '../corpora.js';
import { findEntities, readEntities } from '../entity-scores.js';
import {
  collect,
  encodingOption,
  inputsOf,
  plainOption,
  readDictionary,
  seedOption,
  type WordFlags,
  wholeNumber,
  wordsEncodingOption,
} from '../flags.js';
import { print } from '../output.js';
import { formatOfFile, outputOption } from '../output-flags.js';
import { analyse, readLabelled, type SyntaxTask, scoreSyntax, syntaxRates } from '../syntax-scores.js';
import { withProgress } from '../training-progress.js';

interface Flags extends CorpusFlags, WordFlags {
  output: string;
  task: Task;
  algorithm?: Algorithm;
  from?: string;
  rehearse: boolean;
  lexicon?: string[];
  dev?: string | false;
  epochs?: number;
  seed?: number;
  maxNgrams?: number;
  plain?: boolean;
  terms: string;
  json?: boolean;
}

interface Outcome {
  model: Model;
  /** What `--json` prints, and the same in words. */
  report: Omit<Training, 'model' | 'after'> & { after: unknown };
  scores: string;
}

function creditsOf(paths: string[], { lexicon = [], terms }: Flags): DataCredit[] {
  return [...paths, ...lexicon].map((path) => ({ name: basename(nameOf(path)), terms }));
}

function readSegmented(path: string, flags: Flags): Sentence[] {
  const sentences = readCorpus(path, flags);
  assertHasCuts(sentences, nameOf(path), flags.plain);
  return sentences;
}

function trainSegmenter(paths: string[], flags: Flags): Outcome {
  const { algorithm = 'crf', epochs, seed, maxNgrams, plain } = flags;
  const from = flags.from === undefined ? undefined : loadModel(flags.from);
  const rehearse = flags.rehearse ? undefined : false;
  const sentences = paths.flatMap((path) => readSegmented(path, flags));
  const dev = typeof flags.dev === 'string' ? readCorpus(flags.dev, flags) : flags.dev;
  const lexicons = flags.lexicon?.map((path) => readDictionary(path, flags));
  const data = creditsOf(paths, flags);
  const options = { algorithm, from, rehearse, lexicons, dev, epochs, seed, maxNgrams, plain, data };
  const { model, ...report } = withProgress(algorithm, (show) => {
    const onProgress =
      show && ((at: Progress) => show(at.done, at.total, at.dev ? `development F1 ${percent(at.dev.f1)}` : ''));
    return train(sentences, { ...options, onProgress });
  });
  const { before, after } = report;
  const scores =
    after && (before ? `F1 ${percent(before.f1)} before, ${percent(after.f1)} after` : `F1 ${percent(after.f1)}`);
  return { model, report, scores: scores ?? '' };
}

/** The options that the trainers of tags, trees and entities share. */
function labellerOptions(paths: string[], flags: Flags) {
  const { task, epochs, seed } = flags;
  const misfit = (['from', 'maxNgrams', 'plain'] as const).find((name) => flags[name] !== undefined);
  if (misfit) {
    throw new QieciError('INVALID_ARGUMENT', `--${misfit.replace('N', '-n')} is for --task segment, not ${task}`);
  }
  if (flags.algorithm) console.error(`qieci: --task ${task} has one trainer of its own, so --algorithm is not used`);
  const lexicon = flags.lexicon?.flatMap((path) => readDictionary(path, flags));
  return { epochs, seed, lexicon, data: creditsOf(paths, flags) };
}

function labellerReport(sentences: Sentence[], dev: Sentence[], after: unknown): Outcome['report'] {
  const doubts = doubtsAbout(dev, sentences);
  return { sentences: sentences.length, devSentences: dev.length, before: null, after, drift: null, doubts };
}

function trainNames(paths: string[], flags: Flags): Outcome {
  const options = labellerOptions(paths, flags);
  const texts = paths.flatMap((path) => readEntities(path, flags));
  const dev = flags.dev ? readEntities(flags.dev, flags) : [];
  const model = withProgress('entities', (show) =>
    trainEntities(texts, { ...options, onProgress: ({ done, total }) => show?.(done, total, '') }),
  );
  const after = dev.length > 0 ? scoreEntities(dev, findEntities(dev, { model })) : null;
  const [devSentences, sentences] = [dev, texts].map((part) => part.map(({ text }) => ({ words: [text] })));
  return {
    model,
    report: labellerReport(sentences, devSentences, after),
    scores: after ? `F1 ${percent(after.f1)}` : '',
  };
}

function trainSyntax(paths: string[], flags: Flags): Outcome {
  const task = flags.task as SyntaxTask;
  const given = labellerOptions(paths, flags);
  const sentences = paths.flatMap((path) => readLabelled(task, path, flags));
  const dev = flags.dev ? readLabelled(task, flags.dev, flags) : [];
  const model = withProgress(task, (show) => {
    const options = { ...given, onProgress: ({ done, total, stage }: SyntaxProgress) => show?.(done, total, stage) };
    return task === 'pos' ? trainTagger(sentences, options) : trainParser(sentences as Tree[], options);
  });
  const after = dev.length > 0 ? scoreSyntax(task, dev, analyse(task, dev, { model })) : null;
  const rates = after ? syntaxRates(after).filter(([label]) => label !== 'words') : [];
  const scores = rates.map(([label, rate]) => `${label} ${percent(rate)}`).join(', ');
  return { model, report: labellerReport(sentences, dev, after), scores };
}

const TRAINERS = { segment: trainSegmenter, pos: trainSyntax, parse: trainSyntax, entities: trainNames };

async function run(corpora: string[], flags: Flags): Promise<void> {
  const { task, output } = flags;
  if (!flags.rehearse && flags.from === undefined)
    throw new QieciError('INVALID_ARGUMENT', '--no-rehearse needs --from');
  formatOfFile(output, ['model']);
  const { model, report, scores } = TRAINERS[task](inputsOf(corpora), flags);
  saveModel(output, model);
  console.error(`Wrote ${output}, trained on ${counted(report.sentences, 'sentence')}.`);
  for (const doubt of report.doubts) console.error(`qieci: ${doubt}`);
  if (flags.json) await print(`${JSON.stringify(report)}\n`);
  else if (scores)
    await print(
      `${scores}, on ${counted(report.devSentences, flags.dev ? 'development sentence' : 'held-out sentence')}\n`,
    );
  else if (flags.dev !== false) console.error('It was not scored: name sentences to score it on with --dev.');
  if (!flags.json && report.drift !== null) {
    await print(`${percent(report.drift)}% of the words of general text are now cut differently\n`);
  }
}

export function register(program: Command): void {
  program
    .command('train')
    .description('train a model on a labelled corpus, or adapt one to it')
    .argument('[corpus...]', `${CORPUS_SHAPES}; standard input if there are none`)
    .addOption(outputOption('the model file to write').makeOptionMandatory())
    .addOption(new Option('--algorithm <name>', 'of a segmenter; crf if absent').choices(ALGORITHMS))
    .addOption(taskOption('what the model does'))
    .option('--from <name|file>', 'a crf or perceptron model to fine-tune, such as default')
    .option('--no-rehearse', 'let fine-tuning change how general text is cut, to learn another convention')
    .option('--lexicon <file>', 'a dictionary to take as evidence (repeatable)', collect)
    .option('--dev <file>', 'sentences to score the model on; a segmenter holds some out if absent')
    .option('--no-dev', 'hold nothing out and score nothing')
    .option('--epochs <count>', 'passes over the corpus', wholeNumber(1))
    .addOption(seedOption())
    .option('--max-ngrams <count>', 'prune to this many pairs and words, or bigrams', wholeNumber(0))
    .addOption(plainOption())
    .option('--terms <text>', "the terms of use of the data, for the model's card", 'not stated')
    .option('--json', 'print the scores as JSON, with rates as fractions')
    .addOption(corpusFormatOption())
    .addOption(encodingOption())
    .addOption(wordsEncodingOption())
    .action(run);
}
