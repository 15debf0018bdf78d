import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULTS, type DiscoverOptions, discoverTerms, toDictionary } from '../../keywords/discover.js';
import { checkOutput, readText, STANDARD_INPUT, writeAtomically } from '../../node/files.js';
import { loadModel } from '../../node/load.js';
import { createSegmenter } from '../../segment/default.js';
import { addWordOptions, encodingOption, type WordFlags, wordOptionsOf } from '../options.js';
import { print } from '../output.js';

interface Flags extends WordFlags, Omit<DiscoverOptions, 'segmenter'> {
  format: 'dictionary' | 'jsonl';
  model?: string;
  output?: string;
  encoding?: string;
}

function toNumber(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number, 0 or more.');
}

function* textsOf(files: string[], encoding: string | undefined): Generator<string> {
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) yield readText(file, { encoding });
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { top, minCount, maxLength, minScore, output } = flags;
  if (output !== undefined) checkOutput(output, [files, flags.words, flags.preferredWords, flags.model]);
  const segmenter = createSegmenter({
    model: flags.model === undefined ? undefined : loadModel(flags.model),
    ...wordOptionsOf(flags),
  });
  const terms = discoverTerms(textsOf(files, flags.encoding), { top, minCount, maxLength, minScore, segmenter });
  if (terms.length === 0) console.error('qieci: no new terms: give more text, or lower --min-count or --min-score');
  const text =
    flags.format === 'jsonl' ? terms.map((term) => `${JSON.stringify(term)}\n`).join('') : toDictionary(terms);
  if (output) writeAtomically(output, text);
  else await print(text);
}

export function register(program: Command): void {
  const command = program
    .command('discover')
    .description('propose new terms from raw text, as a dictionary that --words loads')
    .argument('[files...]', 'standard input if there are none')
    .option('-o, --output <file>', 'write here instead of to standard output')
    .option('--top <n>', 'the most terms to propose', toNumber)
    .option('--min-count <n>', 'the fewest times that a term occurs', toNumber, DEFAULTS.minCount)
    .option('--max-length <n>', 'the most characters in a term', toNumber, DEFAULTS.maxLength)
    .option('--min-score <x>', 'from 0 to 1: lower proposes more', toNumber, DEFAULTS.minScore)
    .addOption(
      new Option('--format <name>', 'jsonl has the evidence').choices(['dictionary', 'jsonl']).default('dictionary'),
    );
  addWordOptions(command.option('--model <name|file>', 'the segmenter whose words count as known'))
    .addOption(encodingOption())
    .action(run);
}
