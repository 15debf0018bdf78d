import type { SegmenterOptions } from 'qieci';
import { h, note } from './dom.js';
import { say } from './language.js';

export type UserWords = Pick<SegmenterOptions, 'words' | 'preferredWords'>;

/** What every panel draws from. `userWords` is the same object until the words change. */
export interface Input {
  text: string;
  userWords: UserWords;
}

/** A module of panels/. Each is loaded, with its models, when it is first shown. */
export interface Panel {
  draw(input: Input): Node[];
}

/** Builds something from the user's words once for each version of them. */
export function perUserWords<Built>(build: (userWords: UserWords) => Built): (userWords: UserWords) => Built {
  const cache = new WeakMap<UserWords, Built>();
  return (userWords) => {
    if (!cache.has(userWords)) cache.set(userWords, build(userWords));
    return cache.get(userWords) as Built;
  };
}

/** Returns a function that shows a panel in `element`. One that loads late never replaces a newer one. */
export function viewIn(element: HTMLElement): (load: () => Promise<Panel>, input: Input) => Promise<void> {
  let latest = 0;
  return async (load, input) => {
    const turn = ++latest;
    element.ariaBusy = 'true';
    element.dataset.loading = say(['Loading the model…', '正在加载模型…']);
    let nodes: Node[];
    try {
      const panel = input.text.trim() === '' ? undefined : await load();
      if (turn !== latest) return;
      nodes = panel?.draw(input) ?? [note(say(['There is no text yet.', '还没有文本。']))];
    } catch (error) {
      if (turn !== latest) return;
      const advice = say(['This view failed. Reload the page to try again.', '此视图出错，请刷新页面重试。']);
      nodes = [h('p', { class: 'error', role: 'alert' }, `${advice} (${(error as Error).message})`)];
    }
    element.replaceChildren(...nodes);
    element.ariaBusy = 'false';
  };
}
