/**
 * The paper's rule: between two boundaries that both paths share, take the one with fewer words. A tie goes to `first`.
 * Each path lists the ends of its words, and both end at one place.
 */
export function fuseByLength(first: readonly number[], second: readonly number[]): number[] {
  const fused: number[] = [];
  for (let i = 0, j = 0; i < first.length; i++, j++) {
    const [firstStart, secondStart] = [i, j];
    while (first[i] !== second[j]) {
      if (first[i] < second[j]) i++;
      else j++;
    }
    const isSecondShorter = j - secondStart < i - firstStart;
    for (const end of isSecondShorter ? second.slice(secondStart, j + 1) : first.slice(firstStart, i + 1))
      fused.push(end);
  }
  return fused;
}
