import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { cutFiles } from '../../node/cut/cut-files.js';
import { totalSize } from '../../node/files.js';
import { addSegmenterOptions, encodingOption, type SegmenterFlags, segmenterOptionsOf } from '../flags.js';
import { writeOutput } from '../output.js';
import { addOutputOptions, formatOf, type OutputFlags } from '../output-flags.js';
import { readingProgress } from '../reading-progress.js';

const FORMATS = ['text', 'jsonl'] as const;
/** A thread takes as long to start and warm up as about half of this takes to cut. */
const BYTES_PER_JOB = 24e6;
/** The thread that reads keeps about this many busy. */
const MAX_DEFAULT_JOBS = 4;

interface Flags extends SegmenterFlags, OutputFlags<(typeof FORMATS)[number]> {
  jobs?: number;
  encoding?: string;
}

function jobsFor(files: string[]): number {
  return Math.max(1, Math.min(Math.floor(totalSize(files) / BYTES_PER_JOB), availableParallelism(), MAX_DEFAULT_JOBS));
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { jobs = jobsFor(files), encoding } = flags;
  const format = formatOf(flags, FORMATS);
  const options = { segmenter: segmenterOptionsOf(flags), format, jobs, encoding, encodingOption: '--encoding' };
  const progress = await readingProgress(files, flags.output);
  try {
    await writeOutput(cutFiles(files, { ...options, onRead: progress?.onRead }), flags);
  } finally {
    progress?.stop();
  }
}

export function register(program: Command): void {
  const command = program
    .command('cut')
    .description('cut text into words, one line out for each line in')
    .argument('[files...]', 'standard input if there are none');
  addSegmenterOptions(addOutputOptions(command, FORMATS, 'jsonl has offsets and kinds'))
    .addOption(encodingOption())
    .option('--jobs <count>', `how many threads cut (default: up to ${MAX_DEFAULT_JOBS} for large files)`, Number)
    .action(run);
}
