// A one-minute mission whose rulings a test makes by hand.
import type { EggHost, LogFrame, Packet } from '@podbay/formats';
import type { Spot } from '../maths';
import { Playback } from '../playback/playback';
import { Rulings } from '../referee/rulings';
import { missionOf } from '../testing';
import { toTicks } from '../time';
import { World } from '../world/world';

const EMPTY_SNAPSHOT: LogFrame = { kind: 'snapshot', tick: 0, roomTick: 0, epoch: 0, packets: [] };

export class StagedMission {
  /** All that it has logged. */
  readonly frames: LogFrame[] = [];
  private readonly world: World;

  /** The pilots stand in a row, far out on the open plain. */
  constructor(pilots: number, hostOf: (seat: number) => Partial<EggHost> = () => ({})) {
    this.world = new World(missionOf(Array.from({ length: pilots }, (_, seat) => hostOf(seat))));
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

  /** Every zone of the mech is this far gone. */
  wound(seconds: number, seat: number, level: number): void {
    const zones = this.world.zonesOf(seat).map(() => level);
    const life = this.world.latest('drop', seat)?.life ?? 1;
    this.log(seconds, [{ kind: 'condition', tick: toTicks(seconds), seat, life, zones }]);
  }

  /** Its log as a spool, which is cut short unless the log has reached the end. */
  playback(): Playback {
    const blocks = [{ startTick: 0, read: () => [EMPTY_SNAPSHOT, ...this.frames] }];
    const { files } = this.world.mission;
    return new Playback({ file: 'staged.spl', formatVersion: 1, files, blocks });
  }

  /** It is worth no points. */
  kill(seconds: number, killer: number, seat: number): void {
    this.rule(seconds, (rulings) => {
      const { life = 1, x = 0, z = 0 } = this.world.latest('drop', seat) ?? {};
      const wreck = { life, x, y: 0, z, heading: 0, lost: [] };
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
    const frame = { kind: 'batch', tick: toTicks(seconds), packets } as const;
    this.frames.push(frame);
    this.world.receive(frame);
  }
}
