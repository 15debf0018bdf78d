import { readdirSync } from 'node:fs';
import { analyzeDocument, parseDocument, toCsv, toHtml, toJsonLines } from 'qieci/documents';
import type { Corpora } from '../corpora.js';
import { printTable, race } from '../measure.js';
import { CUTTERS, PEER } from '../peers.js';
import { raceProcesses } from '../processes.js';

const FOLDER = 'standards/raw';

export function run(corpora: Corpora): void {
  if (!corpora.have(FOLDER)) return;
  const names = readdirSync(corpora.path(FOLDER)).map((name) => `${FOLDER}/${name}`);
  const texts = names.map((name) => corpora.read(name));
  const documents = texts.map((text) => parseDocument(text));
  const records = documents.flatMap((document) => analyzeDocument(document));
  const times = race(
    {
      parseDocument: () => texts.map((text) => parseDocument(text)),
      analyzeDocument: () => documents.map((document) => analyzeDocument(document)),
      toJsonLines: () => toJsonLines(records),
      toCsv: () => toCsv(records),
      toHtml: () => toHtml(records),
      [`${PEER} cut, for scale`]: () => texts.map((text) => CUTTERS[PEER](text)),
    },
    3,
  );
  const characters = texts.join('').length;
  printTable(
    [`${names.length} documents, ${records.length} clauses`, 'ms', 'million characters a second'],
    Object.entries(times).map(([name, time]) => [name, time, characters / time / 1000]),
  );
  const command = ['dist/cli/main.js', 'standards'];
  const commands = {
    'one document': [...command, corpora.path(names[0])],
    'all documents': [...command, ...names.map((name) => corpora.path(name))],
    'a PDF of three small pages': [...command, 'test/documents/files/glass.pdf'],
  };
  printTable(
    ['qieci standards', 'ms', 'peak MB'],
    Object.entries(raceProcesses(commands, 2)).map(([name, cost]) => [name, cost.milliseconds, cost.megabytes]),
  );
}
