import { totalSize } from '../node/files.js';

/** Smaller input is done before a bar could be read. */
const MIN_BYTES = 8 << 20;
const MEGABYTE = 1e6;

export interface ReadingProgress {
  onRead(bytes: number): void;
  stop(): void;
}

/** A bar for large files, if there is a terminal to show it that the results are not going to. */
export async function readingProgress(paths: readonly string[], output?: string): Promise<ReadingProgress | undefined> {
  if (!process.stderr.isTTY || (process.stdout.isTTY && output === undefined)) return undefined;
  const total = totalSize(paths);
  if (total < MIN_BYTES) return undefined;
  const { SingleBar } = (await import('cli-progress')).default;
  const bar = new SingleBar({ format: '{bar} {percentage}% of {total} MB, {eta_formatted} left', linewrap: true });
  bar.start(Math.round(total / MEGABYTE), 0);
  return { onRead: (bytes) => bar.increment(bytes / MEGABYTE), stop: () => bar.stop() };
}
