// What a pilot has to be proud of besides kills: the objective, a limb, a hit, or staying alive.
import { itemAt, type Highlight } from '@podbay/formats';
import { countOf, inSentence, spanOf } from '../playback/sheets/wording';
import { toSeconds, toTicks } from '../time';
import {
  callsignOf,
  holdsIn,
  longestStintOf,
  ticksOf,
  type Blow,
  type FlightLog,
  type Stint,
} from './flight-log';

/** A highlight that is yet to be cut as a clip. */
export type Feat = Pick<Highlight, 'kind' | 'weight' | 'tick' | 'seat' | 'words'> &
  Partial<Pick<Highlight, 'victim' | 'accolade'>>;

const NOTABLE_HOLD_SECONDS = 3;
/** A limb is credited to a blow that began at most this long before it came off. */
const SEVERING_TICKS = toTicks(1.5);
/** A mech that dies this soon after a moment makes it no survivor's, and no maiming but a kill. */
const DOOMED_TICKS = toTicks(3);
/** A blow of this much damage is as weighty as a hit can be. */
const HEAVY_BLOW = 60;
/** A pilot who is only walking is looked in on this often. */
const GLIMPSE_TICKS = toTicks(20);

export function featsOf(log: FlightLog): Feat[] {
  const personal = log.mission.seats.flatMap(({ index }) => [
    ...targetsOf(log, index),
    ...bestHitOf(log, index),
    ...longestLifeOf(log, index),
  ]);
  return [...holdsOf(log), ...limbsOf(log), ...personal];
}

/** Each is lighter than any feat: a hit, then a blow that was weathered, then a glimpse on the move. */
export function lesserFeatsOf(log: FlightLog, seat: number): Feat[] {
  const callsign = callsignOf(log, seat);
  const heft = ({ amount }: Blow): number => 0.3 * Math.min(1, amount / HEAVY_BLOW);
  const hits = log.blows
    .filter(({ attacker }) => attacker === seat)
    .map((blow): Feat => {
      const { tick, victim } = blow;
      const words = `${callsign} hits ${callsignOf(log, victim)}`;
      return { kind: 'hit', weight: 0.6 + heft(blow), tick, seat, victim, words };
    });
  const inPlay = log.stints
    .filter((stint) => stint.seat === seat)
    .flatMap((stint): Feat[] => {
      const weathered = weatheredIn(log, stint).map((blow): Feat => {
        const words = `${callsign} weathers ${callsignOf(log, blow.attacker)}’s fire`;
        return { kind: 'survival', weight: 0.2 + heft(blow), tick: blow.tick, seat, words };
      });
      const glimpses = Array.from({ length: ticksOf(stint) / GLIMPSE_TICKS }, (_, index): Feat => {
        const tick = stint.fromTick + (index + 0.5) * GLIMPSE_TICKS;
        return { kind: 'survival', weight: 0.1, tick, seat, words: `${callsign} holds the field` };
      });
      return [...weathered, ...glimpses];
    });
  return [...hits, ...inPlay];
}

function holdsOf(log: FlightLog): Feat[] {
  const deed = log.mission.scenario.goal?.kind === 'hill' ? 'takes the hill' : 'seizes the beacon';
  return holdsIn(log).flatMap(({ seat, fromTick: tick, untilTick }): Feat | [] => {
    const seconds = toSeconds(untilTick - tick);
    if (seconds < NOTABLE_HOLD_SECONDS) return [];
    const words = `${callsignOf(log, seat)} ${deed}`;
    const weight = 6 + Math.min(6, seconds / 8);
    return { kind: 'objective', weight, tick, seat, words, accolade: `Held ${spanOf(seconds)}` };
  });
}

function targetsOf(log: FlightLog, seat: number): Feat[] {
  const words = `${callsignOf(log, seat)} downs a target`;
  return log.tally.incidents
    .filter((incident) => incident.kind === 'downed' && incident.seat === seat)
    .map(({ tick }, index) => {
      const accolade = index === 0 ? null : `${countOf(index + 1, 'target')} down`;
      return { kind: 'objective', weight: 5, tick, seat, words, accolade };
    });
}

function limbsOf(log: FlightLog): Feat[] {
  return log.tally.incidents.flatMap((incident): Feat | [] => {
    if (incident.kind !== 'severed') return [];
    const { tick, seat: victim, zone } = incident;
    const blow = log.blows.findLast((each) => each.victim === victim && each.tick <= tick);
    if (!blow || tick - blow.tick > SEVERING_TICKS) return [];
    if (lifeEndOf(log, victim, tick) - tick < DOOMED_TICKS) return [];
    const seat = blow.attacker;
    const limb = inSentence(itemAt(itemAt(log.mission.seats, victim).blueprint.zones, zone).title);
    const words = `${callsignOf(log, seat)} blows off ${callsignOf(log, victim)}’s ${limb}`;
    return { kind: 'limb', weight: 5, tick, seat, victim, words };
  });
}

function bestHitOf(log: FlightLog, seat: number): Feat[] {
  const blow = heaviestOf(log.blows.filter(({ attacker }) => attacker === seat));
  if (!blow) return [];
  const { tick, victim, amount } = blow;
  const words = `${callsignOf(log, seat)} hits ${callsignOf(log, victim)}`;
  const weight = 3 + Math.min(1.5, amount / HEAVY_BLOW);
  return [{ kind: 'hit', weight, tick, seat, victim, words, accolade: 'Best shot' }];
}

/** Its moment is the heaviest blow that the mech shrugged off, or else the middle of its life. */
function longestLifeOf(log: FlightLog, seat: number): Feat[] {
  const stint = longestStintOf(log, seat);
  if (!stint) return [];
  const ticks = ticksOf(stint);
  const tick = heaviestOf(weatheredIn(log, stint))?.tick ?? stint.fromTick + Math.ceil(ticks / 2);
  const words = `${callsignOf(log, seat)} survives for ${spanOf(toSeconds(ticks))}`;
  return [{ kind: 'survival', weight: 1 + Math.min(2, toSeconds(ticks) / 90), tick, seat, words }];
}

function weatheredIn({ blows }: FlightLog, { seat, fromTick, untilTick }: Stint): Blow[] {
  return blows.filter(
    ({ victim, tick }) => victim === seat && tick > fromTick && tick < untilTick - DOOMED_TICKS,
  );
}

function lifeEndOf({ tally, endTick }: FlightLog, seat: number, tick: number): number {
  const end = tally.incidents.find(
    (each) =>
      (each.kind === 'kill' || each.kind === 'removal') && each.seat === seat && each.tick >= tick,
  );
  return Math.min(end?.tick ?? endTick, endTick);
}

function heaviestOf(blows: readonly Blow[]): Blow | undefined {
  return blows.toSorted((a, b) => b.amount - a.amount)[0];
}
