// A mission's sounds, with the cockpit's bound to the attributes of each of its mechs.
import {
  partOf,
  readSoundSheets,
  type CockpitSound,
  type Content,
  type FactBinder,
  type SoundBinding,
  type SoundSetting,
  type SoundSource,
  type Value,
} from '@podbay/formats';
import { attributesOf, bindAttribute } from '../mech/attributes';
import type { Blueprint } from '../mech/blueprint';
import { CLASS_NAMES } from '../mech/subsystems/roster';
import type { Seat } from './mission';

export type SoundBindings = Readonly<Record<SoundSource, readonly SoundBinding[]>>;

export interface MissionSounds {
  /** What belongs to no one mech. */
  common: SoundBindings;
  bySeat: readonly SoundBindings[];
}

/** @throws InputError */
export function readMissionSounds(
  content: Content,
  seats: readonly Seat[],
  setting?: SoundSetting,
): MissionSounds {
  const sheets = readSoundSheets(content, setting);
  const bound = new Map<Blueprint, SoundBindings>();
  const bySeat = seats.map(({ blueprint }) => {
    const sheet = sheets.ofVehicle(blueprint.name);
    const bindings = bound.get(blueprint) ?? {
      ...sheet,
      cockpit: sheet.cockpit.flatMap((sound) => bindCockpit(sound, blueprint)),
    };
    bound.set(blueprint, bindings);
    return bindings;
  });
  return { common: { ...sheets.common, cockpit: [] }, bySeat };
}

function bindCockpit(sound: CockpitSound, blueprint: Blueprint): SoundBinding[] {
  if (!sound.className) return [sound.bind(binderOf(blueprint, (fact) => fact))];
  const className = sound.className.choice(CLASS_NAMES);
  return blueprint.parts
    .filter((part) => part.className === className)
    .filter(({ weapon }) => !sound.family || weapon?.family === sound.family)
    .map(({ name }) => {
      const inFull = (fact: Value): Value =>
        fact.text.includes('.') ? fact : partOf(fact, fact.key, `${name}.${fact.text}`);
      return sound.bind(binderOf(blueprint, inFull));
    });
}

function binderOf(blueprint: Blueprint, inFull: (fact: Value) => Value): FactBinder {
  return (fact, types, words = []) => {
    const name = bindAttribute(blueprint, inFull(fact), types);
    const attribute = attributesOf(blueprint).get(name.toLowerCase());
    for (const word of words) {
      if (attribute?.type === 'boolean') word.flag();
      else if (attribute?.words) word.choice(attribute.words);
    }
    return name;
  };
}
