// What a group of widgets repeats for, and the readings that each copy has of its own.
import type { Value } from '@podbay/formats';
import { partsOfClass } from '../cockpit/rows';
import type { PageName } from '../cockpit/soft-keys';
import { clamp } from '../maths';
import type { Blueprint } from '../mech/blueprint';
import { FITNESSES, STARTING_TEMPERATURE } from '../mech/heat-sink';
import { OUTAGES } from '../mech/subsystems/mount';
import { CLASS_NAMES } from '../mech/subsystems/roster';
import type { AttributeValue, Part, Weapon } from '../mech/subsystems/subsystem';
import type { UnitSpec } from '../mech/unit';
import { figure, flag, wording, type DisplayState, type Readings } from './readings';

export interface Member {
  name: string;
  title: string;
  /** Null for a zone. */
  className: string | null;
  readings: Readings;
}

type Own = (attribute: string) => AttributeValue | undefined;

const KINDS: Record<string, (part: Part) => unknown> = {
  subsystem: ({ unit }) => unit,
  powered: ({ unit }) => unit?.power,
  weapon: ({ weapon }) => weapon,
};

/** The worst comes first. */
const FAULTS: Record<string, (own: Own) => unknown> = {
  destroyed: (own) => own('damage') === 1,
  cookingOff: (own) => own('cookOffSeconds'),
  overheated: (own) => own('heatState') === 'failed',
  shorted: (own) => own('state') === 'shorted',
  off: (own) => own('state') === 'off',
  starting: (own) => own('state') === 'spinningUp' || own('power') === 'starting',
  unpowered: (own) => (own('power') ?? 'ready') !== 'ready',
  jammed: (own) => own('state') === 'jammed',
  leaking: (own) => own('leaking'),
  dumping: (own) => own('dumping'),
  empty: (own) => own('rounds') === 0 || own('stock') === 0,
  hot: (own) => own('heatState') === 'degraded',
  damaged: (own) => own('damage'),
  unsteady: (own) => own('alarm'),
};
const FAULT_WORDS = Object.keys(FAULTS);
const STOPPAGES: readonly string[] = [...OUTAGES, 'jammed', 'empty'];
const READINESS = [...STOPPAGES, 'dumping', 'rear', 'away', 'charging', 'reloading', 'ready'];

/** In the roster's order. @throws InputError */
export function membersOf(each: Value, blueprint: Blueprint, page: PageName): Member[] {
  const choices = ['zone', ...Object.keys(KINDS), ...CLASS_NAMES];
  const kinds = each.words().map((word) => each.choice(choices, word));
  const parts = blueprint.parts
    .filter((part) => kinds.some((kind) => kind === part.className || KINDS[kind]?.(part)))
    .map((part) => partMember(part, blueprint, page));
  return kinds.includes('zone') ? [...blueprint.zones.map(zoneMember), ...parts] : parts;
}

function zoneMember({ name, title }: Blueprint['zones'][number], zone: number): Member {
  const armour = figure(({ world, seat }) => 1 - (world.zonesOf(seat.index)[zone] ?? 0));
  return { name, title, className: null, readings: { title: wording(() => title), armour } };
}

function partMember(part: Part, blueprint: Blueprint, page: PageName): Member {
  const { name, title, className, unit, weapon } = part;
  const tag = title.replace(/.*\s/, '');
  const bin = partsOfClass(blueprint, 'AmmoBin')[part.bin ?? -1];
  const readings = {
    title: wording(() => title),
    tag: wording(() => tag),
    chosen: flag(({ panel }) => panel.cursors[page] === name),
    ...(unit && unitReadings(unit, blueprint)),
    ...(weapon && { readiness: wording((state) => readinessOf(weapon, bin, state), READINESS) }),
  };
  return { name, title, className, readings };
}

function unitReadings({ name, sink, power }: UnitSpec, blueprint: Blueprint): Readings {
  const cooled = blueprint.parts.filter((part) => part.name === name || part.unit?.link === name);
  const generators = partsOfClass(blueprint, 'Generator');
  return {
    heat: figure((state) => {
      const rise = Number(ownOf(name, state)('temperature') ?? 0) - STARTING_TEMPERATURE;
      return clamp(rise / (sink.failedAt - STARTING_TEMPERATURE), 0, 1);
    }),
    worstHeat: wording((state) => {
      const states = cooled.map((part) => ownOf(part.name, state)('heatState'));
      return FITNESSES.findLast((fitness) => states.includes(fitness)) ?? 'normal';
    }, FITNESSES),
    fault: wording(
      (state) => {
        const own = ownOf(name, state);
        return FAULT_WORDS.find((fault) => FAULTS[fault]?.(own)) ?? 'none';
      },
      [...FAULT_WORDS, 'none'],
    ),
    ...(power && {
      supply: wording(
        (state) => String(ownOf(name, state)('generator')),
        generators.map((generator) => generator.name),
      ),
    }),
  };
}

/** What will not mend by itself comes before where the pilot is looking, and that before loading. */
function readinessOf(
  { name, facesRear }: Weapon,
  bin: Part | undefined,
  state: DisplayState,
): string {
  const own = ownOf(name, state);
  const condition = String(own('state'));
  if (STOPPAGES.includes(condition)) return condition;
  if (bin && ownOf(bin.name, state)('dumping')) return 'dumping';
  if (!own('armed')) return facesRear ? 'rear' : 'away';
  if (own('ready')) return 'ready';
  return condition === 'recoiling' ? 'reloading' : 'charging';
}

function ownOf(subsystem: string, { attributes }: DisplayState): Own {
  return (attribute) => attributes[`${subsystem}.${attribute}`];
}
