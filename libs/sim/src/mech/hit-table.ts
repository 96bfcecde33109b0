// Picks the zone for a hit that was not aimed: a layer, then a slice, then one weighted draw.
import { itemAt, type Vehicle } from '@podbay/formats';
import { draw, type Random } from '../random';
import { toTicks } from '../time';

const SUCCESSION_TICKS = toTicks(0.5);
const STAYING_CHANCE = 0.82;

export interface Approach {
  /** Where it comes from, leftward from the legs' heading. */
  direction: number;
  /** Above the feet. */
  height: number;
  twist: number;
}

/** The draws on one mech. It remembers the last, because hits in quick succession cluster. */
export class HitTable {
  private last = { zone: -1, tick: -Infinity };

  constructor(
    private readonly vehicle: Pick<Vehicle, 'hitTable' | 'zones'>,
    private readonly random: Random,
  ) {}

  /** `levels` is each zone's damage. What has been shot away lets the hit through to the rest. */
  draw({ direction, height, twist }: Approach, levels: readonly number[], tick: number): number {
    const { hitTable } = this.vehicle;
    const layer =
      hitTable.findLast(({ fromHeight }) => fromHeight <= height) ?? itemAt(hitTable, 0);
    const turns = (direction - (layer.twists ? twist : 0)) / (2 * Math.PI);
    const { length } = layer.slices;
    const slice = itemAt(layer.slices, Math.round((turns - Math.floor(turns)) * length) % length);

    const left = slice.filter(({ zone }) => itemAt(levels, zone) < 1);
    if (left.length === 0) return this.vehicle.zones.findIndex(({ vital }) => vital);

    const follows = tick - this.last.tick <= SUCCESSION_TICKS && itemAt(levels, this.last.zone) < 1;
    const others = left.filter(({ zone }) => !follows || zone !== this.last.zone);
    const stays = follows && (others.length === 0 || this.random() < STAYING_CHANCE);
    this.last = { zone: stays ? this.last.zone : draw(this.random, others).zone, tick };
    return this.last.zone;
  }
}
