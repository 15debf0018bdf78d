export const LINE_BREAK = /\r\n?|\n/;

/** The lines of a file's text, whichever line ending it has, without a byte order mark or a last empty line. */
export function splitLines(text: string): string[] {
  const lines = text.replace(/^\ufeff/, '').split(LINE_BREAK);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
