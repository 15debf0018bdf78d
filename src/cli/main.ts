#!/usr/bin/env node
import { readdirSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { QieciError } from '../base/errors.js';
import { fileError } from '../node/files.js';
import { packagePath } from '../node/package-path.js';
import { printNow } from './output.js';
import { checkOutputs } from './output-checks.js';

let running: Command | undefined;

/** Whether a file is missing because the text itself was given in place of its name. */
function isTextForFile({ cause }: QieciError): boolean {
  const { code, path = '' } = (cause ?? {}) as NodeJS.ErrnoException;
  if (running?.registeredArguments[0]?.name() !== 'files' || !running.args.includes(path)) return false;
  return (code === 'ENOENT' || code === 'ENAMETOOLONG') && /\p{sc=Han}/u.test(path) && !/\.\w+$/.test(path);
}

function fail(error: unknown): never {
  if (!(error instanceof QieciError)) throw error;
  console.error(`qieci: ${error.message}`);
  if (isTextForFile(error)) console.error(`To give the text itself, write: echo TEXT | qieci ${running?.name()}`);
  process.exit(1);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has what it wanted, as with `| head`. A status that the command has set still holds.
  if (error.code === 'EPIPE') process.exit();
  fail(fileError('write', 'the output', error));
});

const program = new Command('qieci')
  .description('Chinese word segmentation')
  .version(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version)
  .configureOutput({ writeOut: printNow })
  .showHelpAfterError('(add --help for usage)')
  .hook('preAction', (_, command) => {
    running = command;
    checkOutputs(command);
  });

// Each file in commands/ exports `register`. Loading only the one that is asked for keeps start-up short.
const folder = new URL('commands/', import.meta.url);
const files = readdirSync(folder).sort();
const wanted = `${process.argv[2]}.js`;
for (const file of files.includes(wanted) ? [wanted] : files) {
  (await import(new URL(file, folder).href)).register(program);
}
await program.parseAsync().catch(fail);
