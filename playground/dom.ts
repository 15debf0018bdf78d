export type Child = Node | string | false | undefined;
type Attributes = Record<string, string>;

/** Marks users' text, for its fonts and to keep a browser's translator off it. */
export const CHINESE = { lang: 'zh', translate: 'no' };

/** An element. A string child is always text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function note(text: string): HTMLElement {
  return h('p', { class: 'note' }, text);
}

/** A box for something large, which the keyboard can scroll too. */
export function scroller(label: string, content: Node): HTMLElement {
  return h('div', { class: 'scroller', tabindex: '0', role: 'group', 'aria-label': label }, content);
}

/** Makes buttons one stop for Tab, with a choice that a click, the arrows, Home and End move. Returns its setter. */
export function chooseAmong(
  buttons: readonly HTMLElement[],
  state: 'aria-selected' | 'aria-checked',
  onChoice: (index: number) => void,
): (index: number) => void {
  const choose = (chosen: number): void => {
    for (const [index, button] of buttons.entries()) {
      button.tabIndex = index === chosen ? 0 : -1;
      button.setAttribute(state, String(index === chosen));
    }
    onChoice(chosen);
  };
  for (const [index, button] of buttons.entries()) {
    button.onclick = () => choose(index);
    button.onkeydown = (event) => {
      const step = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (step === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      const target = (step + buttons.length) % buttons.length;
      choose(target);
      buttons[target].focus();
    };
  }
  return choose;
}

/** Makes a button open a hidden file input. */
export function pickFiles(button: string, input: string, onFiles: (files: File[]) => void): void {
  const picker = byId<HTMLInputElement>(input);
  byId(button).onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.length) onFiles([...picker.files]);
    // The same file can then be picked again.
    picker.value = '';
  };
}

/** Lets the browser paint and handle input. A timer would crawl in a background tab. */
export function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
