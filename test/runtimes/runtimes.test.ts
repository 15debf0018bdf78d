// One program, run everywhere with no configuration, must print the same.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import * as full from 'qieci';
import * as lite from 'qieci/lite';
import { tag } from 'qieci/pos';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { withPage } from '../support/browser.js';
import { folderWith, ROOT } from '../support/command.js';
import { PARAGRAPH } from '../support/texts.js';

const TEXT = `${PARAGRAPH}爺爺的café👩‍⚕️在https://example.com/a，𠀤２０２４年`;
const EXPECTED = JSON.stringify([full.tokenize(TEXT), lite.cut(TEXT), tag(TEXT)]);
const RESULT = `JSON.stringify([tokenize, cut, tag].map((run) => run(${JSON.stringify(TEXT)})))`;
const PROGRAM = `import { tokenize } from 'qieci'; import { cut } from 'qieci/lite'; import { tag } from 'qieci/pos';
  const result = () => ${RESULT};`;

const bundle = (cwd, entry, options = {}) =>
  buildSync({ absWorkingDir: cwd, entryPoints: [entry], bundle: true, outdir: 'out', format: 'esm', ...options });
const node = (cwd, file) => spawnSync(process.execPath, [file], { cwd, encoding: 'utf8' });

test('require', () => {
  const cwd = folderWith({
    'main.cjs': `const { tokenize } = require('qieci'), { cut } = require('qieci/lite'), { tag } = require('qieci/pos');
      process.stdout.write(${RESULT});`,
  });
  expect(node(cwd, 'main.cjs')).toMatchObject({ stdout: EXPECTED, stderr: '' });
});

test('a worker thread', async () => {
  const script = `${PROGRAM} import { parentPort } from 'node:worker_threads'; parentPort.postMessage(result());`;
  const worker = new Worker(join(folderWith({ 'main.mjs': script }), 'main.mjs'));
  expect(await once(worker, 'message')).toEqual([EXPECTED]);
});

test('an esbuild bundle for Node', () => {
  const cwd = folderWith({ 'main.js': `${PROGRAM} process.stdout.write(result());` });
  bundle(cwd, 'main.js', { platform: 'node', format: 'cjs', outExtension: { '.js': '.cjs' } });
  expect(node(cwd, 'out/main.cjs').stdout).toBe(EXPECTED);
});

const PAGE = {
  'index.html': '<script type="module" src="main.js"></script>',
  'worker.js': `${PROGRAM} postMessage(result());`,
  'main.js': `${PROGRAM} const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    window.results = new Promise((resolve) => { worker.onmessage = ({ data }) => resolve([result(), data]); });`,
};
const resultsIn = (folder) => withPage(folder, (page) => page.evaluate('window.results'));

test('an esbuild bundle in Chromium and its Web Worker', async () => {
  const cwd = folderWith(PAGE);
  for (const entry of ['main.js', 'worker.js']) bundle(cwd, entry, { outdir: '.', allowOverwrite: true });
  expect(await resultsIn(cwd)).toEqual([EXPECTED, EXPECTED]);
});

test('a Vite bundle in Chromium and its Web Worker', async () => {
  const root = folderWith(PAGE);
  await build({ root, configFile: false, logLevel: 'error' });
  expect(await resultsIn(join(root, 'dist'))).toEqual([EXPECTED, EXPECTED]);
});

test('workerd, which has no file system', () => {
  const cwd = folderWith({
    'main.js': `${PROGRAM} export default { test() { console.log(result()); } };`,
    'config.capnp': `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "main", worker = (
        modules = [(name = "main", esModule = embed "out/main.js")], compatibilityDate = "2025-01-01"))]);`,
  });
  bundle(cwd, 'main.js', { conditions: ['workerd', 'worker', 'browser'] });
  const run = spawnSync(join(ROOT, 'node_modules/.bin/workerd'), ['test', 'config.capnp'], { cwd, encoding: 'utf8' });
  expect(run.stdout + run.stderr).toContain(EXPECTED);
});

test.for([
  ['qieci', ['default'], 200_000],
  ['qieci/lite', ['lite'], 200_000],
  ['qieci/standards', ['default', 'pos', 'parse', 'standards'], 600_000],
])('a bundle of %s holds only the models %j', ([entry, models, codeSize]) => {
  const cwd = folderWith({ 'main.js': `export * from '${entry}';` });
  bundle(cwd, 'main.js');
  const sizes = models.map((model) => statSync(join(ROOT, `dist/models/${model}.embedded.js`)).size);
  expect(statSync(join(cwd, 'out/main.js')).size).toBeLessThan(sizes.reduce((sum, size) => sum + size, codeSize));
});

test('the lite entry has the same names, and the models are within their sizes', () => {
  const gzipped = (model) => gzipSync(readFileSync(join(ROOT, `models/${model}.qieci`))).length;
  expect(Object.keys(lite).sort()).toEqual(Object.keys(full).sort());
  expect(gzipped('lite')).toBeLessThan(500_000);
  expect(gzipped('default')).toBeLessThan(3_000_000);
});
