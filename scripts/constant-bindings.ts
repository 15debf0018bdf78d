// A build step for speed. V8 treats a top-level `const` as fixed, but before each inlined call it checks that a
// function declaration or an exported binding has not changed. This makes every one of them a private `const`.
import type { Plugin } from 'rolldown';

export const constantBindings: Plugin = {
  name: 'constant-bindings',
  renderChunk(code, chunk) {
    if (chunk.isEntry) return null;
    const hoisted: string[] = [];
    const rest: string[] = [];
    for (const statement of this.parse(code).body) {
      const source = code.slice(statement.start, statement.end);
      if (statement.type === 'FunctionDeclaration') {
        hoisted.push(`const ${statement.id?.name} = ${source.replace(/(?<=function\*? )[\w$]+/, '')};`);
      } else if (statement.type === 'ExportNamedDeclaration' && !statement.source && !statement.declaration) {
        for (const { local, exported } of statement.specifiers) {
          const [from, to] = [local, exported].map(({ start, end }) => code.slice(start, end));
          rest.push(`const exported_${to} = ${from};`, `export { exported_${to} as ${to} };`);
        }
      } else {
        rest.push(source);
      }
    }
    return [...hoisted, ...rest].join('\n');
  },
};
