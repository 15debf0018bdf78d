// The encoding that a web page names for itself. Word and older sites save Chinese pages as GB2312.
import { Parser } from 'htmlparser2';

/** Word names it after its namespaces, and sites after their scripts. */
const HEAD_BYTES = 16_384;

function encodingOf(label: string): string | undefined {
  try {
    const { encoding } = new TextDecoder(label);
    // Browsers read GBK as its superset, and Node does not.
    return encoding === 'gbk' ? 'gb18030' : encoding;
  } catch {
    return undefined;
  }
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Undefined if it names none, or if an editor has since saved it as UTF-8 and left the name. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  let label: string | undefined;
  new Parser({
    onopentag(name, { charset, content = '' }) {
      if (name === 'meta') label ??= charset ?? /charset=\s*([\w-]+)/i.exec(content)?.[1];
    },
  }).end(String.fromCharCode(...bytes.subarray(0, HEAD_BYTES)));
  const encoding = label && encodingOf(label);
  // Any bytes pass for a Western encoding, which a template may name by mistake.
  return (encoding === 'gb18030' || encoding === 'big5') && !isUtf8(bytes) ? encoding : undefined;
}
