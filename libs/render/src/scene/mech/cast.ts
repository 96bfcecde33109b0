// Every mech of a mission. Pilots who fly the same colours share their geometry.
import type { Seat } from '@podbay/sim';
import { Group } from 'three';
import type { Moment } from '../moment';
import type { Air } from '../shading/air';
import { Actor } from './actor';
import { buildLivery, type Livery } from './livery';

export class Cast {
  readonly group = new Group();
  private readonly actors: readonly Actor[];

  constructor(seats: readonly Seat[], air: Air) {
    const liveries = new Map<string, Livery>();
    const liveryOf = (seat: Seat): Livery => {
      const key = [seat.blueprint.name, seat.color, seat.badge, seat.patch].join();
      const livery = liveries.get(key) ?? buildLivery(seat);
      liveries.set(key, livery);
      return livery;
    };
    this.actors = seats.map((seat) => new Actor(seat, liveryOf(seat), air));
    for (const { group } of this.actors) this.group.add(group);
  }

  draw(moment: Moment): void {
    for (const actor of this.actors) actor.draw(moment);
  }
}
