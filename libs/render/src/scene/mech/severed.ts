// A limb that was shot off. Where it is follows from the world's event for it, and mission time.
import type { Packet } from '@podbay/formats';
import { toSeconds, type Ground } from '@podbay/sim';
import { WRECK_SECONDS } from '../effects/death';
import type { Moment } from '../moment';
import type { Figure } from './figure';
import { placeLimb, sunkMetres, throwLimb, type Limb, type Throw } from './limbs';
import { drawLimbFire } from './sparks';

const THROW_METRES = 9;

type Severed = Packet<'severed'>;

const flights = new WeakMap<Severed, Throw>();

/** Takes a lost limb off one pilot's mech or wreck, and shows it where it fell until its time is up. */
export function drawSevered(
  figure: Figure,
  limb: Limb,
  { seat, life }: Pick<Severed, 'seat' | 'life'>,
  { world, tick, brush }: Moment,
): void {
  const severed = world
    .eventsOf('severed')
    .find((event) => event.seat === seat && event.life === life && event.zone === limb.zone);
  const seconds = severed ? Math.max(0, toSeconds(tick - severed.tick)) : Infinity;
  if (!severed || seconds >= WRECK_SECONDS) return figure.hide(limb);

  const flight = flightOf(limb, severed, world.mission.ground);
  const sunk = sunkMetres(seconds, 3 * limb.lyingMetres);
  drawLimbFire(brush, placeLimb(figure.frames, limb, flight, seconds, sunk), seconds, seat);
  figure.loosen(limb);
}

function flightOf(limb: Limb, severed: Severed, ground: Ground): Throw {
  const flight =
    flights.get(severed) ??
    throwLimb(limb, severed, { ground, metres: THROW_METRES, seed: severed.tick });
  flights.set(severed, flight);
  return flight;
}
