// Every mech of a mission. Pilots who fly the same vehicle share its geometry.
import { itemAt } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { Group } from 'three';
import type { Moment } from '../moment';
import type { Air } from '../shading/air';
import { isCoarse } from '../shading/coarse';
import { Actor } from './actor';
import type { Figure } from './figure';
import { liveryOf } from './livery';
import { buildModel, joinModels, type Model } from './model';
import { skinsIn } from './skin';
import { Troop } from './troop';

/** What a frame can spare, beside its map and its effects, for mechs, wrecks and their shadows. */
export const CAST_TRIANGLES = 70_000;

export class Cast {
  readonly group = new Group();
  readonly actors: readonly Actor[];
  private readonly troops: readonly Troop[];

  constructor(seats: readonly Seat[], air: Air) {
    const pieces = Math.max(1, ...seats.map(({ blueprint }) => blueprint.art.pieces.length));
    const [rigid, blended] = [skinsIn(air, pieces, false), skinsIn(air, pieces, true)];
    const vehicles = new Map(seats.map(({ blueprint }) => [blueprint.name, blueprint]));
    const built = [...vehicles.values()].map((vehicle) => buildModel(vehicle, air.images, seats));
    const roles = alikeAmong(built).flatMap((alike) => {
      const skins = itemAt(alike, 0).source ? blended : rigid;
      for (const { geometry } of alike) air.images.equip(skins.body, geometry);
      const models = joinModels(alike);
      const troop = new Troop(itemAt(models, 0).geometry, skins, CAST_TRIANGLES);
      return models.map((model) => ({ model, troop }));
    });
    const names = roles.map(({ model }) => model.vehicle.name);
    this.actors = seats.map((seat) => {
      const { model, troop } = itemAt(roles, names.indexOf(seat.blueprint.name));
      return new Actor(seat, model, troop, liveryOf(seat), air);
    });
    this.troops = [...new Set(roles.map(({ troop }) => troop))];
    for (const { meshes } of this.troops) this.group.add(...meshes);
  }

  draw(moment: Moment): void {
    for (const { shots, kills } of this.actors) shots.length = kills.length = 0;
    for (const shot of moment.world.eventsOf('fire'))
      itemAt(this.actors, shot.seat).shots.push(shot);
    for (const kill of moment.world.eventsOf('kill'))
      itemAt(this.actors, kill.seat).kills.push(kill);
    for (const actor of this.actors) actor.draw(moment);
    for (const troop of this.troops) troop.begin();
    this.ration(moment);
    for (const troop of this.troops) troop.end();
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
      if (isCoarse(moment)) figure.troop.sketch(figure, moment.camera.position);
      else {
        triangles = figure.takeOrnaments(triangles);
        figure.troop.draw(figure);
      }
    }
  }
}

/** The shipped ones are all alike. One with images or a skin has more attributes. */
function alikeAmong(models: readonly Model[]): Model[][] {
  const kindOf = ({ geometry }: Model): string => Object.keys(geometry.attributes).join();
  const kinds = new Set(models.map(kindOf));
  return [...kinds].map((kind) => models.filter((model) => kindOf(model) === kind));
}

function largestShown(figures: readonly Figure[]): Figure[] {
  return figures.filter(({ isShown }) => isShown).sort((a, b) => b.pixels - a.pixels);
}
