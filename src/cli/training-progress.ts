import cliProgress from 'cli-progress';

export type ShowProgress = (done: number, total: number, note: string) => void;

/** Runs a training job. It gets a way to draw a bar if standard error is a terminal. */
export function withProgress<T>(label: string, job: (show: ShowProgress | undefined) => T): T {
  if (!process.stderr.isTTY) return job(undefined);
  // Training never yields to the event loop, so the bar is drawn by each update and not by its timer. It leaves the
  // terminal's modes and the signals alone, so that an interrupt ends the process at once.
  const format = `${label} {bar} {percentage}% {note}`;
  const bar = new cliProgress.SingleBar({ format, linewrap: true, barsize: 30, fps: 1000, clearOnComplete: true });
  bar.start(1, 0, { note: '' });
  try {
    return job((done, total, note) => {
      bar.setTotal(total);
      bar.update(done, { note });
    });
  } finally {
    bar.stop();
  }
}
