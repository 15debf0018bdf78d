/** A cell of a table that is left as plain lines, or what may be one. */
export interface Word {
  text: string;
  /** An `affix` is a sign or a unit, which goes with the name before it. */
  kind: 'text' | 'value' | 'affix' | 'serial';
  /** The indexes of the lines on which it starts and ends. */
  line: number;
  lastLine: number;
}

export const isValue = ({ kind }: Word): boolean => kind === 'value';
