// How a bot sees at night: it works the searchlight or the thermal sight, as its skill has it.
import type { Blueprint } from '../mech/blueprint';
import type { Command } from '../mech/controls';
import { toTicks } from '../time';
import type { Perception } from './perception';
import type { Skill } from './skill';

/** A fight is not over because its target is lost for a moment. */
const LULL_TICKS = toTicks(6);

export class Lookout {
  private engagedTick = -Infinity;

  constructor(
    private readonly blueprint: Blueprint,
    private readonly habit: Skill['nightSight'],
  ) {}

  /** It has a target within its weapons' reach. */
  engage(tick: number): void {
    this.engagedTick = tick;
  }

  round({ tick, gauge }: Perception): Command[] {
    const [className, action] =
      this.habit === 'thermalSight'
        ? ['ThermalSight', 'thermalSight']
        : ['Searchlight', 'searchlight'];
    const isWanted = this.habit !== 'searchlightInFights' || tick - this.engagedTick < LULL_TICKS;
    return this.blueprint.parts
      .filter((part) => part.className === className && gauge(part.name, 'on') !== isWanted)
      .map(({ name }) => ({ subsystem: name, action, value: Number(isWanted) }));
  }
}
