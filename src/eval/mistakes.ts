/** The shortest stretch that two segmentations both cut around and cut differently inside. */
export interface Mistake {
  gold: string[];
  output: string[];
  count: number;
}

/** The commonest mistakes of an output whose text is the gold's. */
export function commonestMistakes(gold: readonly string[][], output: readonly string[][], limit: number): Mistake[] {
  const mistakes = new Map<string, Mistake>();
  for (const [index, expected] of gold.entries()) {
    const found = output[index];
    for (let i = 0, j = 0; i < expected.length; ) {
      const [firstExpected, firstFound] = [i, j];
      let lead = 0;
      do lead += lead <= 0 ? expected[i++].length : -found[j++].length;
      while (lead !== 0);
      if (i - firstExpected === 1 && j - firstFound === 1) continue;
      const fresh = { gold: expected.slice(firstExpected, i), output: found.slice(firstFound, j), count: 0 };
      const key = `${fresh.gold.join(' ')}\n${fresh.output.join(' ')}`;
      const mistake = mistakes.get(key) ?? fresh;
      mistake.count++;
      mistakes.set(key, mistake);
    }
  }
  return [...mistakes.values()].sort((a, b) => b.count - a.count).slice(0, limit);
}
