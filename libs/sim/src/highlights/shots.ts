// How a highlight is filmed: on its pilot for the run-up, and then on whoever pays for it.
import type { Highlight } from '@podbay/formats';
import type { ForesightShot } from '../director/director';
import { BEAT_TICKS, Logbook, mechAt, type Forecast } from '../director/forecast';
import { chooseShot } from '../director/rehearsal';
import type { Playback } from '../playback/playback';
import { toTicks } from '../time';

/** Of the time before the moment: the victim's share, and the least that is worth a shot of the pilot. */
const SHARES = { onVictim: 0.4, leastOnPilot: 0.5 };
/** With less time than this before the moment, there is none for two shots. */
const TWO_SHOTS_TICKS = toTicks(1.8);

/**
 * Each is on from its `fromTick` until the next, or the highlight's end. They begin late for a mech
 * that dropped during the clip, and there are none if no mech of the highlight's is there to film.
 * `earlier` are shots not to repeat. @throws InputError
 */
export function shotsOfHighlight(
  playback: Playback,
  highlight: Highlight,
  earlier: readonly ForesightShot[] = [],
): ForesightShot[] {
  const { seat, victim, tick, fromTick, untilTick } = highlight;
  const forecast = hindsightOf(playback, highlight);
  const shots: ForesightShot[] = [];
  const film = (subject: number, foe: number | null, beats: number[], endTick: number): void => {
    const [openingTick] = beats;
    const mech = openingTick !== undefined && mechAt(forecast, subject, openingTick);
    if (!mech) return;
    const kill = forecast.kills.find((each) => each.victim === subject && each.life === mech.life);
    const assignment = { mech, foe, fromTick: openingTick, untilTick: endTick, kill: kill ?? null };
    shots.push(chooseShot(forecast, assignment, [...earlier, ...shots]));
  };

  const onVictim = victim === null ? [] : beatsAlive(forecast, victim, fromTick, tick);
  const leadTicks = tick - fromTick;
  const isHurried =
    leadTicks < TWO_SHOTS_TICKS && mechAt(forecast, seat, fromTick + BEAT_TICKS) !== undefined;
  const cutTick = isHurried
    ? undefined
    : onVictim.find((beat) => beat >= tick - SHARES.onVictim * leadTicks);
  const onPilot = beatsAlive(forecast, seat, fromTick, cutTick ?? tick);
  if (victim === null || cutTick === undefined) {
    film(seat, victim, onPilot, untilTick);
  } else if (onPilot.length * BEAT_TICKS < SHARES.leastOnPilot * leadTicks) {
    film(victim, seat, onVictim, untilTick);
  } else {
    film(seat, victim, onPilot, cutTick);
    film(victim, seat, [cutTick], untilTick);
  }
  return shots;
}

/** It reads only the blocks that the clip is in. */
function hindsightOf(playback: Playback, { fromTick, untilTick }: Highlight): Forecast {
  const logbook = new Logbook(playback.mission);
  const { blocks } = playback.spool;
  blocks.forEach(({ startTick }, block) => {
    if (startTick <= untilTick && (blocks[block + 1]?.startTick ?? Infinity) >= fromTick)
      for (const frame of playback.read(block)) logbook.hear(frame);
  });
  return logbook.forecast(untilTick);
}

/** The beats of a span in which a pilot has the last mech that they had in it. */
function beatsAlive(
  forecast: Forecast,
  seat: number,
  fromTick: number,
  untilTick: number,
): number[] {
  const first = Math.ceil(fromTick / BEAT_TICKS);
  const count = Math.ceil(untilTick / BEAT_TICKS) - first;
  const beats = Array.from({ length: count }, (_, index) => (first + index) * BEAT_TICKS);
  const lives = beats.map((beat) => mechAt(forecast, seat, beat)?.life);
  const life = lives.findLast((each) => each !== undefined);
  return beats.filter((_, index) => life !== undefined && lives[index] === life);
}
