// The cost of whole processes.
import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { mapValues, race } from './measure.js';

export interface ProcessCost {
  milliseconds: number;
  megabytes: number;
}

/** A child starts with its parent's peak memory, so its parent must be small. */
const VIA_SHELL = '"$0" "$@"; exit $?';
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("\\n"+process.resourceUsage().maxRSS))';

function runProgram(program: string, args: string[], stdout: 'pipe' | 'ignore'): SpawnSyncReturns<string> {
  const result = spawnSync('sh', ['-c', VIA_SHELL, program, ...args], {
    stdio: ['ignore', stdout, 'pipe'],
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (result.status !== 0) throw new Error(`${args.join(' ')} failed: ${result.stderr}`);
  return result;
}

/** The last line that a program prints, as JSON. */
export function runForJson(program: string, args: string[]) {
  return JSON.parse(runProgram(program, args, 'pipe').stdout.trim().split('\n').at(-1) as string);
}

/** The best wall time and peak memory of Node run with each list of arguments. Output is discarded. */
export function raceProcesses(commands: Record<string, string[]>, rounds = 15): Record<string, ProcessCost> {
  const megabytes: Record<string, number> = {};
  const tasks = mapValues(commands, (args, name) => (): void => {
    const { stderr } = runProgram(process.execPath, ['--import', REPORT_MEMORY, ...args], 'ignore');
    megabytes[name] = Math.min(megabytes[name] ?? Infinity, Number(stderr.trim().split('\n').at(-1)) / 1024);
  });
  return mapValues(race(tasks, rounds), (milliseconds, name) => ({ milliseconds, megabytes: megabytes[name] }));
}
