import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  type AnalyzeOptions,
  type ClauseRecord,
  COMMENTARY_CHOICES,
  jsonLineOf,
  recordsOf,
  type StandardDocument,
} from '../../documents/analyze.js';
import { INPUT_FORMATS, type InputFormat } from '../../documents/read/document.js';
import { csvRowsOf } from '../../report/csv.js';
import { CSV_HEADER } from '../../report/csv-rows.js';
import { toHtml } from '../../report/review/page.js';
import { Tally } from '../../report/tally.js';
import { type Analyzer, type AnalyzerOptions, createAnalyzer } from '../../standards/analyzer.js';
import { STAGES, type Stage } from '../../standards/types.js';
import { encodingOption, inputsOf } from '../flags.js';
import { inPieces, writeOutput } from '../output.js';
import { addOutputOptions, formatOf, type OutputFlags } from '../output-flags.js';
import { addReviewOptions, GivenReview, type ReviewFlags } from '../review.js';
import { addRuleOptions, type RuleFlags, readStandard, ruleOptionsOf } from '../standard-flags.js';

const FORMATS = ['jsonl', 'csv', 'html'] as const;

interface Flags
  extends Pick<AnalyzerOptions, 'fusion' | 'trace'>,
    Pick<AnalyzeOptions, 'commentary'>,
    RuleFlags,
    ReviewFlags,
    OutputFlags<(typeof FORMATS)[number]> {
  inputFormat?: InputFormat;
  encoding?: string;
  without?: Stage[];
}

function collectStages(list: string, earlier: Stage[] = []): Stage[] {
  const stages = list.split(',') as Stage[];
  if (stages.every((stage) => STAGES.includes(stage))) return [...earlier, ...stages];
  throw new InvalidArgumentError(`The stages are ${STAGES.join(', ')}.`);
}

function analyzerOf({ without = [], fusion, trace, ...flags }: Flags): Analyzer {
  return createAnalyzer({
    ...ruleOptionsOf(flags),
    stages: Object.fromEntries(without.map((stage) => [stage, false])),
    fusion,
    trace,
  });
}

function* recordsOfAll(documents: StandardDocument[], options: AnalyzeOptions): Generator<ClauseRecord> {
  for (const document of documents) yield* recordsOf(document, options);
}

type Finish = (record: ClauseRecord) => ClauseRecord;

function* linesOf(records: Iterable<ClauseRecord>, finish: Finish, format: 'csv' | 'jsonl'): Generator<string> {
  if (format === 'csv') yield CSV_HEADER;
  for (const record of records) yield (format === 'csv' ? csvRowsOf : jsonLineOf)(finish(record));
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { encoding, commentary } = flags;
  const format = formatOf(flags, FORMATS);
  const analyzer = analyzerOf(flags);
  const review = new GivenReview(flags, analyzer);
  const documents: StandardDocument[] = [];
  for (const file of inputsOf(files)) {
    documents.push(await readStandard(file, { format: flags.inputFormat, encoding, encodingOption: '--encoding' }));
  }
  const records = recordsOfAll(documents, { analyzer, commentary });
  const tally = flags.output === undefined ? undefined : new Tally();
  const finish: Finish = (record) => {
    const reviewed = review.apply(record);
    tally?.add(reviewed);
    return reviewed;
  };
  if (format === 'html') {
    const all = [...records];
    // The page applies the review itself, so that a decision can be taken back. This finds what no longer matches.
    for (const record of all) finish(record);
    await writeOutput(toHtml(all, { documents, review }), flags);
  } else await writeOutput(inPieces(linesOf(records, finish, format)), flags);
  review.report();
  if (tally) console.error(`Wrote ${flags.output}: ${tally}.`);
}

export function register(program: Command): void {
  const command = program
    .command('standards')
    .description('find the clauses of a standard, with their terms and limits')
    .argument('[files...]', 'text, Markdown, HTML, CSV, Word or PDF; standard input if there are none');
  addReviewOptions(addOutputOptions(command, FORMATS))
    .addOption(
      new Option('--commentary <what>', 'what to do with the 条文说明').choices(COMMENTARY_CHOICES).default('include'),
    )
    .addOption(new Option('--input-format <name>', 'needed for CSV on standard input').choices(INPUT_FORMATS))
    .addOption(encodingOption());
  addRuleOptions(command)
    .option('--without <stages>', `switch stages off: ${STAGES.join(', ')} (repeatable, or with commas)`, collectStages)
    .addOption(
      new Option('--fusion <rule>', "how two cuts become one; longer is the paper's").choices(['score', 'longer']),
    )
    .option('--trace', 'add what each stage did')
    .action(run);
}
