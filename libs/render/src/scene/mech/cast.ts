// Every mech of a mission. Pilots who fly the same vehicle share its geometry.
import { itemAt } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { Group } from 'three';
import type { Moment } from '../moment';
import type { Air } from '../shading/air';
import { Actor } from './actor';
import { liveryOf } from './livery';
import { buildModel, type Model } from './model';

export class Cast {
  readonly group = new Group();
  private readonly actors: readonly Actor[];

  constructor(seats: readonly Seat[], air: Air) {
    const models = new Map<string, Model>();
    this.actors = seats.map((seat) => {
      const model = models.get(seat.blueprint.name) ?? buildModel(seat.blueprint);
      models.set(seat.blueprint.name, model);
      return new Actor(seat, model, liveryOf(seat, seats), air);
    });
    for (const { group } of this.actors) this.group.add(group);
  }

  draw(moment: Moment): void {
    for (const { shots, kills } of this.actors) shots.length = kills.length = 0;
    for (const event of moment.world.events) {
      if (event.kind === 'fire') itemAt(this.actors, event.seat).shots.push(event);
      else if (event.kind === 'kill') itemAt(this.actors, event.seat).kills.push(event);
    }
    for (const actor of this.actors) actor.draw(moment);
  }
}
