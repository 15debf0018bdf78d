import fc from 'fast-check';

const FRAGMENTS = [
  ...['中国', '人民', '的', '了', '研究生命', '長', '爺爺', '𠀤', '䓬', '〇', '，', '。', '……', '“', '·'],
  ...['a', 'B', 'café', 'ｏｎ', 'v1', '12', '３', '.', ',', ':', '-', '%', '/', '@', '_', '+', '#', 'http://', 'x.com'],
  ...[' ', '\u3000', '\n', '\r\n', '\t', '\0', '\ud800', '\udc00', '\ufeff'],
  ...[
    '\u0301',
    '\u200d',
    '\ufe0f',
    '\u20e3',
    '👩',
    '⚕',
    '🏽',
    '🇨',
    '🇳',
    'か',
    '\u3099',
    '한',
    'ᄒ',
    'ᅡ',
    'क्',
    'ष',
    '\u0600',
  ],
];

/** Strings that crowd together the things that atoms and graphemes are made of. */
export const trickyText = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 30 }).map((parts) => parts.join(''));
export const anyText = fc.oneof(trickyText, trickyText, fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }));

export const PARAGRAPH = '今天下午三点，我们在北京开会。会议讨论了3.5万元的预算，并决定下周发布新版本！';
