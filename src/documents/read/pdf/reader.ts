import { QieciError } from '../../../base/errors.js';
import { type DocumentWarning, MAX_CHARACTERS, type Reading, tooLarge } from '../../blocks.js';
import type { Fault } from '../../layout/legibility.js';
import { withoutOverlays } from '../../layout/overlays.js';
import { blocksOfSheets } from '../../layout/printed-pages.js';
import { type Sheet, sheetOf } from '../../layout/sheet.js';
import { type PdfJs, pagesOf } from './pages.js';
import { checkPdf } from './streams.js';

const OCR = 'ocrmypdf --force-ocr -l chi_sim in.pdf out.pdf';

const FAULTS: Record<Fault, string> = {
  garbled: 'is garbled, as its fonts do not say which characters they draw',
  incomplete: 'lacks the digits and punctuation, which are drawn as shapes',
  patchy: 'has characters that cannot be read',
  recognised: 'was made by OCR, which misreads digits and signs',
};

const isUseless = ({ fault }: Sheet): boolean => fault === 'garbled' || fault === 'incomplete';

function refuseUnreadable(sheets: Sheet[]): void {
  const useless = sheets.filter(isUseless);
  const readable = sheets.filter(({ flows }) => flows.length > 0).length;
  if (useless.length > readable) {
    const pages = sheets.length === 1 ? '' : ` of ${useless.length} of the ${sheets.length} pages`;
    throw new QieciError(
      'INVALID_INPUT',
      `the text layer${pages} ${FAULTS[useless[0].fault as Fault]}: make a new one by OCR, with ${OCR}`,
    );
  }
  if (readable > 0) return;
  const pages = sheets.length === 1 ? 'page 1 has' : `pages 1 to ${sheets.length} have`;
  throw new QieciError(
    'INVALID_INPUT',
    `${pages} no text layer: if the PDF is a scan, run OCR on it first, with ${OCR}`,
  );
}

function warningsOf(sheets: Sheet[]): DocumentWarning[] {
  return sheets.flatMap((sheet, index): DocumentWarning[] => {
    const { number: page, fault, flows } = sheet;
    if (!fault)
      return flows.length > 0
        ? []
        : [{ code: 'PAGE_WITHOUT_TEXT', page, message: 'the page has no text: if it is a scan, it needs OCR' }];
    if (fault === 'recognised' && sheets[index - 1]?.fault === fault) return [];
    const where = fault === 'recognised' && sheets[index + 1]?.fault === fault ? ' from here on' : '';
    const outcome = isUseless(sheet)
      ? `the page is left out. To read it, run ${OCR}`
      : 'check its limits against the page';
    return [{ code: 'UNRELIABLE_TEXT', page, message: `the text layer${where} ${FAULTS[fault]}: ${outcome}` }];
  });
}

/** `onPage` is told the number of each page that has been read. */
export async function readPdf(bytes: Uint8Array, pdfjs: PdfJs, onPage?: (number: number) => void): Promise<Reading> {
  checkPdf(bytes);
  const sheets: Sheet[] = [];
  let characters = 0;
  for await (const page of withoutOverlays(pagesOf(bytes, pdfjs, onPage))) {
    characters += page.glyphs.length;
    if (characters > MAX_CHARACTERS)
      throw tooLarge({ page: page.number }, `a document has at most ${MAX_CHARACTERS} characters`);
    sheets.push(sheetOf(page));
  }
  const blocks = blocksOfSheets(sheets);
  // A scan may have been stamped with a line of text on each page.
  for (const sheet of sheets) sheet.flows = sheet.flows.filter(({ items }) => items.length > 0);
  refuseUnreadable(sheets);
  return { blocks, warnings: warningsOf(sheets) };
}
