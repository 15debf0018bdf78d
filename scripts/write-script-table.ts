// Regenerates src/text/simplified.ts from OpenCC's character tables.
import { writeFileSync } from 'node:fs';

// Later tables add to earlier ones and never replace an entry.
const TABLES = ['TSCharacters', 'TWVariantsRev', 'HKVariantsRev', 'CJK_Compatibility_Ideographs'];
// Everyday variants that OpenCC converts only inside phrases, or not at all.
const VARIANTS = ['著 着', '妳 你', '牠 它', '祂 他'];
const CHARACTERS_PER_LINE = 56;

async function entriesOf(table: string): Promise<string[]> {
  const url = new URL(`../node_modules/opencc-js/dist/esm-lib/dict/${table}.js`, import.meta.url);
  return ((await import(url.href)).default as string).split('|');
}

const [main, ...others] = await Promise.all(TABLES.map(entriesOf));
// A regional table may list a simplified character as a variant, and that must stay as it is.
const simplified = new Set(main.map((entry) => entry.split(' ')[1]));
const entries = [...VARIANTS, ...main, ...others.flat().filter((entry) => !simplified.has(entry.split(' ')[0]))];

const targets = new Map<string, string>();
for (const entry of entries) {
  const [from = '', to = ''] = entry.split(' ');
  // Folding keeps length, so both sides must be one UTF-16 unit.
  if (from.length === 1 && to.length === 1 && from !== to && !targets.has(from)) targets.set(from, to);
}

/** Follows variant → traditional → simplified. In a cycle the lowest code stands for all. */
function finalForm(character: string): string {
  const path: string[] = [];
  let current = character;
  while (targets.has(current) && !path.includes(current)) {
    path.push(current);
    current = targets.get(current) ?? current;
  }
  return path.includes(current) ? (path.slice(path.indexOf(current)).sort()[0] ?? current) : current;
}

const pairs = [...targets.keys()]
  .sort()
  .filter((from) => finalForm(from) !== from)
  .map((from) => from + finalForm(from))
  .join('');
const lines = pairs.match(new RegExp(`.{1,${CHARACTERS_PER_LINE}}`, 'g')) ?? [];
writeFileSync(
  new URL('../src/text/simplified.ts', import.meta.url),
  `// Written by scripts/write-script-table.ts from OpenCC's tables (Apache-2.0).

/** Pairs of a traditional or variant character and its simplified form. */
export const SIMPLIFIED_PAIRS: string =
${lines.map((line) => `  '${line}'`).join(' +\n')};
`,
);
