import { analyzeDocument, readDocument } from 'qieci/documents';
import type { Corpora } from '../corpora.js';
import { printTable } from '../measure.js';
import { scorePages } from '../page-scores.js';

export async function run(corpora: Corpora): Promise<void> {
  const scores = await scorePages(corpora, async (path) => analyzeDocument(await readDocument(path)));
  if (scores) printTable([scores.title, 'found', 'sure', 'right'], scores.rows);
}
