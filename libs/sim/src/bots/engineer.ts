// A bot's other hand, on the soft keys: it reads its gauges and looks after its mech.
import type { Blueprint } from '../mech/blueprint';
import type { Command } from '../mech/controls';
import { valveFor } from '../mech/subsystems/cooling';
import type { Part } from '../mech/subsystems/subsystem';
import type { Perception } from './perception';

/** So many subsystems running hot at once are worth a flush, and worth getting out of the fight for. */
const TOO_MANY_HOT = 2;

export class Engineer {
  /** As of its last round. */
  isRunningHot = false;

  constructor(private readonly blueprint: Blueprint) {}

  round({ gauge }: Perception): Command[] {
    const units = this.blueprint.parts.filter(({ unit }) => unit);
    this.isRunningHot =
      units.filter(({ name }) => gauge(name, 'heatState') !== 'normal').length >= TOO_MANY_HOT;
    const mayFlush = Number(gauge('Reservoir', 'level')) > 0 && !gauge('Reservoir', 'flushing');
    const flush = this.isRunningHot && mayFlush ? [{ action: 'flush' }] : [];
    return [...flush, ...units.flatMap((part) => tend(part, gauge) ?? [])];
  }
}

function tend(
  { name: subsystem, className }: Part,
  gauge: Perception['gauge'],
): Command | undefined {
  const read = (attribute: string): ReturnType<typeof gauge> => gauge(subsystem, attribute);

  switch (className) {
    case 'Cannon':
    case 'MissileLauncher':
      return read('state') === 'jammed' ? { subsystem, action: 'clearJam' } : undefined;
    case 'AmmoBin':
      return Number(read('cookOffSeconds')) > 0 ? { subsystem, action: 'dump' } : undefined;
    case 'Condenser': {
      const value = valveFor(Number(read('temperature')));
      return value === read('valve') ? undefined : { subsystem, action: 'valve', value };
    }
    default:
      return undefined;
  }
}
