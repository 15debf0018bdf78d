// Every method and feature, through the library, the command and the browser. Each row has a process or a page to itself.
import { copyFileSync, writeFileSync } from 'node:fs';
import { saveModel } from 'qieci/node';
import { parseCorpus, train } from 'qieci/train';
import { withPage } from '../../test/support/browser.js';
import type { Corpora } from '../corpora.js';
import { printTable } from '../measure.js';
import { FEATURES, type Feature, TRAINED } from '../overview/features.js';
import { PAGE, QUERY, type Row } from '../overview/row.js';
import { raceProcesses, runForJson } from '../processes.js';
import { CLI, compileScript, createWorkspace } from '../workspace.js';

const textName = ({ clauses }: Feature): string => (clauses ? 'clauses' : 'mixed');

function commandRow(feature: Feature, text: string, folder: string, peerScript: string): Row {
  const inputs = [text.slice(0, QUERY), text.slice(0, PAGE), `${text}\n`.repeat(10), text];
  const file = `${folder}/input.txt`;
  const costs = inputs.map((input) => {
    writeFileSync(file, input);
    const commands = { own: [CLI, ...(feature.command as string[]), file], peer: [peerScript, feature.peer, file] };
    return raceProcesses(commands, input.length > text.length ? 1 : 3);
  });
  const speedsOf = (who: string): number[] =>
    [0, 1, 2].map((i) => inputs[i].length / costs[i][who].milliseconds / 1000);
  const [, , large, tenth] = costs.map(({ own }) => own);
  return {
    own: speedsOf('own'),
    peer: speedsOf('peer'),
    growth: large.milliseconds / tenth.milliseconds,
    megabytes: large.megabytes,
  };
}

function cellsOf({ own, peer, growth, megabytes }: Row): (string | number)[] {
  const digits = (value: number): string => String(Number(value.toPrecision(2)));
  const duration = (ms: number): string => (ms < 1 ? `${digits(ms * 1000)} µs` : `${digits(ms)} ms`);
  const times = [duration(QUERY / own[0] / 1000), duration(PAGE / own[1] / 1000), `${digits(own[2])} M/s`];
  return [...times.map((time, i) => `${time} (${digits(own[i] / peer[i])}×)`), megabytes.toFixed(0), growth.toFixed(1)];
}

export async function run(corpora: Corpora): Promise<void> {
  if (!corpora.have('pku/train.txt', 'standards/clauses.txt')) return;
  const folder = createWorkspace();
  const texts: Record<string, string> = {
    mixed: corpora.lines().join('\n'),
    clauses: corpora.read('standards/clauses.txt'),
  };
  for (const [name, text] of Object.entries(texts)) writeFileSync(`${folder}/${name}`, text);
  const corpus = parseCorpus(corpora.read('pku/train.txt'));
  for (const algorithm of TRAINED)
    saveModel(`${folder}/${algorithm}.qieci`, train(corpus, { algorithm, dev: false }).model);
  const [rowScript, peerScript] = ['in-node', 'jieba-command'].map((name) => compileScript(name, folder));
  compileScript('in-browser', folder, 'browser');
  copyFileSync('node_modules/jieba-wasm/pkg/web/jieba_rs_wasm_bg.wasm', `${folder}/jieba.wasm`);
  writeFileSync(`${folder}/index.html`, '<meta charset="utf-8"><script type="module" src="in-browser.js"></script>');

  const rows: (string | number)[][] = [];
  for (const [name, feature] of Object.entries(FEATURES)) {
    const add = (through: string, peer: string, row: Row): number => rows.push([name, through, peer, ...cellsOf(row)]);
    const text = textName(feature);
    add('library', feature.peer, runForJson(process.execPath, [rowScript, name, `${folder}/${text}`]));
    if (feature.command) add('command', feature.peer, commandRow(feature, texts[text], folder, peerScript));
    const inBrowser = await withPage(folder, (page) => page.evaluate<Row>(`measure('${name}', '${text}')`));
    add('browser', feature.peer === 'keywords' ? 'cut' : feature.peer, inBrowser);
  }
  printTable(['feature', 'through', "jieba's", 'query', 'page', 'large', 'MB', 'growth'], rows);
}
