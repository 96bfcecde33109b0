// A glTF's materials: the base colour and its image, and the glow.
import type { Material, Texture } from '@gltf-transform/core';
import { InputError } from '../../../input-error';
import type { Bitmap } from '../../image/image';
import { readWebImage } from '../../image/read-image';
import { GLTF_LIMITS, type UvTransform } from './outline';
import type { GltfSource } from './source';
import type { ModelMaterial } from '../model';

const PLAIN: ModelMaterial = {
  name: '',
  diffuse: '#ffffff',
  emissive: '#000000',
  image: null,
  scroll: [0, 0],
  ramp: null,
  isDoubleSided: false,
};

export interface Finish {
  material: ModelMaterial;
  /** Which of a primitive's sets of coordinates its image is laid by, and how they are moved. */
  uvSet: number;
  uvTransform?: UvTransform;
}

export class Finishes {
  private readonly finishes = new Map<Material, Finish>();
  private readonly images = new Map<Texture, Bitmap>();
  private readonly opaqueImages = new Map<Bitmap, Bitmap>();
  private texelsLeft = GLTF_LIMITS.texels;

  constructor(private readonly source: GltfSource) {}

  of(material: Material | null): Finish {
    if (!material) return { material: PLAIN, uvSet: 0 };
    const finish = this.finishes.get(material) ?? this.read(material);
    this.finishes.set(material, finish);
    return finish;
  }

  private read(material: Material): Finish {
    const { document, outline } = this.source;
    const written = outline.materials[document.getRoot().listMaterials().indexOf(material)];
    const texture = material.getBaseColorTexture();
    const image = texture && this.imageOf(texture);
    return {
      material: {
        ...PLAIN,
        name: material.getName().toLowerCase(),
        diffuse: hexOf(material.getBaseColorFactor()),
        // Without the image that masks it, the glow would cover everything.
        emissive: hexOf(material.getEmissiveTexture() ? [0, 0, 0] : material.getEmissiveFactor()),
        image: image && material.getAlphaMode() === 'OPAQUE' ? this.opaque(image) : image,
        isDoubleSided: material.getDoubleSided(),
      },
      uvSet: material.getBaseColorTextureInfo()?.getTexCoord() ?? 0,
      uvTransform:
        written?.pbrMetallicRoughness?.baseColorTexture?.extensions?.KHR_texture_transform,
    };
  }

  private imageOf(texture: Texture): Bitmap {
    const image = this.images.get(texture) ?? this.decode(texture);
    this.images.set(texture, image);
    return image;
  }

  private decode(texture: Texture): Bitmap {
    const { document, imageBytes, refuse } = this.source;
    const index = document.getRoot().listTextures().indexOf(texture);
    const bytes = imageBytes(index);
    let image: Bitmap;
    try {
      image = readWebImage(bytes, 'image');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw refuse(`image ${texture.getURI() || texture.getName() || index}: ${error.reason}`);
    }
    this.texelsLeft -= image.width * image.height;
    if (this.texelsLeft < 0) throw refuse('its images come to more than two of 4096 by 4096');
    return image;
  }

  private opaque(image: Bitmap): Bitmap {
    const known = this.opaqueImages.get(image);
    if (known) return known;
    const rgba = image.rgba.slice();
    for (let alpha = 3; alpha < rgba.length; alpha += 4) rgba[alpha] = 255;
    const opaque = { ...image, rgba };
    this.opaqueImages.set(image, opaque);
    return opaque;
  }
}

/** From linear red, green and blue. */
function hexOf(linear: readonly number[]): string {
  const pairs = linear.slice(0, 3).map((given) => {
    const share = Math.min(1, Math.max(0, given));
    const shown = share < 0.0031308 ? 12.92 * share : 1.055 * share ** (1 / 2.4) - 0.055;
    return Math.round(255 * shown)
      .toString(16)
      .padStart(2, '0');
  });
  return `#${pairs.join('')}`;
}
