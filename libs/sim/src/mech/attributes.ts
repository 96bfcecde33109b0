// Binds a name in a content file to what a mech publishes, so that a wrong one fails at load.
import { InputError, type Value } from '@podbay/formats';
import { seededRandom } from '../random';
import { motionOfDrop } from '../world/reckon';
import type { Blueprint } from './blueprint';
import { Mech } from './mech';

export type AttributeType = 'number' | 'boolean' | 'string';

type Published = ReadonlyMap<
  string,
  { name: string; type: AttributeType; words: readonly string[] | undefined }
>;

/** Finding them takes building a mech, and a mission binds hundreds. */
const known = new WeakMap<Blueprint, Published>();

/** Every attribute that a mech of this kind publishes, by its name in lower case. */
export function attributesOf(blueprint: Blueprint): Published {
  const published = known.get(blueprint) ?? findAttributes(blueprint);
  known.set(blueprint, published);
  return published;
}

function findAttributes(blueprint: Blueprint): Published {
  const pose = motionOfDrop({
    kind: 'drop',
    tick: 0,
    seat: 0,
    life: 1,
    x: 0,
    y: 0,
    z: 0,
    heading: 0,
  });
  const crew = { index: 0, team: null, blueprint, experience: 'expert' } as const;
  const sample = new Mech(
    crew,
    { life: 1, pose, zones: blueprint.zones.map(() => 0) },
    seededRandom(0),
  );
  return new Map(
    Object.entries(sample.readAll()).map(([name, value]) => [
      name.toLowerCase(),
      { name, type: typeof value as AttributeType, words: sample.wordsOf(name) },
    ]),
  );
}

/** The attribute that a line names, as the mech spells it. @throws InputError */
export function bindAttribute(
  blueprint: Blueprint,
  value: Value,
  types: readonly AttributeType[],
): string {
  const { name, type } = attributesOf(blueprint).get(value.name) ?? {};
  if (!name || !type)
    throw new InputError(`${blueprint.name} publishes no ${value.text}`, value.place);
  if (!types.includes(type)) throw value.expected(`an attribute that is a ${types.join(' or a ')}`);
  return name;
}
