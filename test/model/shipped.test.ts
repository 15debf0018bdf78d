import { expect, test } from 'vitest';
import readInNode from '#models/coarse';
import unpacked from '../../dist/models/coarse.embedded.js';
import { decodeModel } from '../../src/model/file.js';
import { isShipped } from '../../src/model/shipped.js';

test.for([readInNode, unpacked])('a loader spares its bytes their checksum, but not a copy of them', (load) => {
  expect(isShipped(load())).toBe(true);
  const copy = load().slice();
  copy[copy.length - 1] ^= 1;
  expect(() => decodeModel(copy)).toThrow('its checksum does not match');
});
