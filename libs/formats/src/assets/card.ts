// An asset is a file that is not in our notation. In a set of content it stands as a card: its hash,
// and the facts that other files are checked against. So eggs and spools stay text, and stay small.
import { z } from 'zod';
import '../no-eval';
import { InputError } from '../input-error';
import { imageFactsSchema } from './image/image';
import { modelFactsSchema } from './model/model';
import { bankFactsSchema, soundFactsSchema } from './sound/sound';

const FILE_NAMES = {
  image: /\.(png|jpe?g|tga|pcx|pcc)$/,
  model: /\.(gltf|glb|vgf)$/,
  sound: /\.wav$/,
  bank: /\.(sf2|sbk)$|^audio.*\.res$/,
  /** Only a model reads these. */
  part: /\.(bin|vmf)$/,
};

export type AssetKind = keyof typeof FILE_NAMES;

export const sha256Schema = z.string().regex(/^[0-9a-f]{64}$/);

const common = z.object({
  file: z.string(),
  sha256: sha256Schema,
  bytes: z.int().nonnegative(),
  /** The other assets that it was read with. */
  needs: z.array(z.string()),
});

const cardSchema = z.discriminatedUnion('kind', [
  common.extend({ kind: z.literal('image'), facts: imageFactsSchema }),
  common.extend({ kind: z.literal('model'), facts: modelFactsSchema }),
  common.extend({ kind: z.literal('sound'), facts: soundFactsSchema }),
  common.extend({ kind: z.literal('bank'), facts: bankFactsSchema }),
  common.extend({ kind: z.literal('part') }),
]);

export type AssetCard<Kind extends AssetKind = AssetKind> = Extract<
  z.infer<typeof cardSchema>,
  { kind: Kind }
>;

/** By its lower-case name. Undefined for any other file. */
export function assetKindOf(file: string): AssetKind | undefined {
  return (Object.keys(FILE_NAMES) as AssetKind[]).find((kind) => FILE_NAMES[kind].test(file));
}

export function writeCard(card: AssetCard): string {
  return JSON.stringify(card);
}

/** @throws InputError */
export function readCard(text: string, file: string): AssetCard {
  try {
    return { ...cardSchema.parse(JSON.parse(text)), file };
  } catch {
    throw new InputError('the record of this asset is damaged', { file });
  }
}

/** Every card in a set of content. @throws InputError */
export function cardsIn(files: Readonly<Record<string, string>>): AssetCard[] {
  return Object.entries(files)
    .filter(([file]) => assetKindOf(file))
    .map(([file, text]) => readCard(text, file));
}
