// Runs trainers as whole processes, from the corpus on disk to the model on disk.
import { execFileSync } from 'node:child_process';
import { CLI } from './workspace.js';

export interface Cost {
  seconds: number;
  /** Of all threads. It is steadier than the clock on a busy machine. */
  cpuSeconds: number;
  megabytes: number;
}

const REPORT_USAGE = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

/** The last line that a program prints, as JSON. A child starts with its parent's peak memory, so a shell starts it. */
export function runForJson(program: string, args: string[]) {
  const output = execFileSync('sh', ['-c', '"$0" "$@"; exit $?', program, ...args], {
    maxBuffer: 1 << 28,
    stdio: 'pipe',
  });
  return JSON.parse(output.toString().trim().split('\n').at(-1) as string);
}

export function runTrain(args: string[]): Cost {
  const start = performance.now();
  const usage = runForJson(process.execPath, ['--import', REPORT_USAGE, CLI, 'train', ...args]);
  return {
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1024,
  };
}
