// What a pilot has to be proud of besides kills: the objective, a limb, a hit, or staying alive.
import { itemAt, type Highlight } from '@podbay/formats';
import type { Mission } from '../mission/mission';
import type { Incident } from '../playback/sheets/tally';
import { countOf, inSentence, spanOf } from '../playback/sheets/wording';
import { toSeconds, toTicks } from '../time';

/** A highlight that is yet to be cut as a clip. */
export type Feat = Pick<Highlight, 'kind' | 'weight' | 'tick' | 'seat' | 'words'> &
  Partial<Pick<Highlight, 'victim' | 'accolade'>>;

/** A volley that struck an enemy. */
export interface Blow {
  tick: number;
  attacker: number;
  victim: number;
  amount: number;
}

export interface FlightLog {
  mission: Mission;
  endTick: number;
  incidents: readonly Incident[];
  blows: readonly Blow[];
}

const NOTABLE_HOLD_SECONDS = 3;
/** A limb is credited to a blow that began at most this long before it came off. */
const SEVERING_TICKS = toTicks(1.5);
/** A mech that dies this soon after a moment makes it no survivor's, and no maiming but a kill. */
const DOOMED_TICKS = toTicks(3);
/** A blow of this much damage is as weighty as a hit can be. */
const HEAVY_BLOW = 60;

export function featsOf(log: FlightLog): Feat[] {
  const personal = log.mission.seats.flatMap(({ index }) => [
    ...targetsOf(log, index),
    ...bestHitOf(log, index),
    ...longestLifeOf(log, index),
  ]);
  return [...holdsOf(log), ...limbsOf(log), ...personal];
}

export function callsignOf({ mission }: FlightLog, seat: number): string {
  return itemAt(mission.seats, seat).callsign;
}

function holdsOf(log: FlightLog): Feat[] {
  const deed = log.mission.scenario.goal?.kind === 'hill' ? 'takes the hill' : 'seizes the beacon';
  const holds = log.incidents.filter((incident) => incident.kind === 'hold');
  return holds.flatMap(({ tick, holder: seat }, index): Feat | [] => {
    const seconds = toSeconds((holds[index + 1]?.tick ?? log.endTick) - tick);
    if (seat === null || seconds < NOTABLE_HOLD_SECONDS) return [];
    const words = `${callsignOf(log, seat)} ${deed}`;
    const weight = 6 + Math.min(6, seconds / 8);
    return { kind: 'objective', weight, tick, seat, words, accolade: `Held ${spanOf(seconds)}` };
  });
}

function targetsOf(log: FlightLog, seat: number): Feat[] {
  const words = `${callsignOf(log, seat)} downs a target`;
  return log.incidents
    .filter((incident) => incident.kind === 'downed' && incident.seat === seat)
    .map(({ tick }, index) => {
      const accolade = index === 0 ? null : `${countOf(index + 1, 'target')} down`;
      return { kind: 'objective', weight: 5, tick, seat, words, accolade };
    });
}

function limbsOf(log: FlightLog): Feat[] {
  return log.incidents.flatMap((incident): Feat | [] => {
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
  const [life] = log.incidents
    .filter((incident) => incident.kind === 'drop' && incident.seat === seat)
    .map(({ tick }) => ({ fromTick: tick, ticks: lifeEndOf(log, seat, tick) - tick }))
    .sort((a, b) => b.ticks - a.ticks);
  if (!life) return [];
  const { fromTick, ticks } = life;
  const weathered = log.blows.filter(
    ({ victim, tick }) =>
      victim === seat && tick > fromTick && tick < fromTick + ticks - DOOMED_TICKS,
  );
  const tick = heaviestOf(weathered)?.tick ?? fromTick + Math.round(ticks / 2);
  const words = `${callsignOf(log, seat)} survives for ${spanOf(toSeconds(ticks))}`;
  return [{ kind: 'survival', weight: 1 + Math.min(2, toSeconds(ticks) / 90), tick, seat, words }];
}

function lifeEndOf({ incidents, endTick }: FlightLog, seat: number, tick: number): number {
  const end = incidents.find(
    (each) =>
      (each.kind === 'kill' || each.kind === 'removal') && each.seat === seat && each.tick >= tick,
  );
  return Math.min(end?.tick ?? endTick, endTick);
}

function heaviestOf(blows: readonly Blow[]): Blow | undefined {
  return blows.toSorted((a, b) => b.amount - a.amount)[0];
}
