// Finds the materials that a VGF names, in the VMF files beside it, and reads their images.
import { InputError, type Place } from '../../../input-error';
import type { Neighbours } from '../../asset';
import { assetKindOf } from '../../card';
import { foreignFormatOf } from '../../foreign';
import { MAX_IMAGE_SIDE, type Bitmap } from '../../image/image';
import type { ModelMaterial } from '../model';
import { expected, type Row } from './blocks';
import { readVmf, type VmfMaterial } from './read-vmf';

/** For a geogroup that names none. */
export const PLAIN_MATERIAL: ModelMaterial = {
  name: '',
  diffuse: '#cccccc',
  emissive: '#000000',
  image: null,
  scroll: [0, 0],
  ramp: null,
  isDoubleSided: false,
};

const MAX_PIXELS = 2 * MAX_IMAGE_SIDE ** 2;

export class Libraries {
  private readonly libraries = new Map<string, Map<string, VmfMaterial>>();
  private readonly images = new Map<string, Bitmap>();

  constructor(private readonly neighbours: Neighbours) {}

  /** @throws InputError */
  async find(reference: Row): Promise<ModelMaterial> {
    const text = reference.words.join(' ').toLowerCase();
    const [, library, name] = /^([^:\\/]+):(.+)$/.exec(text) ?? [];
    if (!library || !name) throw expected('a material as "library:name"', reference);
    const file = `${library}.vmf`;
    const materials =
      this.libraries.get(file) ?? readVmf(this.bytesOf(file, reference.place), file);
    this.libraries.set(file, materials);
    const material = materials.get(name);
    if (!material) {
      const known = [...materials.keys()].join(', ');
      const reason = `${file} has no material "${name}"; expected one of: ${known}`;
      throw new InputError(reason, reference.place);
    }
    const { map, ...rest } = material;
    return { ...rest, image: map && (await this.imageOf(map)), isDoubleSided: false };
  }

  private async imageOf({ file, place }: NonNullable<VmfMaterial['map']>): Promise<Bitmap> {
    if (assetKindOf(file) !== 'image') {
      const reason = foreignFormatOf(new Uint8Array(), file) ?? 'expected PNG, JPEG, TGA or PCX';
      throw new InputError(`${file}: ${reason}`, place);
    }
    const { readImage } = await import('../../image/read-image');
    const image = this.images.get(file) ?? (await readImage(this.bytesOf(file, place), file));
    this.images.set(file, image);
    const pixels = [...this.images.values()].reduce((sum, { rgba }) => sum + rgba.length / 4, 0);
    if (pixels <= MAX_PIXELS) return image;
    const most = `two of ${MAX_IMAGE_SIDE} by ${MAX_IMAGE_SIDE}`;
    throw new InputError(`with ${file}, the model's images come to more than ${most}`, place);
  }

  private bytesOf(file: string, place: Place): Uint8Array {
    const bytes = this.neighbours(file);
    if (!bytes) throw new InputError(`there is no file named ${file}`, place);
    const foreign = foreignFormatOf(bytes, file);
    if (foreign) throw new InputError(foreign, { file });
    return bytes;
  }
}
