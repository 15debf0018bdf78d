// A build step for speed. Looping over a table of features makes tagging a third slower than code that is written out,
// so each table that a module exports gets a `describe` of its own, with no loop.
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'rolldown';
import { FeatureTable } from '../src/learn/feature-table.js';

/** The source of a function that does what the table's `describe` does. */
export function unroll({ templates, size }: FeatureTable): string {
  // Each fact is read once, and before any feature is written, or V8 would have to read it again.
  const reads: string[] = [];
  const sums = templates.map((parts) => {
    const terms = parts.map(({ offset, isFromFirst, salt }) => {
      const read = `rows[(${isFromFirst ? 'first' : 'at'} + ${offset}) | 0]`;
      if (!reads.includes(read)) reads.push(read);
      return `Math.imul(fact${reads.indexOf(read)}, ${salt})`;
    });
    return [...terms, parts.reduce((sum, { constant }) => (sum + constant) | 0, 0)].filter(Boolean).join(' + ');
  });
  return `(rows, at, features, first = at) => {
    const hashes = features.reserve(${size});
    const count = features.count | 0;
    ${reads.map((read, index) => `const fact${index} = ${read};`).join('\n')}
    ${sums.map((sum, index) => `hashes[(count + ${index}) | 0] = (${sum}) | 0;`).join('\n')}
    features.count = count + ${size};
  }`;
}

export const unrollTables: Plugin = {
  name: 'unroll-tables',
  transform: {
    filter: { code: /new (?:FeatureTable|Templates)\(/ },
    async handler(code, path) {
      const exported = Object.entries(await import(pathToFileURL(path).href));
      const unrolled = exported.map(([name, value]) =>
        value instanceof FeatureTable ? `${name}.describe = ${unroll(value)};\n` : '',
      );
      return code + unrolled.join('');
    },
  },
};
