import { type Command, Option } from 'commander';
import { readBlocks } from '../../node/blocks.js';
import { FORMATS, type Format } from '../../node/formats.js';
import { createSegmenter } from '../../segment/default.js';
import { addSegmenterOptions, encodingOption, type SegmenterFlags, segmenterOptionsOf } from '../options.js';
import { print } from '../output.js';

interface Flags extends SegmenterFlags {
  format: Format;
  encoding?: string;
}

async function run(files: string[], flags: Flags): Promise<void> {
  const segmenter = createSegmenter(segmenterOptionsOf(flags));
  const format = FORMATS[flags.format](segmenter);
  for await (const block of readBlocks(files, segmenter, flags)) await print(format(block));
}

export function register(program: Command): void {
  addSegmenterOptions(program.command('cut'))
    .description('cut text into words, one line out for each line in')
    .argument('[files...]', 'standard input if there are none')
    .addOption(
      new Option('--format <name>', 'jsonl has offsets and kinds').choices(Object.keys(FORMATS)).default('text'),
    )
    .addOption(encodingOption())
    .action(run);
}
