import { describe, expect, it } from 'vitest';
import { writeCard } from '../assets/card';
import { Content } from './content';
import { EFFECT_MATERIALS, readEffectLooks } from './effect-looks';
import { readInsignia } from './insignia';
import { Materials } from './materials';
import { readPaints } from './paints';

const about = { file: '', sha256: '0'.repeat(64), bytes: 1, needs: [] };
const IMAGE = writeCard({ ...about, kind: 'image', facts: { width: 64, height: 32 } });
const BUFFER = writeCard({ ...about, kind: 'part' });

describe('a material that names an image', () => {
  function read(lines: string) {
    const files = { 'a.mat': `[material a]\n${lines}`, 'b.tga': IMAGE, 'c.bin': BUFFER };
    const content = new Content({ ...files, 'a.sld': '[solid a]\nmaterial=a:a', 'd.png': IMAGE });
    const material = new Materials(content).find(content.open('a.sld').pages[0].get('material'));
    return { material, opened: Object.keys(content.openedFiles()) };
  }

  it('shows it in its own colours, and takes it to the mission', () => {
    const { material, opened } = read('texture=B.TGA');
    expect(material).toMatchObject({
      diffuse: '#ffffff',
      grain: 0,
      texture: { image: { file: 'b.tga' }, metres: 8, isFitted: false },
    });
    expect(opened).toEqual(['a.mat', 'b.tga', 'a.sld']);
  });

  it.each([
    ['texture=e.png', 'a.mat:2: the content has no file named e.png'],
    ['texture=../d.png', 'a.mat:2: the content has no file named ../d.png'],
    ['texture=c.bin', 'a.mat:2: c.bin is no image'],
    ['texture=e.bmp', 'a.mat:2: unknown texture "e.bmp"; expected a PNG, TGA or PCX file'],
    ['texture=cracks\ntextureMetres=fit', 'a.mat:3: textureMetres: expected a number above 0'],
  ])('is refused for %j', (lines, message) => {
    expect(() => read(lines)).toThrow(message);
  });

  it('is refused for an effect', () => {
    const pages = EFFECT_MATERIALS.map((name) => `[material ${name}]\ntexture=a.png\n`);
    const content = new Content({ 'effects.mat': pages.join(''), 'a.png': IMAGE });
    expect(() => readEffectLooks(content)).toThrow(/effects\.mat:2: .*takes no image/);
  });
});

describe("a venue's paints", () => {
  const SHIPPED = {
    'paints.lst': '[colors]\nred=#ff0000\n[badges]\nbadge=ring\n[patches]\npatch=plain',
    'insignia.shp': '[shape badge-ring]\n[shape patch-plain]',
    'a.mod': '[model]\ninsignia=insignia.shp',
  };

  function insigniaOf(files: Record<string, string>) {
    const content = new Content({ ...SHIPPED, ...files });
    return readInsignia(content, content.open('a.mod').get('model'), new Materials(content));
  }

  it('come after the shipped ones, or replace them where they stand', () => {
    const added = '[colors]\nteal=#008080\nRED=#800000\n[badges]\nComet=c.png\nring=c.png';
    expect(readPaints(new Content({ ...SHIPPED, 'venue.pnt': added }))).toEqual({
      colors: [
        { name: 'red', hex: '#800000' },
        { name: 'teal', hex: '#008080' },
      ],
      badges: ['ring', 'comet'],
      patches: ['plain'],
    });
  });

  it.each([
    ['comet=c.png', 'c.png'],
    ['badge=comet', 'badge-comet.pcx'],
  ])('make a badge of an image, in its proportions: %s', (line, file) => {
    const { badge } = insigniaOf({ 'venue.pnt': `[badges]\n${line}`, [file]: IMAGE });
    expect([...badge.keys()]).toEqual(['ring', 'comet']);
    expect(badge.get('comet')?.parts).toMatchObject([
      {
        kind: 'flat',
        points: expect.arrayContaining([[0.5, 0, 0.25]]),
        material: { texture: { image: { file }, isFitted: true } },
      },
    ]);
  });

  it('make a patch of a shape', () => {
    const files = { 'venue.pnt': '[patches]\nflash=v.shp', 'v.shp': '[shape patch-flash]' };
    expect(insigniaOf(files).patch.get('flash')?.name).toBe('patch-flash');
  });

  it('are refused by line for a badge that has no looks', () => {
    expect(() => insigniaOf({ 'venue.pnt': '[badges]\nbadge=comet' })).toThrow(
      'venue.pnt:2: the badge "comet" needs an image such as badge-comet.png',
    );
  });
});
