// The master of one seat: it flies that pilot's mech, and says what the other hosts need to know.
import { itemAt, quantise, type Hit, type MasterPacket, type Packet } from '@podbay/formats';
import type { Perception, Pilot } from '../bots/perception';
import type { Moment } from '../mech/chassis';
import { HANDS_OFF } from '../mech/controls';
import { startFall } from '../mech/gait';
import { Mech } from '../mech/mech';
import { visibilityOf } from '../mission/weather';
import { seededRandom } from '../random';
import { isAlive } from '../referee/rulings';
import { toTicks } from '../time';
import { AT_REST, reckon, type Motion } from '../world/reckon';
import type { Presence, World } from '../world/world';
import { HEARTBEAT_TICKS, isUpdateDue } from './updates';

/** A host's clock can be ahead of the room's, which then turns the first request down. */
const ASK_AGAIN_TICKS = toTicks(0.25);

export class Master {
  /** Null while the pilot has no mech. */
  mech: Mech | null = null;
  private builtLife = 0;
  private sent: Motion | null = null;
  private savedTick = -Infinity;
  private askedTick = -Infinity;

  constructor(
    private readonly world: World,
    readonly seat: number,
    private readonly pilot: Pilot,
  ) {
    this.board();
  }

  /** Takes in a packet that the world has just taken in. */
  hear(packet: Packet): void {
    if (packet.kind === 'standing' && packet.seat === this.seat) this.board();
    const { mech } = this;
    if (
      packet.kind === 'claim' &&
      packet.victim === this.seat &&
      packet.victimLife === mech?.chassis.life
    ) {
      mech.chassis.blows.push({ attacker: packet.seat, hits: packet.hits });
    }
  }

  /** Runs one tick, and returns what to send. */
  step(tick: number): MasterPacket[] {
    const { mech, seat } = this;
    if (!mech) return this.askForDrop(tick);

    const announced = this.fly(mech, tick);
    const { body, blueprint, life } = mech.chassis;
    const hasDied = announced.some(({ kind }) => kind === 'death');
    if (hasDied) {
      startFall(body, blueprint);
      Object.assign(body, AT_REST, { strideRate: body.strideRate });
      this.mech = null;
    }

    const packets: MasterPacket[] = [];
    if (hasDied || !this.sent || isUpdateDue(this.sent, body, tick)) {
      this.sent = quantise(motionOf(mech, tick));
      packets.push(this.sent);
    }
    if (tick - this.savedTick >= HEARTBEAT_TICKS) {
      this.savedTick = tick;
      packets.push({ kind: 'vitals', tick, seat, life, values: mech.save() });
    }
    return [...packets, ...announced];
  }

  /** Builds the mech that the world says this pilot has, if this master has not built it yet. */
  private board(): void {
    const { world, seat } = this;
    const standing = world.latest('standing', seat);
    const motion = world.replicant(seat)?.motion;
    if (!standing || !motion || !isAlive(standing) || standing.life === this.builtLife) return;

    const { life } = standing;
    const pose = reckon(motion, motion.tick);
    const state = {
      life,
      pose,
      zones: world.zonesOf(seat),
      vitals: world.latest('vitals', seat)?.values,
    };
    const { seats, seed } = world.mission;
    this.mech = new Mech(itemAt(seats, seat), state, seededRandom(seed, seat, life));
    this.builtLife = life;
    this.sent = null;
  }

  private fly(mech: Mech, tick: number): MasterPacket[] {
    const { world, seat } = this;
    const announced: MasterPacket[] = [];
    const claims = new Map<Presence, Hit[]>();
    // After the end, a mech is only there to answer for hits that were made before it.
    const isOver = world.movingTick(tick) < tick;

    const moment: Moment = {
      tick,
      controls: isOver ? HANDS_OFF : this.pilot(perceive(mech, tick)),
      ground: world.mission.ground,
      others: world.mechsAt(tick).filter((other) => other.seat.index !== seat),
      visibility: visibilityOf(world.mission.egg),
      announce: (packet) => announced.push(packet),
      claim: (victim, hit) => claims.set(victim, [...(claims.get(victim) ?? []), hit]),
    };
    if (isOver) Object.assign(mech.chassis.body, AT_REST);
    mech.tick(moment);

    for (const [victim, hits] of claims) {
      announced.push({
        kind: 'claim',
        tick,
        seat,
        victim: victim.seat.index,
        victimLife: victim.life,
        hits,
      });
    }
    return announced;
  }

  private askForDrop(tick: number): MasterPacket[] {
    const standing = this.world.latest('standing', this.seat);
    const isDue = standing?.status === 'dead' && tick >= standing.returnTick;
    if (!isDue || tick - this.askedTick < ASK_AGAIN_TICKS) return [];
    this.askedTick = tick;
    return [{ kind: 'dropRequest', tick, seat: this.seat, life: standing.life }];
  }
}

export function motionOf({ chassis }: Mech, tick: number): Motion {
  return { ...chassis.body, kind: 'motion', tick, seat: chassis.seat.index, life: chassis.life };
}

function perceive(mech: Mech, tick: number): Perception {
  const { life, body, contacts } = mech.chassis;
  return { tick, life, pose: body, contacts, gauge: (name) => mech.read(name) };
}
