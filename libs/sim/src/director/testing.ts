// A one-minute mission whose rulings a test makes by hand.
import type { Packet } from '@podbay/formats';
import type { Spot } from '../maths';
import { Rulings } from '../referee/rulings';
import { missionOf } from '../testing';
import { toTicks } from '../time';
import { World } from '../world/world';

export class StagedMission {
  private readonly world: World;

  /** The pilots stand in a row, far out on the open plain. */
  constructor(pilots: number) {
    this.world = new World(missionOf(Array.from({ length: pilots }, () => ({}))));
    const timing = { startRoomTick: 0, startTick: 0, holdTick: null, endTick: toTicks(60) };
    this.log(0, [{ kind: 'schedule', tick: 0, ...timing }]);
    for (let seat = 0; seat < pilots; seat++) this.drop(0, seat, { x: 100 * seat, z: 2000 });
  }

  unlaunched(): World {
    return new World(this.world.mission);
  }

  /** The world, having forgotten whatever it would have by then. */
  at(seconds: number): World {
    this.log(seconds, []);
    return this.world;
  }

  drop(seconds: number, seat: number, { x, z }: Spot, heading = 0): void {
    this.rule(seconds, (rulings) => {
      const life = rulings.standing(seat).life + 1;
      rulings.announce({ kind: 'drop', tick: rulings.tick, seat, life, x, y: 0, z, heading });
      rulings.amend(seat, { life, status: 'active' });
    });
  }

  award(seconds: number, seat: number, points: number): void {
    this.rule(seconds, (rulings) => rulings.award(seat, points, 'damage'));
  }

  /** It is worth no points. */
  kill(seconds: number, killer: number, seat: number): void {
    this.rule(seconds, (rulings) => {
      const wreck = { life: 1, x: 0, y: 0, z: 0, heading: 0, lost: [] };
      const { tick } = rulings;
      rulings.announce({ kind: 'kill', tick, seat, killer, cause: 'destroyed', ...wreck });
      rulings.add(killer, 'kills', 1);
      rulings.add(seat, 'deaths', 1);
      rulings.amend(seat, { status: 'dead' });
    });
  }

  private rule(seconds: number, make: (rulings: Rulings) => void): void {
    const rulings = new Rulings(this.world, toTicks(seconds));
    make(rulings);
    this.log(seconds, rulings.packets());
  }

  private log(seconds: number, packets: Packet[]): void {
    this.world.receive({ kind: 'batch', tick: toTicks(seconds), packets });
  }
}
