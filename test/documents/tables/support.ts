import { analyzeDocument, parseDocument } from 'qieci/documents';

/** A clause and a caption that say only that a table binds. */
export const CITED = ['1.1 应符合表1的规定。', '表1'];

/** A Markdown table from rows whose cells are parted by bars. */
export const bars = (...rows) => rows.map((row) => `|${row}|`).join('\n');
/** The same as it is saved with tabs, which loses merged cells. */
export const tabs = (...rows) => rows.join('\n').replaceAll('|', '\t');
/** The same in HTML. A cell may start with `2>` or `2v` to span columns or rows, and ⏎ breaks a line. */
export function html(...rows) {
  const cell = (text) =>
    text.replace(/^(?:(\d)>)?(?:(\d)v)?/, (_, across = 1, down = 1) => `<td colspan=${across} rowspan=${down}>`);
  const lines = rows.map((row) => `<tr>${row.split('|').map(cell).join('').replaceAll('⏎', '<br>')}`);
  return `<table>${lines.join('\n')}</table>`;
}

export const recordsOf = (lines, options) => analyzeDocument(parseDocument([lines].flat().join('\n')), options);

export function describeLimit({ object, property, when, op, value, normalUnit, of, per, doubts }) {
  const subject = [object, property].filter(Boolean).join('.');
  const cases = when.length > 0 ? `[${when.map(({ text }) => text).join(';')}]` : '';
  const base = (of ? ` of ${of}` : '') + (per ? ` per ${per}` : '');
  return `${subject}${cases} ${op} ${value}${normalUnit}${base}${doubts ? ` ?${doubts}` : ''}`;
}

/** The requirements in a document's rows, each as `object.property[when] op value ?doubts`. */
export function limitsOf(...lines) {
  const rows = recordsOf(lines).filter(({ kind }) => kind === 'row');
  return rows.flatMap(({ limits }) => limits.filter(({ role }) => role === 'requirement').map(describeLimit));
}
