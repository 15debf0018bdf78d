import type { Block } from '../../standards/document/blocks.js';
import { HtmlReader } from '../../standards/document/html.js';
import { QieciError } from '../../text/errors.js';
import { requirePeer, resolvePeer } from './peers.js';
import { writeNumbers } from './word-numbering.js';

/** mammoth's view of a zip file. */
interface Archive {
  exists(name: string): boolean;
  read(name: string, encoding: string): Promise<string>;
  write(name: string, content: string): void;
}

const DOCUMENT = 'word/document.xml';
const MAX_XML_MEGABYTES = 100;
/** Lists are plain paragraphs, since their numbers are in their text by now. */
const STYLE_MAP = [
  "p[style-name^='heading'] => h1:fresh",
  "p[style-name^='Heading'] => h1:fresh",
  "p[style-name='Title'] => h1:fresh",
  "p[style-name^='toc'] => !",
];

/** The unpacked size of the XML parts, as the zip's directory gives it. */
function xmlSize(zip: Buffer): number {
  let size = 0;
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0 && at + 46 <= zip.length; at = zip.indexOf('PK\x01\x02', at + 4)) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    if (/\.xml|rels/.test(zip.toString('latin1', nameEnd - 4, nameEnd))) size += zip.readUInt32LE(at + 24);
  }
  return size;
}

async function htmlOf(buffer: Buffer): Promise<string> {
  const mammoth: typeof import('mammoth') = requirePeer('mammoth');
  const file: Archive = await requirePeer('mammoth/lib/unzip.js').openZip({ buffer });
  if (file.exists(DOCUMENT)) {
    const parts = [DOCUMENT, 'word/numbering.xml', 'word/styles.xml'];
    const [document, numbering, styles] = await Promise.all(
      parts.map((name) => (file.exists(name) ? file.read(name, 'utf-8') : '')),
    );
    file.write(DOCUMENT, writeNumbers(document, numbering, styles));
  }
  const { value } = await mammoth.convertToHtml({ file } as never, {
    styleMap: STYLE_MAP,
    includeDefaultStyleMap: false,
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  });
  // A footnote's mark would read as an exponent.
  return value.replace(/<sup><a href="#(?:foot|end)note[^<>]*>[^<>]*<\/a><\/sup>| <a href="#[^<>]*>↑<\/a>/g, '');
}

export async function readWordBlocks(bytes: Buffer): Promise<Block[]> {
  resolvePeer('mammoth', 'mammoth', 'a Word file');
  if (xmlSize(bytes) > MAX_XML_MEGABYTES * 2 ** 20) {
    throw new QieciError('LIMIT_EXCEEDED', `a Word file holds at most ${MAX_XML_MEGABYTES} MB of XML`);
  }
  const html = await htmlOf(bytes).catch((cause: Error) => {
    throw new QieciError(
      'INVALID_INPUT',
      `not a Word (.docx) file that can be read; save a workbook as CSV (${cause.message.split(/[?\n]/)[0].trim()})`,
      { cause },
    );
  });
  const blocks: Block[] = [];
  const reader = new HtmlReader(blocks);
  let paragraph = 0;
  for (const part of html.split(/(?=<(?:p|h1|tr)>)/)) {
    // A row starts at its first paragraph.
    reader.read(part, { paragraph: /^<(?:p|h1)>/.test(part) ? ++paragraph : paragraph + 1 });
  }
  reader.finish();
  // A paragraph mark may stand at the end of each printed line, as it does in text that was pasted from a PDF.
  return blocks.map((block) => (block.kind === 'paragraph' ? { ...block, wraps: undefined } : block));
}
