import { expect, it } from 'vitest';
import { Content } from './content';
import { readLineMap } from './line-map';

const read = (lines: string) =>
  readLineMap(
    new Content({
      'a.gim': `[linemap]\ncolors=Radar.GAT\n${lines}`,
      'radar.gat': '[colors]\nWall=#AABBCC\nslope=#112233',
    }),
    'a',
  );

it('reads layers of lines in the colours of their table', () => {
  expect(
    read('[lines slope]\nline=0 0 5 -1\n[lines WALL]\nline=1 2 3 4 5 6\nline=7 7 8 8'),
  ).toEqual([
    {
      color: '#112233',
      lines: [
        [
          [0, 0],
          [5, -1],
        ],
      ],
    },
    {
      color: '#aabbcc',
      lines: [
        [
          [1, 2],
          [3, 4],
          [5, 6],
        ],
        [
          [7, 7],
          [8, 8],
        ],
      ],
    },
  ]);
});

it('gives a map that has not been traced no lines', () => {
  expect(readLineMap(new Content({}), 'a')).toEqual([]);
});

it.each([
  ['[lines river]\nline=0 0 1 1', /a\.gim.*3.*\[lines river\].*wall, slope/],
  ['[lines wall]\nline=0 0 1', /a\.gim.*4.*an x and a z/],
  ['[lines wall]\nline=0 0', /a\.gim.*4.*two or more points/],
  ['[lines wall]\nline=0 0 1 far', /a\.gim.*4.*numbers/],
])('refuses %j with its line', (lines, message) => {
  expect(() => read(lines)).toThrow(message);
});
