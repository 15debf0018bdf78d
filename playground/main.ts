// Connects the page's controls to its views.
import { createSegmenter, parseDictionary, QieciError } from 'qieci';
import { byId, chooseAmong, h, pickFiles } from './dom.js';
import { EXAMPLES, type Example } from './examples.js';
import { say, switchLanguage, translatePage } from './language.js';
import { addModels } from './models.js';
import { Source } from './source.js';
import { TABS } from './tabs.js';
import { type UserWords, viewIn } from './view.js';
import { countTokens, type Job, saveTokens } from './whole-text.js';

const dictionary = byId<HTMLTextAreaElement>('dictionary');
const showWords = viewIn(byId('words'));
const showPanel = viewIn(byId('view'));
const source = new Source(drawAll, drawPassage);
const tabButtons = TABS.map(({ id }) =>
  h('button', { type: 'button', role: 'tab', id: `tab-${id}`, 'aria-controls': 'panel' }),
);
const exampleButtons = EXAMPLES.map(() => h('button', { type: 'button', class: 'chip' }));

let tab = TABS[0];
let userWords: UserWords = {};
let segmenter = createSegmenter();
let work = new AbortController();

function drawPanel(): void {
  byId('hint').textContent = say(tab.hint);
  showPanel(tab.load, { text: source.passage, userWords });
}

function drawPassage(): void {
  showWords(() => import('./panels/words.js'), { text: source.passage, userWords });
  drawPanel();
}

function job(): Job {
  return { passages: source.passages, segmenter, signal: work.signal };
}

async function drawAll(): Promise<void> {
  work.abort();
  work = new AbortController();
  drawPassage();
  byId('totals').textContent = '';
  const count = (await countTokens(job()))?.toLocaleString('en');
  if (count) byId('totals').textContent = say([`${count} ${count === '1' ? 'token' : 'tokens'}`, `${count} 个词元`]);
}

/** A list with a mistake in it leaves the last good one in use. */
function readUserWords(): void {
  try {
    const entries = parseDictionary(dictionary.value, say(['Your words', '自定义词']));
    const read = byId<HTMLInputElement>('whole').checked ? { words: entries } : { preferredWords: entries };
    segmenter = createSegmenter(read);
    userWords = read;
    byId('tab-dictionary').dataset.count = entries.length > 0 ? String(entries.length) : '';
    byId('dictionary-error').textContent = '';
  } catch (error) {
    if (!(error instanceof QieciError)) throw error;
    byId('dictionary-error').textContent = error.message;
  }
}

function drawLabels(): void {
  translatePage();
  Object.assign(byId('language'), { textContent: say(['中文', 'English']), lang: say(['zh', 'en']) });
  for (const [i, { name }] of TABS.entries()) tabButtons[i].textContent = say(name);
  for (const [i, { name }] of EXAMPLES.entries()) exampleButtons[i].textContent = say(name);
  source.draw();
}

const chooseTab = chooseAmong(tabButtons, 'aria-selected', (index) => {
  if (tab !== TABS[index]) byId('view').replaceChildren();
  tab = TABS[index];
  byId('panel').setAttribute('aria-labelledby', `tab-${tab.id}`);
  for (const controls of document.querySelectorAll<HTMLElement>('[data-for]')) {
    controls.hidden = controls.dataset.for !== tab.id;
  }
  drawPanel();
});

function showExample(example: Example): void {
  if (example.words && !dictionary.value.includes(example.words)) {
    dictionary.value = `${dictionary.value}\n${example.words}`.trimStart();
    readUserWords();
  }
  source.setText(example.text);
  chooseTab(TABS.findIndex(({ id }) => id === example.tab));
}

byId('tabs').append(...tabButtons);
byId('examples').append(...exampleButtons);
for (const [i, example] of EXAMPLES.entries()) exampleButtons[i].onclick = () => showExample(example);
byId('layout').oninput = drawPanel;
byId('user-words').oninput = () => {
  readUserWords();
  drawAll();
};
pickFiles('add-model', 'model', async (files) => {
  byId('model-error').textContent = (await addModels(files)).join(' ');
  drawPanel();
});
byId('save').onclick = () => saveTokens(job(), source.outputName);
byId('language').onclick = () => {
  switchLanguage();
  drawLabels();
  drawAll();
};
byId('theme').onclick = () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
};

drawLabels();
// On a slow connection the user may have typed before the model arrived.
const typed = byId<HTMLTextAreaElement>('text').value;
showExample({ ...EXAMPLES[0], text: typed || EXAMPLES[0].text });
