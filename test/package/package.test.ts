// The file that `npm pack` writes, unpacked outside the checkout beside nothing but its dependencies.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../support/command.js';

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const cwd = mkdtempSync(join(tmpdir(), 'qieci-'));
const installed = join(cwd, 'node_modules/qieci');
const entries = readdirSync(join(ROOT, 'src/entries'), { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => (path === 'index.ts' ? 'qieci' : `qieci/${path.slice(0, -3)}`));
const tool = (name) => join(ROOT, 'node_modules/.bin', name);
let packed: { filename: string; files: { path: string }[]; unpackedSize: number };

function run(command, args, input) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, input, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

beforeAll(() => {
  // npm 10 runs `prepare` whatever the flags say, which would rebuild dist/ under the other tests.
  const copy = join(cwd, 'copy');
  for (const name of ['LICENSE', 'README.md', ...manifest.files.map((pattern) => pattern.split('/')[0])]) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  [packed] = JSON.parse(execFileSync('npm', ['pack', '--json', './copy'], { cwd, encoding: 'utf8' }));
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', packed.filename, '-C', installed, '--strip-components=1'], { cwd });
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(join(ROOT, 'node_modules', name), join(cwd, 'node_modules', name), 'junction');
  }
});

afterAll(() => rmSync(cwd, { recursive: true }));

test('it holds the notices, and stays within its size', () => {
  const paths = packed.files.map(({ path }) => path);
  expect(paths).toEqual(expect.arrayContaining(['LICENSE', 'NOTICES.md', 'licenses/Apache-2.0.txt']));
  expect(packed.unpackedSize).toBeLessThan(25e6);
});

test('every entry point loads by import and by require', () => {
  const script = `for (const name of ${JSON.stringify(entries)}) import(name).then((module) => {
    assert.notDeepEqual(Object.keys(module), []);
    for (const key of Object.keys(module)) assert.equal(require(name)[key], module[key]);
  })`;
  run(process.execPath, ['-e', script]);
});

test('the command finds its models and its worker', () => {
  const command = join(installed, manifest.bin.qieci);
  expect(run(command, ['cut', '--jobs', '2'], '我爱北京\n')).toBe('我 爱 北京\n');
  expect(run(command, ['standards', '--format', 'csv'], '栏杆高度不应低于1.05m')).toContain('1.05,');
  expect(run(command, ['--help'])).toContain('playground');
});

test('the declarations compile under strict settings', () => {
  const imports = entries.map((name, index) => `export * as entry${index} from '${name}';`);
  const use = "import { cut } from 'qieci';\n// @ts-expect-error\ncut(1);";
  writeFileSync(join(cwd, 'use.mts'), [...imports, use].join('\n'));
  const types = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types'), '--skipDefaultLibCheck'];
  const strict = ['--strict', '--exactOptionalPropertyTypes', '--noEmit'];
  run(tool('tsc'), ['use.mts', '--module', 'nodenext', '--lib', 'es2022', ...types, ...strict]);
});

test('publint finds nothing', () => {
  run(tool('publint'), ['--strict', packed.filename]);
});

test('types resolve under every module resolution', () => {
  // The rule predates Node's `require` of ES modules.
  run(tool('attw'), [packed.filename, '--ignore-rules', 'cjs-resolves-to-esm', '--entrypoints', ...entries]);
});
