// The effects that belong to the fight as a whole, and to no one mech.
import { shotsAt, type Mission } from '@podbay/sim';
import type { Moment } from '../moment';
import { Muzzles } from '../muzzles';
import { drawDeath } from './death';
import { drawExplosion, explosionsIn } from './explosions';
import { drawFlight } from './flights';
import { drawObjectives } from './objectives';
import { drawVapour } from './signals';

export class Battle {
  private readonly muzzles: Muzzles;

  constructor({ seats }: Mission) {
    this.muzzles = new Muzzles(seats);
  }

  draw({ world, tick, brush, insideSeat }: Moment): void {
    drawObjectives(brush, world, tick, insideSeat);
    for (const mech of world.mechsAt(tick)) {
      if (world.latest('signals', mech.seat.index)?.venting) drawVapour(brush, mech, tick);
    }
    for (const shot of shotsAt(world, tick)) {
      drawFlight(brush, shot, tick, this.muzzles.offsetOf(world, shot, tick));
    }
    for (const explosion of explosionsIn(world)) drawExplosion(brush, explosion, tick);
    for (const event of world.events) if (event.kind === 'kill') drawDeath(brush, event, tick);
  }
}
