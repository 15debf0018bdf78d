// What the overview times. Each loader imports only what it needs, so that a row's memory is its own.
export type Run = (text: string) => unknown;

export interface Feature {
  /** `read` gives the bytes of a file that the suite has prepared, such as a model that it has trained. */
  load(read: (name: string) => Promise<Uint8Array>): Promise<Run>;
  /** What jieba does that is nearest. Where it has nothing of the kind, `cut` is the baseline. */
  peer: 'cut' | 'cutForSearch' | 'tag' | 'keywords';
  /** The same through the command. */
  command?: string[];
  /** What it reads, if not the mixed text. `short` is a part of that, for what is slow. */
  text?: 'short' | 'clauses' | 'sheet';
  needsNode?: boolean;
}

/** What the rows of the `sheet` text are checked against, and the header that goes above them. */
export const STANDARD = 'examples/curtain-wall/standard.md';
export const SHEET_HEADER = '编号,项目,实测值,单位\n';

export const TRAINED = ['hmm', 'unigram', 'bigram'] as const;

const matching = (method: 'fmm' | 'bmm' | 'bimm'): Feature => ({
  load: async () => (await import('qieci')).createSegmenter({ method }).cut,
  peer: 'cut',
});

const trained = (algorithm: (typeof TRAINED)[number]): Feature => ({
  load: async (read) => (await import('qieci')).createSegmenter({ model: await read(`${algorithm}.qieci`) }).cut,
  peer: 'cut',
});

/** A user's list of 10,000 words: common characters, three at a time. */
const withList = (option: 'words' | 'preferredWords'): Feature => ({
  load: async () => {
    const characters = [...'中国人民发展工作经济社会生产技术系统建设管理市场'];
    const words = characters.flatMap((a) => characters.flatMap((b) => characters.map((c) => a + b + c)));
    return (await import('qieci')).createSegmenter({ [option]: words.slice(0, 10_000) }).cut;
  },
  peer: 'cut',
});

export const FEATURES: Record<string, Feature> = {
  cut: { load: async () => (await import('qieci')).cut, peer: 'cut', command: ['cut'] },
  tokenize: { load: async () => (await import('qieci')).tokenize, peer: 'cut', command: ['cut', '--format', 'jsonl'] },
  boundaries: { load: async () => (await import('qieci')).createSegmenter().boundaries, peer: 'cut' },
  'cut, lite': { load: async () => (await import('qieci/lite')).cut, peer: 'cut' },
  'cut, coarse': {
    load: async () => (await import('qieci')).createSegmenter({ granularity: 'coarse' }).cut,
    peer: 'cut',
    command: ['cut', '--granularity', 'coarse'],
  },
  'cut, words': withList('words'),
  'cut, preferredWords': withList('preferredWords'),
  'cut, patterns': {
    load: async () => (await import('qieci')).createSegmenter({ patterns: [/《[^》]{1,30}》/] }).cut,
    peer: 'cut',
  },
  'cut, qieci/jieba': { load: async () => (await import('qieci/jieba')).cut, peer: 'cut' },
  fmm: { ...matching('fmm'), command: ['cut', '--method', 'fmm'] },
  bmm: matching('bmm'),
  bimm: matching('bimm'),
  hmm: trained('hmm'),
  unigram: trained('unigram'),
  bigram: trained('bigram'),
  cutForSearch: { load: async () => (await import('qieci')).cutForSearch, peer: 'cutForSearch' },
  indexTerms: { load: async () => (await import('qieci/search')).indexTerms, peer: 'cutForSearch' },
  queryTerms: { load: async () => (await import('qieci/search')).queryTerms, peer: 'cutForSearch' },
  highlight: {
    load: async () => {
      const { highlight } = await import('qieci/search');
      return (text) => highlight(text, text.slice(0, 10));
    },
    peer: 'cutForSearch',
  },
  chunkText: { load: async () => (await import('qieci/search')).chunkText, peer: 'cut' },
  'createRetriever and a search': {
    load: async () => {
      const { createRetriever } = await import('qieci/search');
      return (text) => createRetriever(text.split('\n')).search(text.slice(0, 10));
    },
    peer: 'cutForSearch',
  },
  tag: { load: async () => (await import('qieci/pos')).tag, peer: 'tag', command: ['tag'] },
  entities: { load: async () => (await import('qieci/entities')).entities, peer: 'tag', command: ['entities'] },
  tfidf: { load: async () => (await import('qieci/keywords')).tfidf, peer: 'keywords', command: ['keywords'] },
  textRank: { load: async () => (await import('qieci/keywords')).textRank, peer: 'keywords' },
  parse: { load: async () => (await import('qieci/parse')).parse, peer: 'cut', command: ['parse'], text: 'short' },
  analyzeClause: {
    load: async () => {
      const { analyzeClause } = await import('qieci/standards');
      return (text) => text.split('\n').map((clause) => analyzeClause(clause));
    },
    peer: 'cut',
    text: 'clauses',
  },
  analyzeDocument: {
    load: async () => {
      const { analyzeDocument, parseDocument } = await import('qieci/documents');
      return (text) => analyzeDocument(parseDocument(text));
    },
    peer: 'cut',
    command: ['standards'],
    text: 'clauses',
    needsNode: true,
  },
  checkMeasurements: {
    load: async () => {
      const { analyzeDocument, checkMeasurements, parseMeasurements, readDocument } = await import('qieci/documents');
      const records = analyzeDocument(await readDocument(STANDARD));
      return (rows) => checkMeasurements(records, parseMeasurements(SHEET_HEADER + rows));
    },
    peer: 'cut',
    command: ['check', STANDARD],
    text: 'sheet',
    needsNode: true,
  },
  discover: {
    load: async () => {
      const { discoverTerms } = await import('qieci/discover');
      return (text) => discoverTerms([text]);
    },
    peer: 'cut',
    command: ['discover'],
  },
};
