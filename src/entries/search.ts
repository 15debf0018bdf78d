// Most functions here are those of `Search` for the default model. A bundle that imports only `createSearch`,
// `pairTerms` or `parseSynonyms` has no model.
import { once } from '../base/once.js';
import { type Chunk, type ChunkOptions, findChunks } from '../search/chunks.js';
import { buildRetriever, openRetriever, type Retriever, type RetrieverOptions } from '../search/retriever/retriever.js';
import { createSearch, type Search } from '../search/search.js';
import { defaultSegmenter } from '../segment/default.js';

export type { Fts5QueryOptions, MatchOptions } from '../search/adapters/fts5.js';
export type { OramaOptions } from '../search/adapters/orama.js';
export type { SearchOptions } from '../search/analyzer.js';
export { pairTerms } from '../search/query-terms.js';
export type { Hit } from '../search/retriever/ranker.js';
export { parseSynonyms } from '../search/synonyms.js';
export type { Term as SearchTerm } from '../search/term-list.js';
export type { Range } from '../search/units.js';
export { type Chunk, type ChunkOptions, createSearch, type Retriever, type RetrieverOptions, type Search };

/**
 * Indexes a list of texts, to rank them for keywords or questions.
 *
 * @example createRetriever(['熊猫吃竹子。', '长江流入东海。']).search('熊猫吃什么？')[0].index // 0
 */
export function createRetriever(texts: Iterable<string>, options: RetrieverOptions = {}): Retriever {
  return buildRetriever(texts, options, defaultSegmenter);
}

/**
 * Opens what a retriever's `save` returned. It uses the bytes in place, so leave them as they are. The file keeps its
 * synonyms and stop words, but not its segmenter.
 *
 * @example loadRetriever(readFileSync('notes.index')).search('熊猫')
 */
export function loadRetriever(bytes: Uint8Array | ArrayBuffer, options: RetrieverOptions = {}): Retriever {
  return openRetriever(bytes, options, defaultSegmenter);
}

/**
 * Cuts a text into passages of whole sentences, each with its offsets. A longer sentence is cut at a line break, at a
 * comma or between two words.
 *
 * @example chunkText('天亮了。鸟叫了。', { maxLength: 5 })[1] // { text: '鸟叫了。', start: 4, end: 8 }
 */
export function chunkText(text: string, options: ChunkOptions = {}): Chunk[] {
  return findChunks(text, options, defaultSegmenter);
}

const search = /* @__PURE__ */ once(() => createSearch(defaultSegmenter()));

/**
 * The terms to index for a document, folded, with their offsets: each word and the pairs of characters inside it, the
 * characters of an unknown word, the pair over a cut that may be wrong, and the parts of identifiers.
 *
 * @example indexTerms('用Node.js').map(({ term }) => term) // ['用', 'node.js', 'node', 'js']
 */
export const indexTerms: Search['indexTerms'] = (text) => search().indexTerms(text);

/**
 * The terms to look up for a query. A document that has them all is a full match. A long word is asked for by its
 * pairs of characters, and question words such as 什么 are left out.
 *
 * @example queryTerms('軟件怎麼安裝').map(({ term }) => term) // ['软件', '安装']
 */
export const queryTerms: Search['queryTerms'] = (query) => search().queryTerms(query);

/**
 * Where a query, or a list of terms that an engine matched, stands in a text.
 *
 * @example highlight('北京大學', '大学') // [{ start: 2, end: 4 }]
 */
export const highlight: Search['highlight'] = (text, query) => search().highlight(text, query);

/**
 * The text as escaped HTML, with its matches marked.
 *
 * @example highlightHtml('北京大學', '大学') // '北京<mark>大學</mark>'
 */
export const highlightHtml: Search['highlightHtml'] = (text, query) => search().highlightHtml(text, query);

/**
 * A hash of all that decides the terms. Store it with an engine's index, and rebuild the index when it differs.
 *
 * @example if (stored.fingerprint !== fingerprint()) rebuild();
 */
export const fingerprint: Search['fingerprint'] = () => search().fingerprint();

/**
 * Options for `new MiniSearch` and `MiniSearch.loadJSON`.
 *
 * @example new MiniSearch({ fields: ['text'], ...forMiniSearch() })
 */
export const forMiniSearch: Search['forMiniSearch'] = () => search().forMiniSearch();

/**
 * Sets up an Orama database that was just created or restored, and returns it.
 *
 * @example adaptOrama(create({ schema: { text: 'string' } }))
 */
export const adaptOrama: Search['adaptOrama'] = (db, options) => search().adaptOrama(db, options);

/**
 * Orama's tokenizer alone, for where you cannot call `adaptOrama`. The order is then Orama's own, and `tolerance`
 * matches nearly everything.
 *
 * @example create({ schema: { text: 'string' }, components: { tokenizer: forOrama() } })
 */
export const forOrama: Search['forOrama'] = (options) => search().forOrama(options);

/**
 * Options for FlexSearch's `Index` or `Document`.
 *
 * @example new Index(forFlexSearch())
 */
export const forFlexSearch: Search['forFlexSearch'] = () => search().forFlexSearch();

/**
 * A plugin for lunr. Call it before `lunr.Index.load` too.
 *
 * @example lunr(function () { this.use(forLunr(lunr)); this.field('text'); })
 */
export const forLunr: Search['forLunr'] = (lunr) => search().forLunr(lunr);

/**
 * A user's text as a lunr query in which nothing acts as syntax.
 *
 * @example index.search(lunrQuery('C++ 教程'))
 */
export const lunrQuery: Search['lunrQuery'] = (query, options) => search().lunrQuery(query, options);

/**
 * What to store in a column of SQLite's FTS5 in place of the text.
 *
 * @example insert.run(fts5Text(text), text)
 */
export const fts5Text: Search['fts5Text'] = (text) => search().fts5Text(text);

/**
 * A user's text as the right side of FTS5's `MATCH`. Nothing in it acts as syntax.
 *
 * @example db.prepare('SELECT text FROM docs WHERE docs MATCH ? ORDER BY rank').all(fts5Query('北京 大学'))
 */
export const fts5Query: Search['fts5Query'] = (query, options) => search().fts5Query(query, options);
