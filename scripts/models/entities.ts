// Rebuilds models/entities.qieci: npx tsx scripts/models/entities.ts CORPORA TAUGHT...
import { join } from 'node:path';
import { saveModel } from '../../src/node/load.js';
import { trainEntities } from '../../src/train/entities/trainer.js';
import { ENTITY_CREDITS, readEntityCorpus, readVoted } from './entities/corpus.js';
import { readEntityLexicon } from './entities/lists.js';
import { ROOT } from './sources.js';

const [corpora, ...taught] = process.argv.slice(2);
if (taught.length === 0) throw new Error("give the corpora's folder, and the files of the teachers' labels");

/** Weights are divided by this. Their last bits are noise, and a quarter of the gzipped file. */
const COARSENING = 4;

const texts = readEntityCorpus(corpora);
const options = { lexicon: readEntityLexicon(corpora), data: ENTITY_CREDITS, epochs: 3 };
const model = trainEntities([...texts, ...readVoted(corpora, taught, trainEntities(texts, options))], options);
model.card.options.joinsAddresses = true;
for (const name of ['labels', 'spans']) {
  model.sections[name] = model.sections[name].map(
    (weight) => Math.sign(weight) * Math.ceil(Math.abs(weight) / COARSENING - 0.5),
  );
  model.sections[`${name}Unit`][0] /= COARSENING;
}
saveModel(join(ROOT, 'models/entities.qieci'), model);
