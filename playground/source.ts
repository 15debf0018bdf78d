// The text that is being looked at: typed, pasted, dropped or opened.
import { byId, pickFiles } from './dom.js';
import { type Phrase, say } from './language.js';
import { splitPassages } from './passages.js';
import { declaredEncoding, FileProblem, readPassages } from './read-file.js';

/** A text box is slow with more than this, so it shows a longer text one passage at a time. */
const MAX_EDITABLE_LENGTH = 20_000;

export class Source {
  passages = [''];
  private index = 0;
  private file: File | undefined;
  private problem: Phrase | undefined;
  private reading = new AbortController();
  private readonly box = byId<HTMLTextAreaElement>('text');
  private readonly encoding = byId<HTMLSelectElement>('encoding');
  private readonly number = byId<HTMLInputElement>('passage');

  constructor(
    private readonly onText: () => void,
    private readonly onPassage: () => void,
  ) {
    this.listenToBox();
    this.listenToFiles();
    byId('previous').onclick = () => this.turnTo(this.index - 1);
    byId('next').onclick = () => this.turnTo(this.index + 1);
    this.number.onchange = () => this.turnTo(Math.trunc(this.number.valueAsNumber || 1) - 1);
  }

  get passage(): string {
    return this.passages[this.index];
  }

  /** The name for the file of its words. */
  get outputName(): string {
    return `${this.file?.name.replace(/\.\w+$/, '') ?? 'text'}.cut.txt`;
  }

  setText(text: string): void {
    this.start(undefined);
    this.accept(splitPassages(text));
  }

  draw(): void {
    const { box, passages } = this;
    if (box.readOnly) box.value = this.passage;
    box.placeholder = say(['Type or paste Chinese, or drop a text file', '输入、粘贴中文，或拖入文本文件']);
    byId('file-bar').hidden = !this.file;
    byId('file-name').textContent = this.file?.name ?? '';
    byId('file-error').textContent = this.problem ? say(this.problem) : '';
    byId('pager').hidden = passages.length === 1;
    byId('passage-count').textContent = `/ ${passages.length}`;
    this.number.max = String(passages.length);
    this.number.valueAsNumber = this.index + 1;
  }

  private listenToBox(): void {
    const { box } = this;
    box.oninput = () => {
      this.start(undefined);
      this.passages = splitPassages(box.value);
      let end = 0;
      this.index = this.passages.findIndex(({ length }) => {
        end += length;
        return end >= box.selectionEnd;
      });
      this.draw();
      this.onText();
    };
    box.onpaste = (event) => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (text.length <= MAX_EDITABLE_LENGTH) return;
      event.preventDefault();
      const kept = box.readOnly ? '' : box.value;
      const parts = [kept.slice(0, box.selectionStart), text, kept.slice(box.selectionEnd)];
      this.open(new File(parts, say(['pasted text', '粘贴的文本'])));
    };
  }

  private listenToFiles(): void {
    pickFiles('open', 'file', ([file]) => this.open(file));
    this.encoding.onchange = () => this.file && this.open(this.file, this.encoding.value);
    byId('close').onclick = () => {
      this.setText('');
      this.box.focus();
    };
    const highlight = (on: boolean): boolean => byId('source').classList.toggle('dropping', on);
    document.ondragover = (event) => {
      event.preventDefault();
      highlight(true);
    };
    document.ondragleave = () => highlight(false);
    document.ondrop = (event) => {
      highlight(false);
      const file = event.dataTransfer?.files[0];
      const text = event.dataTransfer?.getData('text/plain') ?? '';
      const isLong = text.length > MAX_EDITABLE_LENGTH;
      if (!file && !isLong && event.target instanceof HTMLTextAreaElement) return;
      event.preventDefault();
      if (file || text) this.open(file ?? new File([text], say(['dropped text', '拖入的文本'])));
    };
  }

  /** Gives up any file that is still being read. */
  private start(file: File | undefined): AbortSignal {
    this.reading.abort();
    this.reading = new AbortController();
    this.file = file;
    this.problem = undefined;
    return this.reading.signal;
  }

  private async open(file: File, encoding?: string): Promise<void> {
    const signal = this.start(file);
    this.accept(['']);
    this.box.placeholder = say(['Reading…', '正在读取…']);
    try {
      this.encoding.value = encoding ?? (await declaredEncoding(file));
      const passages = await readPassages(file, this.encoding.value, signal);
      if (!signal.aborted) this.accept(passages);
    } catch (error) {
      if (signal.aborted) return;
      const unreadable: Phrase = [`${file.name} cannot be read.`, `无法读取 ${file.name}。`];
      this.problem = error instanceof FileProblem ? error.phrase : unreadable;
      this.draw();
    }
  }

  private accept(passages: string[]): void {
    this.passages = passages;
    this.index = 0;
    this.box.readOnly = passages.reduce((sum, { length }) => sum + length, 0) > MAX_EDITABLE_LENGTH;
    if (!this.box.readOnly) this.box.value = passages.join('');
    this.draw();
    this.onText();
  }

  private turnTo(index: number): void {
    this.index = Math.max(0, Math.min(index, this.passages.length - 1));
    this.draw();
    this.onPassage();
  }
}
