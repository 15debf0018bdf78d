/** A line of a labelled corpus. */
export interface Sentence {
  words: string[];
  /** A tag for each word, if the corpus has them. */
  tags?: string[];
  /** How many times a trainer sees the sentence in each pass; 1 if absent. */
  weight?: number;
}
