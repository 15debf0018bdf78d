// npx tsx test/documents/files/print.ts: prints glass.html as glass.pdf, with a running head and page numbers.
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../../support/browser.js';

const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(new URL('glass.html', import.meta.url).href);
await page.pdf({
  path: fileURLToPath(new URL('glass.pdf', import.meta.url)),
  format: 'A6',
  margin: { top: '15mm', bottom: '15mm', left: '12mm', right: '12mm' },
  printBackground: true,
  displayHeaderFooter: true,
  headerTemplate: '<p style="font-size: 8px; margin: 0 auto">Q/AB 1</p>',
  footerTemplate: '<p style="font-size: 8px; margin: 0 auto" class="pageNumber"></p>',
});
await browser.close();
