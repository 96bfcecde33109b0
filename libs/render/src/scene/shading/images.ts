// The images that a mission draws, as the layers of one texture, so that they add no draw call.
import { Assets, type Bitmap } from '@podbay/formats';
import {
  BufferAttribute,
  Color,
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  MathUtils,
  RepeatWrapping,
  type BufferGeometry,
  type ShaderMaterial,
} from 'three';
import type { Facet } from '../geometry/facet';
import { weaveOf } from '../geometry/weave';
import { averageAt, copyToSquare, CUT_ALPHA, hasHoles, WHOLE_IMAGE } from './texels';

/** As many as every GPU allows. Any more are drawn in their average colour. */
export const MAX_LAYERS = 256;
const MAX_SIDE = 1024;
/** Of all the layers together: 64 MB, before their mipmaps. */
const MAX_TEXELS = 2 ** 24;
/** For an image that is not to be had. */
const STAND_IN = new Color(0.6, 0.6, 0.6);

/**
 * For both stages of a shader that `equip` may be called for. Under `IMAGED`, a vertex calls
 * `passImage()`, and a fragment has its `texel()`. Only under `CUT_OUT` may that discard it.
 */
export const IMAGE_GLSL = {
  vertex: /* glsl */ `
    #ifdef IMAGED
      attribute vec4 imaging;
      varying vec3 vImage;

      void passImage(vec4 weave) {
        vImage = vec3(weave.xy + fract(weave.zw * seconds), imaging.x - 1.0);
      }

      // The share of the vertex's diffuse colour that gives way to imaging.yzw times the texel.
      float imagedShare() {
        return imaging.x > 0.5 && imaging.yzw != vec3(0.0) ? 1.0 : 0.0;
      }
    #endif
  `,
  fragment: /* glsl */ `
    #ifdef IMAGED
      uniform sampler2DArray images;
      varying vec3 vImage;

      vec3 texel() {
        vec4 found = texture(images, vImage);
        #ifdef CUT_OUT
          if (vImage.z > -0.5 && found.a < ${CUT_ALPHA}) discard;
        #endif
        return found.rgb / max(found.a, 0.01);
      }
    #endif
  `,
};

interface Layer {
  /** From 1, or 0 when there was no room for it. */
  number: number;
  average: Color;
  hasHoles: boolean;
}

const own = new Color();

export class Images {
  private readonly layers = new Map<Bitmap, Layer>();
  private readonly holed = new WeakSet<BufferGeometry>();
  private made: DataArrayTexture | null = null;

  constructor(
    readonly assets = new Assets({}),
    private readonly anisotropy = 1,
  ) {}

  /** Made when it is first wanted, by when all that is drawn has been laid. */
  get texture(): DataArrayTexture {
    return (this.made ??= textureOf([...this.layers.keys()].slice(0, MAX_LAYERS), this.anisotropy));
  }

  /**
   * Gives the geometry of these facets `weave`, and `imaging`: a layer's number, and the colour that
   * multiplies it. `diffuse` takes on the image's average, for what is worked out at a vertex.
   * Where `isRamped`, the image gives only brightness. A geometry with no image is left alone.
   */
  lay(
    geometry: BufferGeometry,
    facets: readonly Facet[],
    isRamped: (facet: Facet) => boolean = () => false,
  ): BufferGeometry {
    if (!facets.some(({ image, material }) => image ?? material.texture?.image)) return geometry;
    const diffuse = geometry.getAttribute('diffuse') as BufferAttribute;
    const imaging = new BufferAttribute(new Float32Array(facets.length * 12), 4);

    facets.forEach((facet, index) => {
      const card = facet.material.texture?.image;
      if (!facet.image && !card) return;
      const image = facet.image ?? (card ? this.assets.get(card) : undefined);
      const layer = image && this.layerOf(image);
      if (layer?.hasHoles) this.holed.add(geometry);
      const average = layer?.average ?? STAND_IN;

      for (let vertex = 3 * index; vertex < 3 * index + 3; vertex++) {
        imaging.setX(vertex, layer?.number ?? 0);
        if (isRamped(facet)) continue;
        own.fromBufferAttribute(diffuse, vertex).toArray(imaging.array, 4 * vertex + 1);
        own.multiply(average).toArray(diffuse.array, diffuse.itemSize * vertex);
      }
    });
    if (!geometry.hasAttribute('weave')) geometry.setAttribute('weave', weaveOf(facets));
    return geometry.setAttribute('imaging', imaging);
  }

  /** Readies a material to draw a geometry's images. Only then are its shaders any longer. */
  equip(material: ShaderMaterial, geometry: BufferGeometry): void {
    if (!geometry.hasAttribute('imaging') || this.layers.size === 0) return;
    if (this.holed.has(geometry)) material.defines.CUT_OUT = true;
    if (material.defines.IMAGED) return;
    material.defines.IMAGED = true;
    const textureNow = (): DataArrayTexture => this.texture;
    material.uniforms.images = {
      get value() {
        return textureNow();
      },
    };
    material.addEventListener('dispose', () => this.made?.dispose());
  }

  private layerOf(image: Bitmap): Layer {
    const layer = this.layers.get(image) ?? {
      number: this.layers.size < MAX_LAYERS ? this.layers.size + 1 : 0,
      average: averageAt(image, WHOLE_IMAGE, new Color()) ?? STAND_IN,
      hasHoles: hasHoles(image),
    };
    this.layers.set(image, layer);
    return layer;
  }
}

/** It keeps its texels, from which three.js sends it again after a lost context. */
function textureOf(images: readonly Bitmap[], anisotropy: number): DataArrayTexture {
  const largest = Math.max(...images.flatMap(({ width, height }) => [width, height]));
  const afforded = MathUtils.floorPowerOfTwo(Math.sqrt(MAX_TEXELS / images.length));
  const side = Math.min(MathUtils.ceilPowerOfTwo(largest), afforded, MAX_SIDE);
  const bytes = 4 * side * side;
  const texels = new Uint8Array(bytes * images.length);
  images.forEach((image, layer) => {
    copyToSquare(image, side, new Uint8ClampedArray(texels.buffer, layer * bytes, bytes));
  });
  return Object.assign(new DataArrayTexture(texels, side, side, images.length), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    // Without a GPU there is no anisotropy, and a second mipmap would double the work.
    minFilter: anisotropy > 1 ? LinearMipmapLinearFilter : LinearMipmapNearestFilter,
    generateMipmaps: true,
    anisotropy,
    needsUpdate: true,
  });
}
