// Features are hashed straight to places in a table, so a model holds no text.

export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

export function hashOf(text: string, start = 0, end = text.length): number {
  let hash = 0x2545f491;
  for (let i = start; i < end; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}
