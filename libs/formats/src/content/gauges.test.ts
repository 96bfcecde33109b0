import { expect, it } from 'vitest';
import { NotationReader } from '../notation/reader';
import { readGauges } from './gauges';

const read = (text: string) => readGauges(new NotationReader(text, 'a.gau'));

it('reads a widget whose text has spaces, capitals and slashes', () => {
  const [group] = read('[group a]\non=loops\nlabel="Hot // cold" BOX=1,2,30,4 from=Veteran // why');
  expect(group.widgets).toMatchObject([
    {
      look: { kind: 'label', text: 'Hot // cold', size: 13 },
      box: { x: 1, y: 2, width: 30, height: 4 },
      levels: ['veteran', 'expert'],
    },
  ]);
});

it('finds a raster that is further down the file', () => {
  const [group] = read('[group a]\non=loops\nraster=Dot box=0,0,9,9\n[raster dot]\nrow=#.\nrow=.#');
  expect(group.widgets[0].look).toEqual({ kind: 'raster', dots: ['#.', '.#'] });
});

it('refuses an empty file, which would leave a cockpit dark', () => {
  expect(() => read('')).toThrow('a.gau:1: expected a [group NAME] page');
});

it.each([
  ['needle=A.b box=0,0,9,9', 'unknown widget "needle"; expected one of: '],
  ['bar=A.b box=0,0,9,9 colour=red', '[bar A.b] takes no colour'],
  ['bar=A.b', '[bar A.b] expected a value for box'],
  ['bar=A.b box=0,0,9', 'box: expected x,y,width,height'],
  ['bar=A.b box=0,0,9,9 range=2', 'range: expected two different numbers'],
  ['bar=A.b box=0,0,9,9 when=A.b=2', 'when: expected a condition'],
  ['bar=A.b box=0,0,9,9 from=expert upTo=novice', 'upTo: expected expert or a level above it'],
  ['label=A box=0,0,9,9 size=12', 'size: expected a number from 13'],
  ['label=Too hot box=0,0,9,9', 'label: expected key=value in place of "hot"'],
  ['rings=A.b box=0,0,99,9', 'box: expected a width and a height of 16 or more'],
  ['number=A.b box=0,0,9,9 format="# m', 'number: expected a closing quote'],
  ['[group a]\non=kills', 'on: expected one on= in [group a]'],
  ['[raster r]\nrow=##\nrow=#', 'row: expected 2 dots'],
  ['[gruop b]', '[gruop b] expected a [group NAME] or a [raster NAME] page'],
])('refuses %j by file and line', (lines, reason) => {
  const text = `[group a]\non=loops\n${lines}`;
  expect(() => read(text)).toThrow(`a.gau:${text.split('\n').length}: ${reason}`);
});
