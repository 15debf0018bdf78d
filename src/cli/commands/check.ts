import type { Command } from 'commander';
import { QieciError } from '../../base/errors.js';
import { recordsOf } from '../../documents/analyze.js';
import { checkMeasurements } from '../../documents/check/check.js';
import { parseMeasurements } from '../../documents/check/sheet.js';
import { nameOf, readText, STANDARD_INPUT } from '../../node/files.js';
import { summaryOf, VERDICT_FORMATS, verdictLines } from '../../report/verdicts.js';
import { createAnalyzer } from '../../standards/analyzer.js';
import { inPieces, writeOutput } from '../output.js';
import { addOutputOptions, formatOf, type OutputFlags } from '../output-flags.js';
import { addReviewOptions, GivenReview, type ReviewFlags } from '../review.js';
import { addRuleOptions, type RuleFlags, readStandard, ruleOptionsOf } from '../standard-flags.js';

interface Flags extends RuleFlags, ReviewFlags, OutputFlags<(typeof VERDICT_FORMATS)[number]> {
  encoding?: string;
  standardEncoding?: string;
}

/** 1 is an error, as in every command. */
const STATUS = { pass: 0, fail: 2, unknown: 3 };

async function run(standard: string, sheet: string, flags: Flags): Promise<void> {
  const format = formatOf(flags, VERDICT_FORMATS);
  const analyzer = createAnalyzer(ruleOptionsOf(flags));
  const review = new GivenReview(flags, analyzer);
  const source = nameOf(sheet);
  const measurements = parseMeasurements(readText(sheet, { encoding: flags.encoding }), { source, analyzer });
  const document = await readStandard(standard, {
    encoding: flags.standardEncoding,
    encodingOption: '--standard-encoding',
  });
  if (document.clauses.length === 0) throw new QieciError('INVALID_INPUT', 'there is nothing to check against');
  const records = Array.from(recordsOf(document, { analyzer }), (record) => review.apply(record));
  review.report();
  const results = checkMeasurements(records, measurements, { analyzer });
  const worst = (['fail', 'unknown', 'pass'] as const).find((one) => results.some(({ verdict }) => verdict === one));
  if (!worst) throw new QieciError('INVALID_INPUT', `${source} has no value that ${document.source} sets a limit on`);
  process.exitCode = STATUS[worst];
  await writeOutput(inPieces(verdictLines(results, format)), flags);
  if (flags.output !== undefined) console.error(summaryOf(results));
}

const isSheet = (path: string): boolean => /\.[ct]sv$/i.test(path);

/** A standard may be a CSV too, so the order of the files is questioned only once they have failed. */
function withHint(error: unknown, standard: string, sheet: string): unknown {
  if (!(error instanceof QieciError) || !isSheet(standard) || isSheet(sheet) || sheet === STANDARD_INPUT) return error;
  return new QieciError(error.code, `${error.message}\nName the standard first, and then the measurements.`);
}

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('check measurements against the limits of a standard')
    .argument('<standard>', 'text, Markdown, HTML, CSV, Word or PDF')
    .argument('<measurements>', 'a CSV file, with a row for each measurement or for each item; - is standard input');
  addRuleOptions(addReviewOptions(addOutputOptions(command, VERDICT_FORMATS)))
    .option('--encoding <name>', 'of the measurements, if not UTF-8: gb18030 for a CSV from a Chinese Excel')
    .option('--standard-encoding <name>', 'of the standard, if it is text and not UTF-8')
    .addHelpText(
      'after',
      '\nExit status: 0 if all pass, 2 if any fails, 3 if none fails but some are unknown, 1 on an error.',
    )
    .action((standard: string, sheet: string, flags: Flags) =>
      run(standard, sheet, flags).catch((error) => {
        throw withHint(error, standard, sheet);
      }),
    );
}
