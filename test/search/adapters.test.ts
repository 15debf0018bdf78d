// Each adapter against its real library.
import * as orama from '@orama/orama';
import fc from 'fast-check';
import FlexSearch from 'flexsearch';
import lunr from 'lunr';
import MiniSearch from 'minisearch';
import { createSegmenter, tokenize } from 'qieci';
import * as search from 'qieci/search';
import { describe, expect, test } from 'vitest';
import { Database } from '../sqlite/database.js';
import { SENTENCES } from '../support/sentences.js';
import { anyText } from '../support/texts.js';

const documentsOf = (texts) => texts.map((text, id) => ({ id: String(id), text }));

function miniSearchOf(texts) {
  const options = { fields: ['text'], ...search.forMiniSearch() };
  const index = new MiniSearch(options);
  index.addAll(documentsOf(texts));
  return MiniSearch.loadJSON(JSON.stringify(index), options);
}

function oramaOf(texts, options) {
  const db = orama.create({ schema: { text: 'string' }, components: { tokenizer: search.forOrama(options) } });
  orama.insertMultiple(db, documentsOf(texts));
  return db;
}

function lunrOf(texts, plugin = search.forLunr(lunr)) {
  return lunr(function () {
    this.use(plugin);
    this.field('text');
    this.metadataWhitelist = ['position'];
    for (const document of documentsOf(texts)) this.add(document);
  });
}

function fts5Of(texts, tokenizer = 'unicode61') {
  const db = new Database();
  db.exec(`CREATE VIRTUAL TABLE docs USING fts5(text, tokenize = '${tokenizer}')`);
  const insert = db.prepare('INSERT INTO docs (rowid, text) VALUES (?, ?)');
  for (const [id, text] of texts.entries()) insert.run(BigInt(id), search.fts5Text(text));
  const select = db.prepare('SELECT rowid FROM docs WHERE docs MATCH ?').pluck();
  return (query, options) => select.all(search.fts5Query(query, options));
}

/** Each makes an index, and returns a function from a query to ids. */
const ENGINES = {
  MiniSearch(texts) {
    const index = miniSearchOf(texts);
    return (query) => index.search(query).map(({ id }) => id);
  },
  Orama(texts) {
    const db = oramaOf(texts);
    return (term) => orama.search(db, { term, threshold: 0, limit: 1000 }).hits.map(({ id }) => id);
  },
  'FlexSearch Index'(texts) {
    const index = new FlexSearch.Index(search.forFlexSearch());
    for (const [id, text] of texts.entries()) index.add(id, text);
    return (query) => index.search(query, { limit: 1000 });
  },
  'FlexSearch Document'(texts) {
    const index = new FlexSearch.Document({ ...search.forFlexSearch(), document: { id: 'id', index: ['text'] } });
    for (const document of documentsOf(texts)) index.add(document);
    return (query) => index.search(query, { limit: 1000 })[0]?.result ?? [];
  },
  lunr(texts) {
    const index = lunr.Index.load(JSON.parse(JSON.stringify(lunrOf(texts))));
    return (query) => index.search(search.lunrQuery(query)).map(({ ref }) => ref);
  },
  FTS5: fts5Of,
  'FTS5 with the ascii tokenizer': (texts) => fts5Of(texts, 'ascii'),
};

const TEXTS = [
  '她在北京大学读法律。',
  '北京的天氣很好😀',
  '用C++和Node.js写服务',
  'C语言的constructor',
  '产品和服务，-20℃',
];

describe.for(Object.keys(ENGINES))('%s', (name) => {
  const engineOf = (texts) => {
    const find = ENGINES[name](texts);
    return (query) => find(query).map(Number).sort();
  };

  test('finds inner words and variants, and wants every term', () => {
    const find = engineOf(TEXTS);
    const expected = {
      北京: [0, 1],
      大学: [0],
      '北京 法律': [0],
      北京天气: [1],
      ＮＯＤＥ: [2],
      'node.js': [2],
      'c++': [2],
      '😀': [1],
      '-20℃': [4],
      服務: [2, 4],
      '北京 服务': [],
      上海: [],
      '，': [],
    };
    expect(Object.fromEntries(Object.keys(expected).map((query) => [query, find(query)]))).toEqual(expected);
  });

  test('finds each sentence by each of its words', () => {
    const texts = SENTENCES.filter((_, i) => i % 80 === 0);
    const find = engineOf(texts);
    for (const [id, text] of texts.entries()) {
      const words = tokenize(text).filter(({ kind }) => kind === 'han' || kind === 'foreign');
      expect(words.filter((word) => !find(word.text).includes(id))).toEqual([]);
    }
  });

  test('takes any text as a query', () => {
    const find = engineOf(TEXTS);
    const syntax = fc.string({ unit: fc.constantFrom(...'"*:^~+-()\\\0 a北', 'NEAR', ' OR ', 'text:') });
    fc.assert(fc.property(fc.oneof(anyText, syntax), (query) => Array.isArray(find(query))));
  });
});

test('MiniSearch removes a document, and searches by prefix', () => {
  const index = miniSearchOf(TEXTS);
  index.remove(documentsOf(TEXTS)[1]);
  expect(index.search('北', { prefix: true }).map(({ id }) => id)).toEqual(['0']);
});

test('Orama searches by prefix when asked, and removes a document', () => {
  const count = (db) => orama.search(db, { term: 'constr' }).count;
  const db = oramaOf(TEXTS, { prefix: true });
  expect([count(oramaOf(TEXTS)), count(db)]).toEqual([0, 1]);
  orama.remove(db, '3');
  expect(count(db)).toBe(0);
});

test("lunr cuts a query in its own syntax, keeps positions, and refuses another segmenter's index", () => {
  const [first] = lunrOf(TEXTS).search('text:天气如何');
  expect(first.matchData.metadata.天气.text.position).toEqual([[3, 2]]);

  const other = search.createSearch(createSegmenter({ words: ['读法律'] }));
  const stored = JSON.parse(JSON.stringify(lunrOf(TEXTS, other.forLunr(lunr))));
  delete lunr.Pipeline.registeredFunctions[`qieci-${other.fingerprint()}`];
  expect(() => lunr.Index.load(stored)).toThrow(/unregistered function/);
});

test('FTS5 queries: any term, prefixes, and operators as plain words', () => {
  const find = fts5Of(TEXTS);
  expect(find('法律 天气', { any: true })).toEqual([0, 1]);
  expect([find('constr'), find('constr', { prefix: true })]).toEqual([[], [3]]);
  expect(find('法律" OR "天气')).toEqual([]);
  expect(find('')).toEqual([]);
});
