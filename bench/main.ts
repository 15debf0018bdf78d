// npm run bench [-- SUITE...] [--corpora DIR]. Each file in suites/ prints a Markdown table.
// DIR holds public corpora, laid out as docs/benchmarks.md says. QIECI_CORPORA may name it instead.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { createWorkspace } from './workspace.js';

/** What the headline figures come from. `all` runs every suite. */
const DEFAULT_SUITES = ['cut', 'start', 'dictionary', 'accuracy'];

const { values, positionals } = parseArgs({
  options: { corpora: { type: 'string', default: process.env.QIECI_CORPORA } },
  allowPositionals: true,
});
const all = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace('.ts', ''));
const suites = positionals.includes('all') ? all : positionals.length > 0 ? positionals : DEFAULT_SUITES;
const unknown = suites.find((suite) => !all.includes(suite));
if (unknown) throw new Error(`there is no suite "${unknown}": use all, ${all.join(', ')}`);

/**
 * Each suite gets a process of plain Node, as a user's program has. tsx detaches a buffer, after which V8 checks every use
 * of a typed array; the last table of the suite `cut` shows what that costs.
 */
function runSuite(suite: string, folder: string): boolean {
  const contents = `import { Corpora } from './corpora.js'; import { run } from './suites/${suite}.js';
    await run(new Corpora(${JSON.stringify(values.corpora)}));`;
  const outfile = `${folder}/${suite}.js`;
  const stdin = { contents, resolveDir: 'bench' };
  buildSync({ stdin, outfile, bundle: true, format: 'esm', platform: 'node', packages: 'external', external: ['#*'] });
  return spawnSync(process.execPath, [outfile], { stdio: 'inherit' }).status === 0;
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
const folder = createWorkspace();
for (const suite of suites) if (!runSuite(suite, folder)) process.exitCode = 1;
