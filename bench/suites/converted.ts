// The labelled pages, after poppler's pdftotext has made text of their PDFs.
import { execFileSync, spawnSync } from 'node:child_process';
import { analyzeDocument, type ClauseRecord, parseDocument } from 'qieci/documents';
import type { Corpora } from '../corpora.js';
import { printTable } from '../measure.js';
import { scorePages } from '../page-scores.js';

/** Each record gets the page that the form feeds before its line give it. */
function recordsOf(path: string, flags: string[]): ClauseRecord[] {
  const text = execFileSync('pdftotext', ['-q', ...flags, path, '-'], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  let page = 1;
  const pages = text.split('\n').map((line) => {
    page += line.split('\f').length - 1;
    return page;
  });
  const records = analyzeDocument(parseDocument(text, { source: path }));
  return records.map((record) => ({ ...record, page: pages[(record.line ?? 1) - 1] }));
}

export async function run(corpora: Corpora): Promise<void> {
  if (spawnSync('pdftotext', ['-v']).error) return console.log('converted: skipped, as pdftotext is not installed');
  for (const flags of [['-layout'], ['-raw'], []]) {
    const scores = await scorePages(corpora, async (path) => recordsOf(path, flags));
    if (scores) printTable([['pdftotext', ...flags].join(' '), 'found', 'sure', 'right'], scores.rows);
  }
}
