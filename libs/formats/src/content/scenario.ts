// `.scn`: what a mission is fought for, how it is scored, and how pilots return.
import type { CatalogItem } from '../egg/egg';
import type { Place } from '../input-error';
import type { NotationReader, PageReader } from '../notation/reader';
import { readHeading, readSides } from './catalog';
import type { Content } from './content';
import { readHandicap, type Handicap } from './handicap';
import { readPrompts, type PromptSpec } from './prompts';

/** Costs are negative, and what a file leaves out is worth nothing. */
export interface Points {
  /** For each unit, between mechs of equal weight. */
  damage: number;
  kill: number;
  /** On top of a kill, for each ton by which the victim is the heavier. */
  heavierKill: number;
  death: number;
  /** On top of the death. */
  eject: number;
  friendlyDamage: number;
  friendlyKill: number;
}

/** `points` are for a second's holding, or for one target. The map says where each of these is. */
export type Goal = { points: number; place: Place } & (
  | { kind: 'hill' }
  | { kind: 'beacon'; homeSeconds: number }
  | { kind: 'target'; raiseSeconds: number }
);

export interface Scenario extends CatalogItem {
  returnSeconds: number;
  protectionSeconds: number;
  /** Null for no limit. An egg's `lives` overrides it. */
  lives: number | null;
  /** The teams that pilots are split into, unless the egg names its own. Empty for no teams. */
  teams: readonly string[];
  points: Points;
  /** When given, the last side left wins, and this is what outlasting an enemy is worth. */
  outlastPoints: number | null;
  goal: Goal | null;
  handicap: Handicap | null;
  prompts: readonly PromptSpec[];
}

export function readScenario(content: Content, name: string): Scenario {
  const file = content.open(`${name}.scn`);
  const page = file.get('scenario');
  const outlastPoints = file.optional('laststanding')?.get('points').integer({ min: 1 }) ?? null;
  const isLastStanding = outlastPoints !== null;
  const sides = readSides(page);
  if (isLastStanding && !sides.lives) throw page.fault('expected lives, to go with [laststanding]');
  const handicap = page.optional('handicap');
  return {
    ...readHeading(name, page),
    returnSeconds: page.get('returnSeconds').number({ min: 0, max: 5 }),
    protectionSeconds: page.get('protectionSeconds').number({ min: 0, max: 30 }),
    ...sides,
    points: readPoints(file.optional('points'), !isLastStanding),
    outlastPoints,
    goal: readGoal(file),
    handicap: handicap ? readHandicap(content.open(handicap)) : null,
    prompts: readPrompts(file),
  };
}

/** Where the last one standing wins, a cost could rank a pilot below one whom they outlasted. */
function readPoints(page: PageReader | undefined, allowsCosts: boolean): Points {
  const gain = (key: string): number => page?.optional(key)?.number({ min: 0 }) ?? 0;
  const cost = (key: string): number => {
    const value = page?.optional(key);
    if (value && !allowsCosts) throw value.expected('no costs beside [laststanding]');
    return value?.number({ max: 0 }) ?? 0;
  };
  return {
    damage: gain('damage'),
    kill: gain('kill'),
    heavierKill: gain('heavierKill'),
    death: cost('death'),
    eject: cost('eject'),
    friendlyDamage: cost('friendlyDamage'),
    friendlyKill: cost('friendlyKill'),
  };
}

function readGoal(file: NotationReader): Goal | null {
  const [hill, beacon, targets] = ['hill', 'beacon', 'targets'].map((name) => file.optional(name));
  const [page, another] = [hill, beacon, targets].filter((given) => given !== undefined);
  if (!page) return null;
  if (another) throw another.fault(`cannot be in the same scenario as [${page.name}]`);

  const goal = { points: page.get('points').integer({ min: 1 }), place: page.place };
  if (beacon) return { ...goal, kind: 'beacon', homeSeconds: page.get('homeSeconds').positive() };
  if (hill) return { ...goal, kind: 'hill' };
  return { ...goal, kind: 'target', raiseSeconds: page.get('raiseSeconds').positive() };
}
