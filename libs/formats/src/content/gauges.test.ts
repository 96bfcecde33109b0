import { expect, it } from 'vitest';
import { writeCard } from '../assets/card';
import { Content } from './content';
import { readGauges } from './gauges';

const about = { file: '', sha256: '0'.repeat(64), bytes: 1, needs: [], kind: 'image' } as const;
const IMAGES = {
  'face.pcx': writeCard({ ...about, facts: { width: 64, height: 64, isIndexed: true } }),
  'hand.png': writeCard({ ...about, facts: { width: 8, height: 64 } }),
  'huge.png': writeCard({ ...about, facts: { width: 2048, height: 64 } }),
};

function read(text: string) {
  const content = new Content({ ...IMAGES, 'a.gau': text });
  return readGauges(content.open('a.gau'), content);
}

it('reads art as a widget, a needle and a lamp', () => {
  const [group] = read(`[group a]\non=loops
    image=FACE.PCX box=0,0,64,64 clear=0
    dial=A.b box=0,0,64,64 image=hand.png clear=#FF00FF ink=bright
    lamp=A.b box=0,0,9,9 image=hand.png
    lamp=A.b box=0,0,9,9`);
  expect(group.widgets.map(({ art }) => art)).toMatchObject([
    { card: { file: 'face.pcx' }, clear: 0, keepsColors: true },
    { card: { file: 'hand.png' }, clear: '#ff00ff', keepsColors: false },
    { card: { file: 'hand.png' }, clear: null },
    null,
  ]);
});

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
  ['image=gone.pcx box=0,0,9,9', 'the content has no file named gone.pcx'],
  ['image=huge.png box=0,0,9,9', 'image: expected an image of at most 1024 pixels each way'],
  ['image=hand.png box=0,0,9,9 clear=3', 'clear: expected a colour such as #ff00ff'],
  ['image=face.pcx box=0,0,9,9 clear=256', 'clear: expected a whole number from 0 to 255'],
  ['bar=A.b box=0,0,9,9 image=face.pcx', '[bar A.b] takes no image'],
  ['[group a]\non=kills', 'on: expected one on= in [group a]'],
  ['[raster r]\nrow=##\nrow=#', 'row: expected 2 dots'],
  ['[gruop b]', '[gruop b] expected a [group NAME] or a [raster NAME] page'],
])('refuses %j by file and line', (lines, reason) => {
  const text = `[group a]\non=loops\n${lines}`;
  expect(() => read(text)).toThrow(`a.gau:${text.split('\n').length}: ${reason}`);
});
