import { describe, expect, it } from 'vitest';
import { NotationReader } from '../notation/reader';
import { Content } from './content';
import { readMap } from './map';
import { Materials } from './materials';
import { readShapes, type Shape } from './shapes';
import { readSky, type Sky } from './sky';

const LIBRARY = '[material red]\ndiffuse=#ff0000\nemissive=#200000\nmottle=0.2\n';

function shapesOf(text: string, library = LIBRARY): Shape[] {
  const content = new Content({ 'test.shp': text, 'paint.mat': library });
  const shapes = readShapes(content.open('test.shp'), new Materials(content));
  content.refuseUnread();
  return shapes;
}

describe('a shape', () => {
  it('is its primitives, in order, each with its material and options', () => {
    const [shape] = shapesOf(`[shape Post]
      box=paint:red size 1 2 3 at 0 -1 0.5 turn 90 0 0 bevel 0.1 mirror near
      tube=Paint:Red sides 5`);
    expect(shape).toMatchObject({ name: 'post', count: 3 });
    expect(shape?.parts).toMatchObject([
      { kind: 'box', size: [1, 2, 3], at: [0, -1, 0.5], turn: [Math.PI / 2, 0, 0], near: true },
      {
        kind: 'tube',
        size: [1, 1, 1],
        sides: 5,
        material: { diffuse: '#ff0000', upper: '#ff0000' },
      },
    ]);
  });

  it('uses the shapes above it, and counts every copy', () => {
    const [post, fence] = shapesOf(`[shape post]
      box=paint:red mirror
      [shape fence]
      use=post row 5 1 0 0 around 4`);
    expect(fence).toMatchObject({ count: 40, parts: [{ shape: post }] });
  });

  it.each([
    ['ball=paint:red', 'unknown part "ball"; expected one of: box, tube'],
    ['box=red', 'expected a material as library:material, found "red"'],
    ['box=rust:red', 'the content has no file named rust.mat'],
    ['box=paint:blue', 'paint.mat has no material "blue"; expected one of: red'],
    ['box=paint:red sides 5', 'box: unknown option "sides"'],
    ['box=paint:red size 1 2', 'box: expected 3 numbers above 0 after size, found "size 1 2"'],
    ['box=paint:red at 1 2 0x3', 'box: expected 3 numbers after at'],
    ['box=paint:red at 1 2 3 at 1 2 3', 'box: at is given twice'],
    ['box=paint:red bevel 0.5', 'box: expected a bevel of less than half its size'],
    ['hull=paint:red points 0 0 0 1 0 0 0 0 1 1 0 1', 'hull: expected points that are not all in'],
    ['flat=paint:red', 'flat: expected an outline'],
    ['box=paint:red near far', 'box: expected near or far, but not both'],
    ['use=post', 'unknown shape "post"'],
    ['use=badge', 'unknown shape "badge"'],
  ])('refuses %s, with its file and line', (line, reason) => {
    expect(() => shapesOf(`[shape post]\n\n${line}`)).toThrow(`test.shp:3: ${reason}`);
  });

  it('refuses more copies than a station could build', () => {
    const forest = '[shape forest]\nbox=paint:red scatter 2000 1 1 around 2000';
    expect(() => shapesOf(forest)).toThrow('test.shp:1: [shape forest] expected at most 20000');
  });
});

describe('a library of materials', () => {
  it('gives a material its texture and its ramp', () => {
    const lava = 'diffuse=#000000\ntexture=Cracks\nscroll=0 -0.5\nramp=#400000 #FFC040';
    const [shape] = shapesOf('[shape pool]\ndisc=paint:lava unlit far', `[material lava]\n${lava}`);
    expect(shape?.parts[0]).toMatchObject({
      unlit: true,
      far: true,
      material: {
        texture: { pattern: 'cracks', metres: 56, scroll: [0, -0.5] },
        ramp: { low: '#400000', high: '#ffc040' },
      },
    });
  });

  it.each([
    ['diffuse=green', 'paint.mat:6: diffuse: expected a colour'],
    ['diffuse=#00ff00\nshine=1', 'paint.mat:7: [material green] takes no shine'],
    ['diffuse=#00ff00\ntexture=wood', 'paint.mat:7: unknown texture "wood"'],
    ['diffuse=#00ff00\nramp=#000000', 'paint.mat:7: ramp: expected a low and a high colour'],
    ['diffuse=#00ff00\nscroll=1', 'paint.mat:7: scroll: expected 2 numbers'],
    ['diffuse=#00ff00\ngrain=2', 'paint.mat:7: grain: expected a number from 0 to 1'],
  ])('refuses %j even in a material that nothing uses', (lines, message) => {
    const library = `${LIBRARY}[material green]\n${lines}`;
    expect(() => shapesOf('[shape post]\nbox=paint:red', library)).toThrow(message);
  });
});

describe("a map's solid", () => {
  const artOf = (lines: string): unknown => {
    const content = new Content({
      'yard.map': `[map]\ntitle=Yard\ndescription=Small.\nextent=50\nsolids=yard.sld\nshapes=yard.shp
        [dropzone one]\nx=0\nz=0\nheading=0`,
      'yard.sld': `[solid wall]\nshape=block\nposition=0 0 20\nsize=1 1 1\n${lines}`,
      'yard.shp': '[shape tree]\ntube=paint:red',
      'paint.mat': LIBRARY,
    });
    return readMap(content, 'yard').art.solids[0];
  };

  it('is drawn in its material, as its object, or else bare, but never left unseen', () => {
    const red = { diffuse: '#ff0000' };
    expect(artOf('material=paint:red')).toMatchObject({ skin: { sides: red, top: red } });
    expect(artOf('Object=tree')).toMatchObject({ skin: null, object: { name: 'tree' } });
    expect(artOf('')).toMatchObject({ skin: { sides: { diffuse: '#8c9096' } }, object: null });
  });

  it('refuses an object that the map has no shape for', () => {
    expect(() => artOf('Object=bush')).toThrow('yard.sld:5: unknown shape "bush"');
  });
});

describe("a map's sky", () => {
  const skyOf = (text: string): Sky => readSky(new NotationReader(text, 'yard.map'));

  it('holds only what its pages give for each time of day', () => {
    const sky = skyOf('[sky]\nroofed=yes\n[sky Dusk]\nsunHaze=#ff8000\nsunPitch=9');
    expect(sky).toMatchObject({ roofed: true, planet: true, aurora: null });
    expect(sky.hours).toEqual({ dusk: { sunHaze: '#ff8000', sunPitch: 9 } });
  });

  it.each([
    ['[sky noon]', 'yard.map:1: [sky noon] expected a time of day, one of: day, dusk, night'],
    ['[sky day]\nsunPitch=0', 'yard.map:2: sunPitch: expected a number from 1 to 90'],
    ['[sky]\naurora=green', 'yard.map:2: aurora: expected a colour'],
  ])('refuses %j', (text, message) => {
    expect(() => skyOf(text)).toThrow(message);
  });
});
