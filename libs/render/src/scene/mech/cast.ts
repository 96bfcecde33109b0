// Every mech of a mission. Pilots who fly the same vehicle share its geometry.
import { itemAt } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { Group } from 'three';
import type { Moment } from '../moment';
import type { Air } from '../shading/air';
import { isCoarse } from '../shading/coarse';
import { shareCorners } from '../shading/shared-corners';
import { Actor } from './actor';
import type { Figure } from './figure';
import { liveryOf } from './livery';
import { buildModel, type Model } from './model';
import { Skins } from './skin';

/** What a frame can spare, beside its map and its effects, for mechs, wrecks and their shadows. */
export const CAST_TRIANGLES = 70_000;

export class Cast {
  readonly group = new Group();
  private readonly actors: readonly Actor[];

  constructor(seats: readonly Seat[], air: Air) {
    const models = new Map<string, Model>();
    const pieces = Math.max(1, ...seats.map(({ blueprint }) => blueprint.art.pieces.length));
    const [rigid, blended] = [new Skins(air, pieces), new Skins(air, pieces, true)];
    const skinsOf = ({ isSkinned }: Model): Skins => (isSkinned ? blended : rigid);
    this.actors = seats.map((seat) => {
      const model =
        models.get(seat.blueprint.name) ?? buildModel(seat.blueprint, air.images, seats);
      models.set(seat.blueprint.name, model);
      return new Actor(seat, model, liveryOf(seat), air, skinsOf(model));
    });
    for (const model of models.values()) {
      air.images.equip(skinsOf(model).body, shareCorners(model.geometry));
    }
    for (const { group } of this.actors) this.group.add(group);
  }

  draw(moment: Moment): void {
    for (const { shots, kills } of this.actors) shots.length = kills.length = 0;
    for (const shot of moment.world.eventsOf('fire'))
      itemAt(this.actors, shot.seat).shots.push(shot);
    for (const kill of moment.world.eventsOf('kill'))
      itemAt(this.actors, kill.seat).kills.push(kill);
    for (const actor of this.actors) actor.draw(moment);
    this.ration(moment);
  }

  /** Bodies come first, and mechs before wrecks. What is left goes to those that are drawn largest. */
  private ration(moment: Moment): void {
    const [mechs, wrecks]: [Figure[], Figure[]] = [[], []];
    for (const actor of this.actors) {
      if (actor.mech.settle()) mechs.push(actor.mech);
      for (const { figure } of actor.wrecks) if (figure.settle()) wrecks.push(figure);
    }
    const figures = [...largestShown(mechs), ...largestShown(wrecks)];
    let triangles = CAST_TRIANGLES;
    for (const figure of figures) triangles = figure.takeBody(triangles);
    for (const figure of largestShown(figures)) {
      if (isCoarse(moment)) figure.sketchFrom(moment.camera.position);
      else triangles = figure.takeOrnaments(triangles);
    }
  }
}

function largestShown(figures: readonly Figure[]): Figure[] {
  return figures.filter(({ group }) => group.visible).sort((a, b) => b.pixels - a.pixels);
}
