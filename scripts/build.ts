// Builds dist/: a bundle for each entry point and command, the loaders of the models, and the type declarations.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateRawSync } from 'node:zlib';
import { type BuildOptions, buildSync } from 'esbuild';

// Inlining constants and enums across files is worth about a third of the speed of the main loop.
const COMMON: BuildOptions = { bundle: true, format: 'esm', target: 'es2022', minifySyntax: true, charset: 'utf8' };

function bundle(entryPoints: string[], splitting: boolean): void {
  buildSync({
    ...COMMON,
    entryPoints,
    splitting,
    platform: 'node',
    packages: 'external',
    external: ['#models/*'],
    outbase: 'src',
    outdir: 'dist',
    chunkNames: 'chunks/[hash]',
  });
}

/** Node reads a model's file. Everything else gets a module that holds it, so a bundler needs no configuration. */
function writeModelLoaders(): void {
  buildSync({ ...COMMON, entryPoints: ['scripts/models/unpack.ts'], outdir: 'dist/models', minify: true });
  for (const file of readdirSync('models').filter((name) => name.endsWith('.qieci'))) {
    const loader = (imports: string, read: string): string =>
      `${imports}\nlet bytes;\nexport default () => (bytes ??= ${read});\n`;
    const bytes = readFileSync(`models/${file}`);
    const packed = deflateRawSync(bytes).toString('base64');
    const name = file.replace('.qieci', '');
    writeFileSync(
      `dist/models/${name}.node.js`,
      loader('', `process.getBuiltinModule('node:fs').readFileSync(new URL('../../models/${file}', import.meta.url))`),
    );
    writeFileSync(
      `dist/models/${name}.embedded.js`,
      loader("import { unpack } from './unpack.js';", `unpack('${packed}', ${bytes.length})`),
    );
  }
}

rmSync('dist', { recursive: true, force: true });
bundle(['src/entries/**/*.ts', 'src/cli/main.ts', 'src/cli/commands/*.ts'], true);
chmodSync('dist/cli/main.js', 0o755);
writeModelLoaders();
execFileSync(
  process.execPath,
  [createRequire(import.meta.url).resolve('typescript/bin/tsc'), '-p', 'tsconfig.types.json'],
  {
    stdio: 'inherit',
  },
);
