// Rebuilds models/coarse.qieci: npx tsx scripts/models/coarse.ts CORPORA TAUGHT...
import { join } from 'node:path';
import type { Model } from '../../src/model/file.js';
import { loadModel, saveModel } from '../../src/node/load.js';
import { GOES_ON, HashedList, packList, WHOLE } from '../../src/segment/coarse/hashed-list.js';
import { COARSE_FEATURES } from '../../src/segment/coarse/name-features.js';
import { defaultSegmenter } from '../../src/segment/default.js';
import { trainStarts } from './coarse/starts.js';
import { chooseTerms } from './coarse/terms.js';
import { ENTITY_CREDITS, readEntityCorpus, readVoted } from './entities/corpus.js';
import { readDivisions, readOwnNames, shortNameOf } from './entities/lists.js';
import { ROOT } from './sources.js';

const [corpora, ...taught] = process.argv.slice(2);
if (taught.length === 0) throw new Error("give the corpora's folder, and the files of the teachers' labels");

/** A term, and each run of two or more of its first words. */
function entriesOf(term: string): [string, number][] {
  const ends = defaultSegmenter().boundaries(term).subarray(1);
  return Array.from(ends, (end) => [term.slice(0, end), end === term.length ? WHOLE : GOES_ON]);
}

const places = [
  ...readDivisions(corpora).flatMap(({ word, tag }) => (tag === 'town' ? [] : [word, shortNameOf(word)])),
  ...readOwnNames().flatMap(({ word, tag }) => (tag === 'place' ? word : [])),
];
const model: Model = {
  card: {
    task: 'coarse',
    algorithm: 'logistic',
    features: COARSE_FEATURES,
    labels: [],
    folding: ['width', 'case', 'script'],
    data: [
      ...ENTITY_CREDITS,
      { name: "CC-CEDICT and Wikipedia's titles, only to confirm terms of the other lists", terms: 'CC BY-SA' },
    ],
    options: {},
  },
  sections: {
    ...packList('terms', chooseTerms(corpora).flatMap(entriesOf)),
    ...packList(
      'places',
      places.map((place) => [place, WHOLE]),
    ),
  },
};
const texts = [...readEntityCorpus(corpora), ...readVoted(corpora, taught, loadModel('entities'))];
Object.assign(model.sections, trainStarts(texts, new HashedList(model, 'terms'), new HashedList(model, 'places')));
saveModel(join(ROOT, 'models/coarse.qieci'), model);
