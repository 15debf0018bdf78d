import type { Tokens } from '../words/tokens.js';
import { isContent, isNoun } from '../words/word.js';

/** What a token can name. */
export enum Sort {
  None,
  Thing,
  /** A part of a thing, such as its surface. */
  Side,
  /** It only qualifies a property: 额定, 最大. */
  Attribute,
  Property,
  Noun,
  Other,
}

export function sortOf(tokens: Tokens, at: number): Sort {
  const token = tokens.words[at];
  const { cues } = tokens.rules;
  if (!isContent(token)) return Sort.None;
  if (tokens.isProperty(at)) return Sort.Property;
  if (cues.ends(token.text, 'side')) return Sort.Side;
  if (cues.ends(token.text, 'attribute')) return Sort.Attribute;
  return cues.ends(token.text, 'thing') ? Sort.Thing : isNoun(token) ? Sort.Noun : Sort.Other;
}
