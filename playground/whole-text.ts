// Work on all of a text, in slices short enough to keep the page live.
import type { Segmenter } from 'qieci';
import { breathe, byId, h } from './dom.js';

const SLICE_MS = 12;
const progress = byId<HTMLProgressElement>('progress');

export interface Job {
  passages: readonly string[];
  segmenter: Segmenter;
  signal: AbortSignal;
}

/** Visits each passage's tokens and calls `flush` after each slice. Returns whether it got to the end. */
async function cutAll(job: Job, visit: (tokens: string[]) => void, flush?: () => void): Promise<boolean> {
  const { passages, segmenter, signal } = job;
  for (let done = 0; done < passages.length && !signal.aborted; ) {
    const deadline = performance.now() + SLICE_MS;
    do visit(segmenter.cut(passages[done++]));
    while (done < passages.length && performance.now() < deadline);
    flush?.();
    progress.value = done / passages.length;
    progress.hidden = done === passages.length;
    if (done < passages.length) await breathe();
  }
  return !signal.aborted;
}

/** How many tokens are not whitespace; undefined if the job was given up. */
export async function countTokens(job: Job): Promise<number | undefined> {
  let count = 0;
  const finished = await cutAll(job, (tokens) => {
    for (const token of tokens) if (token.trim() !== '') count++;
  });
  return finished ? count : undefined;
}

/** Saves a line for each line of the text, with single spaces between tokens. */
export async function saveTokens(job: Job, name: string): Promise<void> {
  const parts: Blob[] = [];
  let pending = '';
  let separator = '';
  const write = (tokens: string[]): void => {
    for (const token of tokens) {
      if (token.trim() !== '') {
        pending += separator + token;
        separator = ' ';
      } else if (token.includes('\n')) {
        pending += token.replace(/[^\n]/g, '');
        separator = '';
      }
    }
  };
  const flush = (): void => {
    parts.push(new Blob([pending]));
    pending = '';
  };
  if (!(await cutAll(job, write, flush))) return;
  const href = URL.createObjectURL(new Blob([...parts, separator && '\n'], { type: 'text/plain' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
