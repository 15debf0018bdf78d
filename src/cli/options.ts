// Options that several commands share.
import { type Command, Option } from 'commander';
import { loadDictionary, loadModel } from '../node/load.js';
import type { SegmenterOptions } from '../segment/segmenter.js';

export interface WordFlags {
  words?: string[];
  preferredWords?: string[];
  wordsEncoding?: string;
}

export interface SegmenterFlags extends WordFlags {
  model?: string;
}

/** Lets an option be given more than once. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'of the input, if not UTF-8: gb18030, big5, utf-16le, utf-16be and others');
}

export function addWordOptions(command: Command): Command {
  return command
    .option('--words <file>', 'a dictionary whose words always come out whole (repeatable)', collect)
    .option('--preferred-words <file>', 'a dictionary whose words only add evidence (repeatable)', collect)
    .option('--words-encoding <name>', 'of the dictionaries, if not UTF-8');
}

export function addSegmenterOptions(command: Command): Command {
  return addWordOptions(command.option('--model <name|file>', 'a model that ships with qieci, or a model file'));
}

export function wordOptionsOf(flags: WordFlags): SegmenterOptions {
  const load = (path: string) =>
    loadDictionary(path, { encoding: flags.wordsEncoding, encodingOption: '--words-encoding' });
  return { words: flags.words?.flatMap(load), preferredWords: flags.preferredWords?.flatMap(load) };
}

export function segmenterOptionsOf(flags: SegmenterFlags): SegmenterOptions {
  return { model: flags.model === undefined ? undefined : loadModel(flags.model), ...wordOptionsOf(flags) };
}
