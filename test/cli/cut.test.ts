import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { cut, tokenize } from 'qieci';
import { expect, test } from 'vitest';
import { Pool } from '../../src/node/cut/pool.js';
import { CLI, folderWith, qieci } from '../support/command.js';
import { PARAGRAPH } from '../support/texts.js';

test('it writes one line for each line read, with single spaces', () => {
  const { stdout } = qieci(['cut'], { input: '\ufeff 我爱北京 \t hello\r\n\r\n\u3000\n北京\r北京' });
  expect(stdout).toBe('我 爱 北京 hello\n\n\n北京\n北京\n');
});

test('JSON Lines has the tokens of each line', () => {
  const lines = ['👍🏽北京 "好"', '', PARAGRAPH];
  const { stdout } = qieci(['cut', '--format', 'jsonl'], { input: lines.join('\r\n') });
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(lines.map(tokenize));
});

test('files are cut in order, under dictionaries', () => {
  const cwd = folderWith({ a: '北京开会', b: '食品安全\n', words: '\ufeff京开 3 n\r\n', preferred: '食品安全' });
  const { stdout } = qieci(['cut', 'a', 'b', '--words', 'words', '--preferred-words', 'preferred'], { cwd });
  expect(stdout).toBe('北 京开 会\n食品安全\n');
});

test.for([
  ['gb18030', Buffer.of(0xb1, 0xb1, 0xbe, 0xa9)],
  ['big5', Buffer.of(0xa5, 0x5f, 0xa8, 0xca)],
  ['utf-16', Buffer.from('\ufeff北京', 'utf16le')],
  ['utf-16be', Buffer.from('\ufeff北京', 'utf16le').swap16()],
])('%s is read when it is named, and refused when it is not', ([encoding, bytes]) => {
  const cwd = folderWith({ 'old.txt': bytes });
  expect(qieci(['cut', 'old.txt', '--encoding', encoding], { cwd }).stdout).toBe('北京\n');
  expect(qieci(['cut', 'old.txt'], { cwd })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/old\.txt.*--encoding/),
  });
});

test.for([
  [['missing.txt'], /cannot read missing.txt: no such file/],
  [['missing.txt', '--jobs', '2'], /cannot read missing.txt: no such file/],
  [['今天天气很好'], /no such file.*\n.*echo TEXT \| qieci cut\n$/],
  [['今天天气很好'.repeat(20)], /echo TEXT/],
  [['笔记.txt'], /no such file or directory\n$/],
  [['.'], /cannot read \./],
  [['--encoding', 'utf-16', 'reversed'], /reversed is not utf-16le/],
  [['--encoding', 'klingon'], /does not know "klingon"/],
  [['--model', 'reversed'], /reversed is not a qieci model/],
  [['--model', 'tiny'], /the models that ship are .*default, .*lite/],
  [['--jobs', 'many'], /jobs must be a whole number/],
])('cut %j fails clearly', ([args, message]) => {
  const cwd = folderWith({ reversed: Buffer.from('\ufeff北京', 'utf16le').swap16() });
  expect(qieci(['cut', ...args], { cwd, input: '' })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

test.for(['1', '2'])('with %s jobs, many lines keep their order and a very long one stays one', (jobs) => {
  const lines = [...Array.from({ length: 5000 }, (_, i) => `${i}号${PARAGRAPH}`), PARAGRAPH.repeat(8000), '完'];
  const cwd = folderWith({ text: lines.join('\n') });
  const run = (format) => qieci(['cut', 'text', '--jobs', jobs, '--format', format], { cwd }).stdout;
  expect(run('text') === lines.map((line) => `${cut(line).join(' ')}\n`).join('')).toBe(true);
  expect(run('jsonl') === lines.map((line) => `${JSON.stringify(tokenize(line))}\n`).join('')).toBe(true);
});

test.for(['1', '2'])('with %s jobs, a line is answered before the input ends', async (jobs) => {
  const child = spawn(process.execPath, [CLI, 'cut', '--jobs', jobs]);
  child.stdin.write('我爱北京\n');
  expect(String(await once(child.stdout, 'data'))).toBe('我 爱 北京\n');
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('it ends quietly when its pipe closes', () => {
  const cwd = folderWith({ text: `${PARAGRAPH}\n`.repeat(20_000) });
  const script = `"${process.execPath}" "${CLI}" cut text | head -c 6`;
  expect(spawnSync('bash', ['-o', 'pipefail', '-c', script], { cwd, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '今天',
    stderr: '',
  });
});

test.for(['process.exit(0)', 'throw new Error("lost")'])('a worker that does %s fails every task', async (death) => {
  const script = `import { parentPort } from 'node:worker_threads'; parentPort.on('message', () => { ${death} });`;
  const pool = new Pool(join(folderWith({ 'worker.mjs': script }), 'worker.mjs'), 2, undefined);
  await expect(pool.run('first')).rejects.toMatchObject({ code: 'WORKER_FAILED' });
  await expect(pool.run('second')).rejects.toMatchObject({ code: 'WORKER_FAILED' });
  await pool.close();
});
