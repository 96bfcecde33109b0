// The effects that belong to the fight as a whole, and to no one mech.
import { explosionsOf, shotsAt, toSeconds, type Mission } from '@podbay/sim';
import type { Moment } from '../moment';
import { Muzzles } from '../muzzles';
import { drawDeath } from './death';
import { drawExplosion } from './explosions';
import { drawFlight, LINGER_TICKS } from './flights';
import { drawFootfalls } from './footfalls';
import { drawKnockDowns } from './knock-downs';
import { drawObjectives } from './objectives';
import { drawCoolant } from './trails';

export class Battle {
  private readonly muzzles: Muzzles;

  constructor({ seats }: Mission) {
    this.muzzles = new Muzzles(seats);
  }

  /** The most telling come first, since a brush that is full leaves out the last. */
  draw({ world, tick, brush, insideSeat }: Moment): void {
    drawObjectives(brush, world, tick, insideSeat);
    for (const kill of world.eventsOf('kill')) drawDeath(brush, kill, tick);
    for (const explosion of explosionsOf(world)) {
      drawExplosion(brush, explosion, tick, world.mission.ground);
    }
    for (const shot of shotsAt(world, tick, LINGER_TICKS))
      drawFlight(brush, shot, tick, this.muzzles.offsetOf(shot));
    drawKnockDowns(brush, world, tick);
    for (const mech of world.mechsAt(tick)) {
      const { index } = mech.seat;
      if (world.latest('signals', index)?.venting)
        drawCoolant(brush, mech, toSeconds(tick) + index);
      if (tick === world.movingTick(tick)) drawFootfalls(brush, mech);
    }
  }
}
