// Words of scripts other than Han, and codes that mix letters with digits: café, KN95, Node.js, GB/T, C++.
import { Char, classAt, classOf, codeAt, widthOf } from './characters.js';
import { narrow } from './fold.js';
import { graphemeEnd, marksEnd } from './graphemes.js';

/** The character at an offset, with full-width ASCII narrowed. */
export function narrowAt(text: string, offset: number): string {
  return offset >= 0 && offset < text.length ? String.fromCharCode(narrow(text.charCodeAt(offset))) : '\n';
}

export function isUpper(character: string): boolean {
  return character >= 'A' && character <= 'Z';
}

export function isAlphanumeric(characterClass: Char): boolean {
  return characterClass === Char.Letter || characterClass === Char.Digit;
}

/** The end of a run of letters and digits, with their marks. */
export function alphanumericEnd(text: string, start: number): number {
  for (let end = start; ; ) {
    const code = codeAt(text, end);
    const characterClass = classOf(code);
    if (isAlphanumeric(characterClass)) end += widthOf(code);
    else if (characterClass === Char.Mark && end > start) end = marksEnd(text, end);
    else return end;
  }
}

export function syllablesEnd(text: string, start: number): number {
  let end = graphemeEnd(text, start);
  while (classAt(text, end) === Char.Syllable || classAt(text, end) === Char.Prepend) end = graphemeEnd(text, end);
  return end;
}

/** Whether the mark at `offset` ties the run that starts at `runStart` to the next run. */
function connects(text: string, runStart: number, offset: number): boolean {
  if (!isAlphanumeric(classAt(text, offset + 1))) return false;
  const next = narrowAt(text, offset + 1);
  switch (narrowAt(text, offset)) {
    case '-':
    case '_':
      return true;
    case "'":
    case '’':
      return classAt(text, offset + 1) === Char.Letter;
    case '.':
      // A capital starts a new sentence, unless it follows an initial: Node.js and U.S, but not end.Next.
      return !isUpper(next) || offset - runStart === 1;
    case '&':
      return isUpper(next) && isUpper(narrowAt(text, offset - 1));
    case '/':
      // A lone capital qualifies what is before it, as in GB/T and I/O. Anything longer is an alternative.
      return (
        isUpper(next) &&
        isUpper(narrowAt(text, offset - 1)) &&
        classAt(text, offset + 2) !== Char.Letter &&
        !'+#'.includes(narrowAt(text, offset + 2))
      );
    default:
      return false;
  }
}

export function foreignWordEnd(text: string, start: number): number {
  let runStart = start;
  let end = start;
  for (;;) {
    end = alphanumericEnd(text, runStart);
    // Underscores may repeat, and may start or end an identifier.
    if (narrowAt(text, end) !== '_' && !connects(text, runStart, end)) break;
    runStart = end + 1;
  }
  const suffix = narrowAt(text, end);
  if (suffix === '+' && narrowAt(text, end + 1) === '+') return end + 2;
  const isSharp = suffix === '#' && end - start === 1 && !isAlphanumeric(classAt(text, end + 1));
  return isSharp ? end + 1 : end;
}
