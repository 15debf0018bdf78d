import fc from 'fast-check';

/** The heads of any tree, whether or not its arcs cross: each word of a random order hangs from an earlier one. */
export const anyHeads = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 14 }).map((draws) => {
  const order = [...draws.keys()].sort((a, b) => draws[a][0] - draws[b][0]);
  const heads = [];
  for (const [rank, word] of order.entries()) heads[word] = rank === 0 ? 0 : order[draws[word][1] % rank] + 1;
  return heads;
});

export function sentenceOf(heads, words = heads.map((_, i) => `w${i + 1}`)) {
  return heads.map((head, i) => {
    const start = words.slice(0, i).join('').length;
    const relation = head === 0 ? 'root' : 'dep';
    return { text: words[i], start, end: start + words[i].length, kind: 'han', upos: 'X', xpos: '_', head, relation };
  });
}
