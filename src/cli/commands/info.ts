import type { Command } from 'commander';
import { loadModel } from '../../node/load.js';
import { print } from '../output.js';

function listOf(items: readonly string[]): string {
  return items.length > 0 ? items.join(' ') : 'none';
}

async function run(name: string, flags: { json?: boolean }): Promise<void> {
  const { card, sections } = loadModel(name);
  const sizes = Object.entries(sections).map(([section, { byteLength }]) => [section, byteLength] as const);
  if (flags.json) return print(`${JSON.stringify({ ...card, sections: Object.fromEntries(sizes) })}\n`);
  const rows = [
    ['task', card.task],
    ['algorithm', card.algorithm],
    ['features', card.features],
    ['labels', listOf(card.labels)],
    ['folding', listOf(card.folding)],
    ['options', listOf(Object.entries(card.options).map(([key, value]) => `${key}=${JSON.stringify(value)}`))],
    ['size', `${sizes.reduce((sum, [, size]) => sum + size, 0)} bytes in ${sizes.length} sections`],
    ...card.data.map((credit) => ['data', `${credit.name} (terms: ${credit.terms})`]),
  ];
  await print(rows.map(([label, value]) => `${label.padEnd(11)}${value}\n`).join(''));
}

export function register(program: Command): void {
  program
    .command('info')
    .description("show a model's card: what it does, and what it was trained on")
    .argument('[model]', 'a model that ships with qieci, or a model file', 'default')
    .option('--json', 'print JSON, with the size in bytes of each section')
    .action(run);
}
