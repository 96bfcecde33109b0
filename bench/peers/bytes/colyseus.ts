// The same mission served by Colyseus: real patches at 20 Hz, decoded and drawn in the pod's pictures.
import { Decoder, Encoder } from '@colyseus/schema';
import { itemAt, seatOf, type Packet } from '@podbay/formats';
import { ahead, MILLISECONDS_PER_TICK, toSeconds, toTicks } from '@podbay/sim';
import { wireBytesOf } from '@podbay/station';
import { Errors } from '../error/errors';
import { DELAY_MS, type LanFlight } from '../error/lan';
import { blend, type Placing } from '../error/truth';
import { eventBytes } from './colyseus-events';
import { EXTENT_METRES, MechState, MissionState, setNews, setPose } from './colyseus-state';

const PATCH_TICKS = 3;
const STRIDE_TICKS = toTicks(1);
/** A Colyseus message opens with a byte that says what it is. */
const PROTOCOL_BYTES = 1;
/** Its server is taken to know each tick as it happens, with no wait for any pod. */
const DELAY_TICKS = DELAY_MS.least / MILLISECONDS_PER_TICK;

/** What a receiver has of one mech at one patch. */
interface Sample extends Placing {
  tick: number;
  life: number;
  speed: number;
  turnRate: number;
}

/** Where it draws a mech at a tick, from the latest samples, newest first. */
type Receiver = (samples: readonly [Sample, ...Sample[]], tick: number) => Placing;

export interface SetUp {
  title: string;
  sendsRates: boolean;
  /** Whichever does best is the one that counts. */
  receivers: readonly Receiver[];
}

/** Interpolating means drawing 50 ms in the past, which at these speeds is a metre out. */
export const SET_UPS: readonly SetUp[] = [
  { title: 'poses', sendsRates: false, receivers: [0, 0.5, 1].map(extrapolating) },
  { title: 'poses and rates', sendsRates: true, receivers: [alongItsArc] },
];

export interface Served {
  stateBytes: number;
  /** With the events, which ride in the same message as the patch. */
  bytes: number;
  errors: Errors[];
}

export function serve({ mission, truth, pictures }: LanFlight, setUp: SetUp): Served {
  if (mission.ground.extent > EXTENT_METRES) throw new RangeError('The map outgrows the schema');
  const [state, copy] = [new MissionState(), new MissionState()];
  state.mechs.push(...mission.seats.map(() => new MechState()));
  const [encoder, decoder] = [new Encoder(state), new Decoder(copy)];
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();

  const served = { stateBytes: 0, bytes: 0, errors: setUp.receivers.map(() => new Errors()) };
  const samples = mission.seats.map((): Sample[] => []);
  const news: Packet[] = [];
  const patch = (tick: number): void => {
    state.tick = tick % 256;
    for (const packet of news) setNews(itemAt([...state.mechs], seatOf(packet)), packet);
    state.mechs.forEach((mech, seat) => {
      const pose = truth.at(seat, tick);
      if (!pose) return;
      setPose(mech, pose, tick % STRIDE_TICKS === 0);
      if (setUp.sendsRates) Object.assign(mech, { speed: pose.speed, turnRate: pose.turnRate });
    });
    const bytes = encoder.encode();
    decoder.decode(bytes);
    encoder.discardChanges();
    const events = news.splice(0).reduce((sum, packet) => sum + eventBytes(packet), 0);
    served.stateBytes += wireBytesOf(PROTOCOL_BYTES + bytes.length);
    served.bytes += wireBytesOf(PROTOCOL_BYTES + bytes.length + events);

    copy.mechs.forEach(({ x, y, z, heading, twist, elevation, speed, turnRate }, seat) => {
      const life = truth.at(seat, tick)?.life;
      const earlier = itemAt(samples, seat).filter((sample) => sample.life === life);
      const pose = { x, y, z, heading, twist, elevation, speed, turnRate };
      samples[seat] = life ? [{ ...pose, tick, life }, ...earlier.slice(0, 2)] : [];
    });
  };

  let due = PATCH_TICKS;
  for (const { tick, frames } of pictures) {
    news.push(...frames.flatMap(({ packets }) => packets));
    for (; due + DELAY_TICKS <= tick; due += PATCH_TICKS) patch(due);
    for (const [seat, [latest, ...earlier]] of samples.entries()) {
      if (!latest) continue;
      for (const [at, draw] of setUp.receivers.entries()) {
        const shown = draw([latest, ...earlier], tick);
        itemAt(served.errors, at).add(truth, seat, latest.life, tick, shown);
      }
    }
  }
  return served;
}

/** On through its last two samples, bent by so much of the curve through the last three. */
function extrapolating(bend: number): Receiver {
  return ([latest, before, first], tick) => {
    if (!before) return latest;
    const share = (tick - latest.tick) / PATCH_TICKS;
    const line = blend(before, latest, 1 + share);
    return first ? blend(line, blend(first, before, 2 + share), (-bend * share) / 2) : line;
  };
}

function alongItsArc(samples: readonly [Sample, ...Sample[]], tick: number): Placing {
  const [latest, before = latest] = samples;
  const seconds = toSeconds(tick - latest.tick);
  const share = (tick - latest.tick) / PATCH_TICKS;
  const speed = latest.speed && latest.speed + ((latest.speed - before.speed) * share) / 2;
  const turn = latest.turnRate * seconds;
  const spot = ahead(latest, latest.heading + turn / 2, speed * seconds);
  return { ...blend(before, latest, 1 + share), ...spot, heading: latest.heading + turn };
}
