import {
  BARE_MATERIAL,
  Content,
  Materials,
  readShapes,
  writeCard,
  type Bitmap,
} from '@podbay/formats';
import { missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { Color, ShaderMaterial, Vector2, Vector3, type BufferGeometry } from 'three';
import { describe, expect, it, vi } from 'vitest';
import type { Facet } from '../geometry/facet';
import { allFacets, buildShape } from '../geometry/shape-facets';
import { landGeometryOf } from '../land/land-geometry';
import { Cast } from '../mech/cast';
import { Air } from './air';
import { Images, MAX_LAYERS } from './images';

function bitmapOf(...texels: number[][]): Bitmap {
  return { width: texels.length, height: 1, rgba: Uint8Array.from(texels.flat()) };
}

const RED = bitmapOf([255, 0, 0, 255], [255, 0, 0, 255]);
const HOLED = bitmapOf([0, 0, 255, 255], [0, 0, 0, 0]);
const CARD = writeCard({
  kind: 'image',
  file: '',
  sha256: '0'.repeat(64),
  bytes: 1,
  needs: [],
  facts: { width: 2, height: 1 },
});

function imagesWith(bitmap: Bitmap | undefined): Images {
  const images = new Images();
  vi.spyOn(images.assets, 'get').mockReturnValue(bitmap);
  return images;
}

function geometryOf(part: string, lines: string, images = imagesWith(RED)): BufferGeometry {
  const content = new Content({
    'a.shp': `[shape a]\n${part}`,
    'a.mat': `[material a]\ntexture=a.png\n${lines}`,
    'a.png': CARD,
  });
  const [shape] = readShapes(content.open('a.shp'), new Materials(content));
  return landGeometryOf(allFacets(buildShape(shape)), images);
}

/** Of the first vertex, or of the first at a point that faces +Z. */
function read(geometry: BufferGeometry, name: string, point?: number[]): number[] {
  const at = (attribute: string, vertex: number) => {
    const { array, itemSize } = geometry.getAttribute(attribute);
    const values = array.slice(vertex * itemSize, (vertex + 1) * itemSize);
    return Array.from(values, (value) => Number(value.toFixed(3)) + 0);
  };
  const vertices = Array.from({ length: geometry.getAttribute(name).count }, (_, index) => index);
  const isWanted = (vertex: number) =>
    !point || (at('normal', vertex)[2] === 1 && at('position', vertex).join() === point.join());
  return at(name, vertices.findIndex(isWanted));
}

function modelFacet(image?: Bitmap): Facet {
  const corner = (x: number, y: number) => ({
    point: new Vector3(x, y, 0),
    rise: 0,
    uv: new Vector2(0.1 + 0.2 * x, y / 2),
    normal: new Vector3(0.6, 0, 0.8),
    color: new Color(0.5, 1, 1),
  });
  const material = { ...BARE_MATERIAL, diffuse: '#ffffff', grain: 0 };
  return { corners: [corner(0, 0), corner(1, 0), corner(0, 1)], material, tone: 0, image };
}

describe("a material's image", () => {
  it('stands upright on a wall in its own proportions, and scrolls down it', () => {
    const geometry = geometryOf('box=a:a size 8 8 8', 'textureMetres=4\nscroll=0 0.5');
    expect(read(geometry, 'weave', [4, 4, 4])).toEqual([1, -2, 0, -0.5]);
  });

  it.each(['at 20 0 0', 'at -20 0 0 mirror'])('fits a side, and reads aright: %s', (options) => {
    const geometry = geometryOf(`box=a:a size 8 2 2 ${options}`, 'textureMetres=fit');
    expect(read(geometry, 'weave', [16, 1, 1])).toEqual([0, 0, 0, 0]);
    expect(read(geometry, 'weave', [24, -1, 1])).toEqual([1, 1, 0, 0]);
  });

  it('multiplies its colour, and leaves its average at its vertices', () => {
    const geometry = geometryOf('box=a:a', 'diffuse=#ffff00');
    expect(read(geometry, 'imaging')).toEqual([1, 1, 1, 0]);
    expect(read(geometry, 'diffuse')).toEqual([1, 0, 0, 0]);
  });

  it('gives only brightness to a ramp', () => {
    const geometry = geometryOf('box=a:a unlit', 'ramp=#0000ff #00ffff');
    expect(read(geometry, 'imaging')).toEqual([1, 0, 0, 0]);
    expect(read(geometry, 'diffuse')).toEqual([0, 0, 1, 0]);
  });

  it('is plain grey when it is not to be had', () => {
    const [images, material] = [imagesWith(undefined), new ShaderMaterial()];
    const geometry = geometryOf('box=a:a', '', images);
    images.equip(material, geometry);
    expect(read(geometry, 'diffuse')).toEqual([0.6, 0.6, 0.6, 0]);
    expect(material.defines).toEqual({});
  });
});

describe("a model's facet", () => {
  it('keeps its UVs, normals and colours', () => {
    const geometry = landGeometryOf([modelFacet(RED)], new Images());
    expect(read(geometry, 'weave')).toEqual([0.1, 0, 0, 0]);
    expect(read(geometry, 'normal')).toEqual([0.6, 0, 0.8]);
    expect(read(geometry, 'imaging')).toEqual([1, 0.5, 1, 1]);
    expect(read(geometry, 'diffuse')).toEqual([0.5, 0, 0, 0]);
  });
});

describe("a mission's images", () => {
  it('lengthen only the shaders that draw them, and are disposed of with those', () => {
    const images = new Images();

    const materials = [modelFacet(), modelFacet(RED), modelFacet(HOLED)].map((facet) => {
      const material = new ShaderMaterial();
      images.equip(material, landGeometryOf([facet], images));
      return material;
    });
    expect(materials.map(({ defines }) => defines)).toEqual([
      {},
      { IMAGED: true },
      { IMAGED: true, CUT_OUT: true },
    ]);
    expect(materials[1].uniforms.images.value.image).toMatchObject({ width: 2, depth: 2 });

    const disposed = vi.fn();
    images.texture.addEventListener('dispose', disposed);
    materials[1].dispose();
    expect(disposed).toHaveBeenCalled();
  });

  it('take no more layers than every GPU has', () => {
    const images = new Images();
    const facets = Array.from({ length: MAX_LAYERS + 1 }, () => modelFacet({ ...RED }));
    const imaging = landGeometryOf(facets, images).getAttribute('imaging');
    expect(images.texture.image.depth).toBe(MAX_LAYERS);
    expect(imaging.getX(imaging.count - 1)).toBe(0);
  });

  it('include the badges that its pilots wear, and no others', () => {
    const venue = { 'venue.pnt': '[badges]\na=a.png\nb=b.png', 'a.png': CARD, 'b.png': CARD };
    const mission = missionOf([{ badge: 'b' }], {}, { ...SHIPPED_CONTENT, ...venue });
    const get = vi.spyOn(mission.assets, 'get').mockReturnValue(HOLED);
    const air = new Air(mission, 1);
    new Cast(mission.seats, air);
    expect(new Set(get.mock.calls.map(([{ file }]) => file))).toEqual(new Set(['b.png']));
    expect(air.images.texture.image.depth).toBe(1);
  });
});
