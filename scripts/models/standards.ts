// Rebuilds models/standards.qieci and models/limits.qieci:
//
//     npm run build && npx tsx scripts/models/standards.ts CORPORA/standards/train.jsonl
//
// Their features are the cuts, tags and parses of the default, pos and parse models, so rebuild them after any of those.
import { dirname, join } from 'node:path';
import { saveModel } from '../../src/node/load.js';
import { trainClauseModel } from '../../src/train/standards/clause-model.js';
import { trainRanker } from '../../src/train/standards/ranker.js';
import { ROOT } from './sources.js';
import { CLAUSE_CREDITS, readCorpusClauses, readJsonLines, readOwnClauses } from './standards-sources.js';
import { readCorpusStatements, readOwnStatements, STATEMENT_CREDITS } from './statement-labels.js';

const [corpusPath] = process.argv.slice(2);
if (!corpusPath) throw new Error('give the path of the labelled clauses, as JSON Lines');

const corpus = dirname(corpusPath);
const clauses = [...readJsonLines(corpusPath), ...(await readCorpusClauses(corpus)), ...readOwnClauses()];
const statements = [...(await readCorpusStatements(corpus)), ...readOwnStatements()];
const model = trainClauseModel(clauses, { data: CLAUSE_CREDITS });
saveModel(join(ROOT, 'models/standards.qieci'), model);
saveModel(join(ROOT, 'models/limits.qieci'), trainRanker(statements, { model, data: STATEMENT_CREDITS }));
