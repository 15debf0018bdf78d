// Runs trainers as whole processes, from the corpus on disk to the model on disk.
import { runForJson } from './processes.js';
import { CLI } from './workspace.js';

export interface Cost {
  seconds: number;
  /** Of all threads. It is steadier than the clock on a busy machine. */
  cpuSeconds: number;
  megabytes: number;
}

const REPORT_USAGE = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

export function runTrain(args: string[]): Cost {
  const start = performance.now();
  const usage = runForJson(process.execPath, ['--import', REPORT_USAGE, CLI, 'train', ...args]);
  return {
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1024,
  };
}
