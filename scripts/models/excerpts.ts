// Labels on other people's text come without it, and find it again in the corpus by offsets and a hash.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { ROOT } from './sources.js';

export type Pair = [start: number, end: number];

export interface Excerpt {
  /** A path in the corpus. */
  source: string;
  pieces: Pair[];
  hash: string;
}

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

/** A file's text without whitespace, in the order that the file has it. No reader of ours takes part, so offsets last. */
export async function squeezedText(path: string): Promise<string> {
  if (!path.endsWith('.pdf')) return readFileSync(path, 'utf8').replace(/\s/g, '');
  const cMapUrl = join(ROOT, 'node_modules/pdfjs-dist/cmaps/');
  const loading = getDocument({ data: new Uint8Array(readFileSync(path)), cMapUrl, verbosity: 0 });
  const pdf = await loading.promise;
  let text = '';
  for (let page = 1; page <= pdf.numPages; page++) {
    const { items } = await (await pdf.getPage(page)).getTextContent();
    text += items.map((item) => ('str' in item ? item.str : '')).join('');
  }
  await loading.destroy();
  return text.replace(/\s/g, '');
}

const texts = new Map<string, string>();

/** Gives each excerpt its text. `corpus` is the folder that has raw/ and pages/. */
export async function withText<T extends Excerpt>(corpus: string, excerpts: T[]): Promise<(T & { text: string })[]> {
  const found: (T & { text: string })[] = [];
  for (const excerpt of excerpts) {
    const { source, pieces, hash } = excerpt;
    const path = join(corpus, source);
    const whole = texts.get(path) ?? (await squeezedText(path));
    texts.set(path, whole);
    const text = pieces.map((piece) => whole.slice(...piece)).join('');
    if (digestOf(text) !== hash)
      throw new Error(`${source} is not the copy that was labelled: it differs at ${pieces[0][0]}`);
    found.push({ ...excerpt, text });
  }
  return found;
}
