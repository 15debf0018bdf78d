import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.js';

const folder = join(ROOT, 'data/sentences');

/** The project's labelled sentences, as lists of words. */
export const LABELLED = readdirSync(folder)
  .sort()
  .flatMap((name) => readFileSync(join(folder, name), 'utf8').trim().split('\n'))
  .map((line) => line.trim().split(/ +/));
export const SENTENCES = LABELLED.map((words) => words.join(''));
