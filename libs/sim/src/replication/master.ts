// The master of one seat: it flies that pilot's mech and shots, and says what other hosts need to know.
import { itemAt, type Hit, type MasterPacket, type Packet } from '@podbay/formats';
import { perceive, type Pilot } from '../bots/perception';
import type { Moment, Scene } from '../mech/chassis';
import { HANDS_OFF } from '../mech/controls';
import { startFall } from '../mech/gait';
import { Mech } from '../mech/mech';
import { Ordnance } from '../mech/ordnance';
import { allowanceOf } from '../mission/handicap';
import { climateOf } from '../mission/weather';
import { objectiveOf } from '../objectives/objective';
import { seededRandom } from '../random';
import { isAlive } from '../referee/rulings';
import { AT_REST } from '../world/reckon';
import type { Presence, World } from '../world/world';
import { catchUp } from './catch-up';
import { threatsTo } from './threats';
import { ASK_AGAIN_TICKS, Touches } from './touches';
import { Updates } from './updates';

const MAX_SHOTS_ALOFT = 256;

export class Master {
  /** Null while the pilot has no mech. */
  mech: Mech | null = null;
  private readonly ordnance: Ordnance;
  private readonly touches: Touches;
  /** One serves every tick, and is brought up to date at the start of each. */
  private readonly moment: Moment;
  private readonly claims = new Map<Presence, Hit[]>();
  private announced: MasterPacket[] = [];
  private updates = new Updates();
  private builtLife = 0;
  private askedTick = -Infinity;

  constructor(
    private readonly world: World,
    readonly seat: number,
    private readonly pilot: Pilot,
  ) {
    const { seats, seed, egg, ground } = world.mission;
    this.moment = {
      tick: 0,
      ground,
      others: [],
      controls: HANDS_OFF,
      climate: climateOf(egg),
      announce: (packet) => this.announced.push(packet),
      claim: (victim, hit) => this.claims.set(victim, [...(this.claims.get(victim) ?? []), hit]),
      threats: () => threatsTo(seat, world, this.moment.tick),
      launch: (round) => this.ordnance.launch(round),
    };
    // A rebuilt master numbers its shots on from those that are still remembered.
    const lastShot = world.events.findLast(
      (event) => event.kind === 'flight' && event.seat === seat,
    );
    const nextShot = lastShot?.kind === 'flight' ? lastShot.shot + MAX_SHOTS_ALOFT : 0;
    this.ordnance = new Ordnance(
      seat,
      itemAt(seats, seat).blueprint.weapons,
      seededRandom(seed, seat),
      nextShot,
    );
    this.touches = new Touches(world);
    // A snapshot is heard at its own tick. A mech that was withdrawn has gone nowhere.
    const isInPlay = world.latest('standing', seat)?.status === 'active';
    this.board(isInPlay ? world.heardTick(seat) : 0);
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
      const share = allowanceOf(this.world.mission, packet.seat, this.seat).damage;
      const hits = packet.hits.map((hit) => ({ ...hit, amount: hit.amount * share }));
      mech.chassis.blows.push({ attacker: packet.seat, hits });
    }
  }

  /** Runs one tick, and returns what to send. */
  step(tick: number): MasterPacket[] {
    const { world, seat, mech, moment } = this;
    const announced: MasterPacket[] = (this.announced = []);
    moment.tick = tick;
    moment.others = world.mechsAt(tick).filter((other) => other.seat.index !== seat);

    if (mech) this.fly(mech);
    else this.askForDrop(moment);
    this.ordnance.tick(moment);
    if (this.claims.size > 0) this.announceClaims(moment);
    if (!mech) return announced;

    const hasDied = announced.some(({ kind }) => kind === 'death');
    if (hasDied) this.abandon(mech);
    const packets = this.updates.due(mech, tick, hasDied, tick === world.schedule?.holdTick);
    for (const packet of announced) packets.push(packet);
    return packets;
  }

  /** Builds the mech that the world says this pilot has, if this master has not built it yet. */
  private board(untilTick = 0): void {
    const { world, seat } = this;
    const standing = world.latest('standing', seat);
    const motion = world.replicant(seat)?.motion;
    if (standing?.status === 'out') this.mech = null;
    if (!standing || !motion || !isAlive(standing) || standing.life === this.builtLife) return;

    const { life } = standing;
    const { seats, seed, ground } = world.mission;
    const pose = catchUp(motion, untilTick, ground, itemAt(seats, seat).blueprint.body);
    const state = {
      life,
      pose,
      zones: world.zonesOf(seat),
      vitals: world.latest('vitals', seat)?.values,
    };
    this.mech = new Mech(itemAt(seats, seat), state, seededRandom(seed, seat, life));
    this.builtLife = life;
    this.updates = new Updates();
  }

  private fly(mech: Mech): void {
    const { world, seat, moment } = this;
    const { tick, announce } = moment;
    // After the end, a mech is only there to answer for hits that were made before it.
    const isOver = world.movingTick(tick) < tick;
    if (isOver) Object.assign(mech.chassis.body, AT_REST);
    const objective = objectiveOf(world, seat, tick);
    for (const packet of this.touches.due(mech.chassis, objective, tick)) announce(packet);
    moment.controls = isOver ? HANDS_OFF : this.pilot(perceive(mech, objective, tick));
    mech.tick(moment);
  }

  private announceClaims({ tick, announce }: Scene): void {
    for (const [{ seat: victim, life: victimLife }, hits] of this.claims) {
      announce({ kind: 'claim', tick, seat: this.seat, victim: victim.index, victimLife, hits });
    }
    this.claims.clear();
  }

  private abandon({ chassis: { body, blueprint } }: Mech): void {
    startFall(body, blueprint);
    Object.assign(body, AT_REST, { strideRate: body.strideRate });
    this.mech = null;
  }

  /** A host's clock can be ahead of the room's, which then turns the first request down. */
  private askForDrop({ tick, announce }: Scene): void {
    const standing = this.world.latest('standing', this.seat);
    const isDue = standing?.status === 'dead' && tick >= standing.returnTick;
    if (!isDue || tick - this.askedTick < ASK_AGAIN_TICKS) return;
    this.askedTick = tick;
    announce({ kind: 'dropRequest', tick, seat: this.seat, life: standing.life });
  }
}
