// Reads the keys that many subsystems share: where one sits, its loop, and its generator.
import { itemAt, type PageReader, type Value, type Vehicle } from '@podbay/formats';
import { STARTING_TEMPERATURE } from '../heat-sink';
import type { PowerSpec } from '../power';
import type { UnitSpec } from '../unit';

/** With much more, a cold sink's heat load would already be 1. */
const MAX_COOLANT = 1.5;

interface Needs {
  /** Its heat goes to the loop that its page names, unless it says otherwise. */
  link?: 'bank' | 'none';
  powered?: boolean;
  /** Critical hits reach it only under advanced damage. */
  advanced?: boolean;
}

export function readUnit(page: PageReader, vehicle: Vehicle, needs: Needs = {}): UnitSpec {
  const setting = (key: string): Value => page.optional(key) ?? vehicle.subsystemDefaults.get(key);
  const degradedAt = setting('degradedAt').number({ min: STARTING_TEMPERATURE + 50 });
  return {
    name: nameOf(page),
    title: titleOf(page),
    zone: setting('zone').indexIn(vehicle.zones),
    sink: {
      thermalMass: setting('thermalMass').positive(),
      coolant: setting('coolant').number({ min: 0.01, max: MAX_COOLANT }),
      conductance: setting('conductance').positive(),
      degradedAt,
      failedAt: setting('failedAt').number({ min: degradedAt }),
    },
    link: readLink(page, vehicle, needs),
    power: needs.powered ? readPower(page.get('generator'), setting('volts'), vehicle) : null,
    criticalWeight: setting('criticalWeight').number({ min: 0 }),
    criticalCap: setting('criticalCap').number({ min: 0, max: 1 }),
    isAdvanced: needs.advanced ?? false,
  };
}

function readPower(generator: Value, volts: Value, vehicle: Vehicle): PowerSpec {
  const index = refer(generator, vehicle, 'Generator');
  const rated = itemAt(pagesOf(vehicle, 'Generator'), index).get('ratedVolts');
  if (rated.positive() < volts.positive())
    throw rated.expected(`at least the ${volts.text} volts of what hangs on it`);
  return { generator: index, volts: volts.positive() };
}

/**
 * A page's label is a slice of its file's text, which is compared letter by letter. Having been a
 * key, it is compared by its address, and bots look up dozens of names each time that they think.
 */
export function nameOf({ spelledLabel }: PageReader): string {
  return itemAt(Object.keys({ [spelledLabel]: true }), 0);
}

export function titleOf(page: PageReader): string {
  return page.optional('title')?.text ?? page.spelledLabel;
}

/** The place, among the subsystems of its class, of the one that a line names. */
export function refer(value: Value, vehicle: Vehicle, className: string): number {
  return value.indexIn(namesOf(vehicle, className));
}

function readLink(page: PageReader, vehicle: Vehicle, { link }: Needs): string | null {
  if (link) return link === 'bank' ? 'Bank' : null;
  return itemAt(namesOf(vehicle, 'Condenser'), refer(page.get('loop'), vehicle, 'Condenser')).name;
}

function pagesOf({ subsystems }: Vehicle, className: string): PageReader[] {
  return subsystems.filter((page) => page.get('class').name === className.toLowerCase());
}

function namesOf(vehicle: Vehicle, className: string): { name: string }[] {
  return pagesOf(vehicle, className).map((page) => ({ name: page.spelledLabel }));
}
