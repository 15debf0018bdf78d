import { cut, tokenize } from 'qieci';
import { expect, test } from 'vitest';

const ATOMS = {
  number: ['87.25', '1,234,567.8', '96.5%', '３．１４', '-20℃', '1e-5', '3/4'],
  time: ['14:30', '2024-03-05', '08:05:59'],
  version: ['1.2.3', 'v2.0.1-beta.1'],
  ip: ['192.0.2.45', '2001:db8::1'],
  url: ['https://example.com/a_(b)?q=1&r=2#c', 'www.example.org', 'example.cn/docs'],
  email: ['first.last+tag@example.co.uk'],
  foreign: [
    'café',
    'Привет',
    'KN95',
    'GB/T',
    'C++',
    'C#',
    'Node.js',
    "don't",
    'ｏｎｌｉｎｅ',
    'snake_case',
    '5G',
    'カタカナ',
  ],
  emoji: ['👩‍⚕️', '👍🏽', '🇨🇳', '1️⃣'],
  punctuation: ['……', '——'],
  space: [' \t\u3000\r\n'],
};

test.for(Object.entries(ATOMS).flatMap(([kind, atoms]) => atoms.map((atom) => [atom, kind])))(
  '%s is one token of kind %s',
  ([text, kind]) =>
    expect(tokenize(`就是${text}，对吗`)).toContainEqual({ text, start: 2, end: 2 + text.length, kind }),
);

test.for([
  ['(https://example.com/a).', '(|https://example.com/a|)|.'],
  ['3-5', '3|-|5'],
  ['20mg', '20|mg'],
  ['1，234', '1|，|234'],
  ['end.Next', 'end|.|Next'],
  ['and/or', 'and|/|or'],
  ['\0\ud800\0', '\0|\ud800|\0'],
])('%s is cut as %s', ([text, expected]) => expect(cut(text).join('|')).toBe(expected));

test('traditional and full-width text is cut where its plain form is', () => {
  const lengths = (text) => cut(text).map((token) => token.length);
  expect(lengths('這個軟件在２０２４年發佈了ＡＩ功能')).toEqual(lengths('这个软件在2024年发布了AI功能'));
});
