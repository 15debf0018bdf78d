import type { Command } from 'commander';
import { splitWords } from '../../corpus/spaced.js';
import { alignSentences } from '../../eval/align.js';
import { type Score, Scorer } from '../../eval/score.js';
import { nameOf, readText } from '../../node/files.js';
import { QieciError } from '../../text/errors.js';
import { encodingOption } from '../options.js';
import { print } from '../output.js';

interface Flags {
  vocabulary?: string;
  json?: boolean;
  encoding?: string;
}

const LABELS = {
  precision: 'precision',
  recall: 'recall',
  f1: 'F1',
  oovRate: 'OOV rate',
  oovRecall: 'OOV recall',
  ivRecall: 'IV recall',
} satisfies Partial<Record<keyof Score, string>>;

function describe(score: Score): string {
  const rates = Object.entries(LABELS).flatMap(([key, label]) => {
    const rate = score[key as keyof Score];
    return rate === null ? [] : `${label.padEnd(11)}${(100 * rate).toFixed(2).padStart(6)}%\n`;
  });
  return `${rates.join('')}${score.correctWords} right of ${score.goldWords} gold and ${score.outputWords} output words`;
}

async function run(goldPath: string, outputPath: string, flags: Flags): Promise<void> {
  const read = (path: string) => ({ name: nameOf(path), text: readText(path, flags) });
  const scorer = new Scorer(
    flags.vocabulary === undefined ? undefined : new Set(splitWords(read(flags.vocabulary).text)),
  );
  for (const [gold, output] of alignSentences(read(goldPath), read(outputPath))) scorer.add(gold, output);
  const score = scorer.result();
  if (score.goldWords === 0) throw new QieciError('INVALID_INPUT', `${nameOf(goldPath)} has no words to score`);
  await print(`${flags.json ? JSON.stringify(score) : describe(score)}\n`);
}

export function register(program: Command): void {
  program
    .command('score')
    .description('score a segmentation against the gold one')
    .argument('<gold>', 'a sentence a line, with spaces between words')
    .argument('<output>', 'the same text as a segmenter cut it, or - for standard input')
    .option('--vocabulary <file>', 'the training words or corpus, for OOV and IV recall')
    .option('--json', 'print JSON, with rates as fractions')
    .addOption(encodingOption())
    .action(run);
}
