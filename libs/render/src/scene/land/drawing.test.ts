import { Content, Materials, readShapes } from '@podbay/formats';
import { PerspectiveCamera, type BufferGeometry } from 'three';
import { describe, expect, it } from 'vitest';
import { allFacets, buildShape, type Build } from '../geometry/shape-facets';
import { Images } from '../shading/images';
import { landGeometryOf } from './land-geometry';
import { acuityOf, Levels } from './levels';

function build(lines: string): Build {
  const content = new Content({
    'test.shp': `[shape test]\n${lines}`,
    'test.mat': `[material lava]\ndiffuse=#0000ff\nramp=#ff0000 #ffff00
      texture=streaks\ntextureMetres=4\nscroll=0 0.5`,
  });
  const [shape = null] = readShapes(content.open('test.shp'), new Materials(content));
  return buildShape(shape);
}

function firstOf(geometry: BufferGeometry, name: string): number[] {
  const { array, itemSize } = geometry.getAttribute(name);
  return [...array.slice(0, itemSize)];
}

describe('a material with a ramp', () => {
  it('colours geometry without normals by it, from its low colour to its high', () => {
    const geometry = landGeometryOf(allFacets(build('disc=test:lava unlit')), new Images());
    expect(firstOf(geometry, 'normal')).toEqual([0, 0, 0]);
    expect(firstOf(geometry, 'diffuse')).toEqual([1, 0, 0, 0]);
    expect(firstOf(geometry, 'ramp')).toEqual([0, 1, 0, 2]);
  });

  it('never ramps geometry with normals, though its texture still scrolls', () => {
    const geometry = landGeometryOf(allFacets(build('disc=test:lava size 8 1 8')), new Images());
    const [x = 0, , z = 0] = firstOf(geometry, 'position');
    expect(firstOf(geometry, 'normal')[1]).toBe(1);
    expect(firstOf(geometry, 'diffuse')).toEqual([0, 0, 1, 0.5]);
    expect(firstOf(geometry, 'ramp')).toEqual([0, 0, 0, 2]);
    expect(firstOf(geometry, 'weave')).toEqual([x / 4, z / 4, 0, 0.5]);
  });
});

describe('levels of detail', () => {
  // Another thing's facets come first.
  const laid = allFacets(build('disc=test:lava size 9 1 9 at 0 9 0'));
  const levels = new Levels(
    build(`disc=test:lava size 1 1 1 at 0 1 0
      disc=test:lava size 20 1 20 at 0 2 0 near
      disc=test:lava size 20 1 20 at 0 3 0
      disc=test:lava size 20 1 20 at 0 4 0 far`),
    laid,
  );
  const geometry = landGeometryOf(laid, new Images());

  it.each([
    { metres: 100, detail: 1, fov: 50, heights: [1, 2, 3] },
    { metres: 400, detail: 1, fov: 50, heights: [1, 3, 4] },
    { metres: 400, detail: 1, fov: 15, heights: [1, 2, 3] },
    { metres: 100, detail: 0, fov: 50, heights: [1, 3, 4] },
    { metres: 400, detail: 0, fov: 50, heights: [3, 4] },
  ])('at $metres m, detail $detail and $fov degrees are parts $heights', (view) => {
    const { metres, detail, fov, heights } = view;
    const camera = new PerspectiveCamera(fov);
    const acuity = acuityOf({ camera, detail, heightPixels: 720, insideSeat: 0, thermal: false });
    const { start, count } = levels.rangeAt(metres, acuity);
    const drawn = geometry.getAttribute('position').array.slice(3 * start, 3 * (start + count));
    expect(new Set(drawn.filter((_, index) => index % 3 === 1))).toEqual(new Set(heights));
  });
});
