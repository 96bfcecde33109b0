// What a sound can be bound to outside the cockpit: each source, and the facts that it offers.
import { TIMES, WEATHERS } from '../egg/egg';
import { DAMAGE_TYPES, GAITS } from '../wire/packets';

export const WEAPON_FAMILIES = ['laser', 'ppc', 'gauss', 'cannon', 'missile'] as const;

export type FactType = 'number' | 'boolean' | 'string';
/** A list is a string that is always one of those words. */
export type FactKind = FactType | readonly string[];

const MECH = { own: 'boolean', tons: 'number' } as const;
const MOVING = { ...MECH, pace: 'number', surge: 'number', gait: GAITS } as const;
const WEAPON = { own: 'boolean', family: WEAPON_FAMILIES, blast: 'number' } as const;

/** These last, and can hold a loop. The rest happen at an instant. */
export const LASTING_SOURCES = ['cockpit', 'mission', 'mech', 'shot'] as const;

export const SOUND_FACTS = {
  mission: {
    map: 'string',
    weather: WEATHERS,
    time: TIMES,
    phase: ['waiting', 'countdown', 'running', 'paused', 'ending'],
    countdown: 'number',
    remaining: 'number',
    holder: 'number',
    kills: 'number',
  },
  mech: { ...MOVING, slew: 'number', lostZones: 'number', venting: 'boolean' },
  shot: WEAPON,
  step: MOVING,
  fire: WEAPON,
  explosion: { ...WEAPON, struck: ['ground', 'mech'] },
  hit: { ...MECH, dealt: 'boolean', type: DAMAGE_TYPES, amount: 'number' },
  kill: { ...MECH, dealt: 'boolean' },
  drop: MECH,
  crush: { height: 'number' },
} as const satisfies Record<string, Record<string, FactKind>>;

export type WorldSource = keyof typeof SOUND_FACTS;
export type SoundSource = WorldSource | 'cockpit';

type Typed<Kind> = Kind extends 'number' ? number : Kind extends 'boolean' ? boolean : string;
export type FactsOf<Source extends WorldSource> = {
  [Name in keyof (typeof SOUND_FACTS)[Source]]: Typed<(typeof SOUND_FACTS)[Source][Name]>;
};
