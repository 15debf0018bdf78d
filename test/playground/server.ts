import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from '../support/command.js';

/** Runs `qieci playground` until `stop` is called. */
export async function startPlayground() {
  const child = spawn(process.execPath, [CLI, 'playground']);
  const [line] = await once(child.stdout, 'data');
  return { url: String(line).trim(), stop: () => child.kill() };
}
