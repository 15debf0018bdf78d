// A text is held as short passages, so that no view ever has much to draw.

export const PASSAGE_LENGTH = 300;

/** Where a passage may end, best first. ASCII stops and commas are left out, since numbers and URLs hold them. */
const LINE_END = /\n/g;
const SENTENCE_END = /[。！？；]+[”’」』）]*/g;
const PAUSE = /[，、：\s]/g;
const graphemes = new Intl.Segmenter('zh');

function passageEnd(text: string, start: number): number {
  const head = text.slice(start, start + PASSAGE_LENGTH);
  for (const pattern of [LINE_END, SENTENCE_END, PAUSE]) {
    const last = [...head.matchAll(pattern)].at(-1);
    if (last) return start + last.index + last[0].length;
  }
  const straddling = graphemes.segment(text.slice(start, start + PASSAGE_LENGTH + 2)).containing(PASSAGE_LENGTH);
  return start + (straddling?.index || PASSAGE_LENGTH);
}

/** Joined, the passages give the text back. There is always at least one. */
export function splitPassages(text: string): string[] {
  const passages: string[] = [];
  let start = 0;
  while (text.length - start > PASSAGE_LENGTH) {
    const end = passageEnd(text, start);
    passages.push(text.slice(start, end));
    start = end;
  }
  return [...passages, text.slice(start)];
}

export function linesOf(passage: string): string[] {
  return passage.split('\n').filter((line) => line.trim() !== '');
}

export function sentencesOf(passage: string): string[] {
  return linesOf(passage.replace(SENTENCE_END, '$&\n'));
}
