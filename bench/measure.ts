// Timing that is fair on a noisy machine: contenders take turns, and each keeps its best round.

/** The best time of each task, in milliseconds. */
export function race(tasks: Record<string, () => unknown>, rounds = 7): Record<string, number> {
  const best: Record<string, number> = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      const start = performance.now();
      task();
      best[name] = Math.min(best[name] ?? Infinity, performance.now() - start);
    }
  }
  return best;
}

/** Million characters a second for each function over all the inputs. */
export function speeds(
  functions: Record<string, (text: string) => unknown>,
  inputs: string[],
  rounds?: number,
): Record<string, number> {
  const characters = inputs.reduce((sum, input) => sum + input.length, 0);
  const overInputs = (run: (text: string) => unknown) => (): void => {
    for (const input of inputs) run(input);
  };
  const times = race(mapValues(functions, overInputs), rounds);
  return mapValues(times, (milliseconds) => characters / milliseconds / 1000);
}

export function mapValues<T, U>(record: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** Prints a Markdown table. Numbers get three significant digits. */
export function printTable(header: string[], rows: (string | number)[][]): void {
  const format = (cell: string | number): string =>
    typeof cell === 'string' ? cell : cell.toFixed(cell >= 100 ? 0 : cell >= 10 ? 1 : 2);
  const line = (cells: (string | number)[]): string => `| ${cells.map(format).join(' | ')} |`;
  console.log(['', line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)].join('\n'));
}
