// Takes the pages of a PDF from pdf.js.
import type { PDFPageProxy } from 'pdfjs-dist';
import { QieciError } from '../../../base/errors.js';
import { tooLarge } from '../../blocks.js';
import type { Page } from '../../layout/page.js';
import { Painter } from './painter.js';
import { lostPart, MAX_OPERATIONS } from './streams.js';

/** pdf.js, of any release from 4.10, and where its files are. */
export interface PdfJs {
  /** The module `pdfjs-dist`. In a browser, set its `GlobalWorkerOptions.workerSrc` first. */
  library: object;
  /** The folder `cmaps/` of the package. Without it, Chinese fonts that are not embedded cannot be read. */
  cMapUrl: string;
  /** Its folder `standard_fonts/`. */
  standardFontDataUrl?: string;
  /** Its folder `wasm/`, from pdf.js 5 on. Without it, signs that are pictures are lost. */
  wasmUrl?: string;
}

type Library = typeof import('pdfjs-dist');

const MAX_PAGES = 5000;
const MAX_GLYPHS = 200_000;
/** Only a picture that may be a rule or a character is wanted, so no larger one is decoded. */
const MAX_PIXELS = 20_000;

/** The fonts arrive apart from the operators that use them. */
async function awaitFonts(
  { OPS }: Library,
  page: PDFPageProxy,
  operators: number[],
  operands: string[][],
): Promise<void> {
  const ids = new Set(operands.flatMap((list, index) => (operators[index] === OPS.setFont ? list[0] : [])));
  for (const id of ids) await new Promise((resolve) => page.commonObjs.get(id, resolve));
}

async function pageOf(library: Library, page: PDFPageProxy): Promise<Page> {
  const number = page.pageNumber;
  const { transform, width, height } = page.getViewport({ scale: 1 });
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: library.AnnotationMode.DISABLE });
  if (fnArray.length > MAX_OPERATIONS) {
    throw tooLarge({ page: number }, `a page has at most ${MAX_OPERATIONS} drawing operations`);
  }
  await awaitFonts(library, page, fnArray, argsArray);
  const objectOf = (id: string): object | undefined =>
    [page.commonObjs, page.objs].find((pool) => pool.has(id))?.get(id);
  const painter = new Painter(library.OPS, transform, objectOf);
  for (const [index, operator] of fnArray.entries()) {
    painter.run(operator, argsArray[index]);
    if (painter.glyphs.length > MAX_GLYPHS)
      throw tooLarge({ page: number }, `a page has at most ${MAX_GLYPHS} characters`);
  }
  if (painter.lostText) throw lostPart(`page ${number}`, 'a font cannot be loaded');
  page.cleanup();
  const { glyphs, strokes, specks } = painter;
  return { number, width, height, glyphs, strokes, specks };
}

function unreadable(cause: Error): QieciError {
  if (cause instanceof QieciError) return cause;
  const problem =
    cause.name === 'PasswordException'
      ? 'the PDF has a password: save a copy without it'
      : `not a PDF that can be read (${cause.message})`;
  return new QieciError('INVALID_INPUT', problem, { cause });
}

export async function* pagesOf(
  bytes: Uint8Array,
  { library, ...files }: PdfJs,
  onPage?: (number: number) => void,
): AsyncGenerator<Page> {
  const pdfjs = library as Library;
  const task = pdfjs.getDocument({
    ...files,
    // pdf.js takes the buffer away from its owner.
    data: new Uint8Array(bytes),
    isEvalSupported: false,
    disableFontFace: true,
    // Later releases give a font's name only with these, which in pdf.js 4 are large tables.
    fontExtraProperties: !pdfjs.version.startsWith('4.'),
    isOffscreenCanvasSupported: false,
    maxImageSize: MAX_PIXELS,
    verbosity: pdfjs.VerbosityLevel.ERRORS,
  });
  try {
    const document = await task.promise;
    if (document.numPages > MAX_PAGES) throw new QieciError('LIMIT_EXCEEDED', `a PDF has at most ${MAX_PAGES} pages`);
    for (let number = 1; number <= document.numPages; number++) {
      yield await pageOf(pdfjs, await document.getPage(number));
      onPage?.(number);
    }
  } catch (error) {
    throw unreadable(error as Error);
  } finally {
    await task.destroy();
  }
}
