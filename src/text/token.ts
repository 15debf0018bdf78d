/** In order of rank: a token made of several kinds, such as A股 or a user word, takes the first. */
export const TOKEN_KINDS = [
  'han',
  'url',
  'email',
  'foreign',
  'ip',
  'version',
  'time',
  'number',
  'emoji',
  'symbol',
  'punctuation',
  'space',
] as const;

export type TokenKind = (typeof TOKEN_KINDS)[number];

/** A piece of the source text. Offsets count UTF-16 units, so `source.slice(start, end) === text`. */
export interface Token {
  text: string;
  start: number;
  end: number;
  kind: TokenKind;
}
