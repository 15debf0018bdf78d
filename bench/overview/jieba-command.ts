// node jieba-command.js cut|tag|keywords FILE: what a user of @node-rs/jieba would write in place of our command.
import { once } from 'node:events';
import { createReadStream, readFileSync } from 'node:fs';
import type { Feature } from './features.js';
import { loadPeer } from './jieba.js';

const [name, file] = process.argv.slice(2);
const run = loadPeer(name as Feature['peer']);
const wordsOf = (line: string): string[] =>
  name === 'tag'
    ? (run(line) as { word: string; tag: string }[]).map(({ word, tag }) => `${word}/${tag}`)
    : (run(line) as string[]);

if (name === 'keywords') {
  console.log(run(readFileSync(file, 'utf8')));
} else {
  let rest = '';
  for await (const chunk of createReadStream(file, 'utf8')) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() as string;
    if (!process.stdout.write(lines.map((line) => `${wordsOf(line).join(' ')}\n`).join(''))) {
      await once(process.stdout, 'drain');
    }
  }
  if (rest !== '') console.log(wordsOf(rest).join(' '));
}
