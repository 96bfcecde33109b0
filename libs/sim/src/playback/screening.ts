// Plays a spool to a director as a delayed feed, films what it asks for, and measures the result.
import { itemAt, type LogFrame } from '@podbay/formats';
import { classicDirector } from '../director/classic';
import type { CameraShot, Director } from '../director/director';
import { filmShot, type Take } from '../director/film';
import { ForesightDirector } from '../director/foresight';
import { countShowable, killsIn, Witness } from '../director/measure';
import { toSeconds, toTicks } from '../time';
import type { Playback } from './playback';
import { rounded } from './reports';

export interface Screening {
  director: 'classic' | 'foresight';
  /** Without one, the director sees the whole mission. */
  delaySeconds?: number | undefined;
}

export interface SpoolShots {
  shots: { t: number; duration: number; subject: string; kind: CameraShot['kind'] }[];
  kills: number;
  killsShowable: number;
  killsShown: number;
  airtime: Record<string, number>;
  /** Offered over the shots, and counted in none of the figures. */
  replays: {
    t: number;
    duration: number;
    subject: string;
    kind: CameraShot['kind'];
    killT: number;
  }[];
}

/** The camera is flown this often, and at every tick of a kill's last second. */
const FILMING_TICKS = 3;

/** `onTake` is shown every take that is filmed. */
export function spoolShots(
  playback: Playback,
  { director: name, delaySeconds = Infinity }: Screening,
  onTake?: (take: Take) => void,
): SpoolShots {
  const { mission, world, spool, endTick } = playback;
  const delayTicks = toTicks(delaySeconds);
  const director =
    name === 'classic' ? classicDirector() : new ForesightDirector(mission, delayTicks);
  const frames = [...spool.blocks.keys()].flatMap((block) => playback.read(block));
  const kills = frames.flatMap((frame) => killsIn(frame, endTick));
  const witnesses = kills.map((kill) => new Witness(kill));
  const feedUntil = feedOf(frames, director);

  const cuts: { tick: number; shot: CameraShot }[] = [];
  let take: Take | null = null;
  for (let tick = 0; tick <= endTick; tick++) {
    const watching = witnesses.filter((witness) => witness.watches(tick));
    if (tick % FILMING_TICKS !== 0 && watching.length === 0) continue;
    feedUntil(tick + delayTicks);
    playback.seek(tick);
    const shot = director.shotAt(world, tick);
    if (!shot) continue;
    if (shot !== take?.shot && tick < endTick) cuts.push({ tick, shot });
    take = filmShot(world, shot, tick, undefined, take);
    for (const witness of watching) witness.watch(world, take);
    onTake?.(take);
  }

  const rowOf = (
    { subject, kind }: CameraShot,
    fromTick: number,
    untilTick: number,
  ): SpoolShots['shots'][number] => ({
    t: secondsOf(fromTick),
    duration: secondsOf(untilTick - fromTick),
    subject: itemAt(mission.seats, subject).callsign,
    kind,
  });
  const shots = cuts.map(({ shot, tick }, index) =>
    rowOf(shot, tick, cuts[index + 1]?.tick ?? endTick),
  );
  const airtimeOf = (callsign: string): number =>
    rounded(
      shots.reduce((sum, { subject, duration }) => sum + (subject === callsign ? duration : 0), 0),
    );
  return {
    shots,
    kills: kills.length,
    killsShowable: countShowable(kills),
    killsShown: witnesses.filter(({ wasShown }) => wasShown).length,
    airtime: Object.fromEntries(
      mission.seats.map(({ callsign }) => [callsign, airtimeOf(callsign)]),
    ),
    replays: director.replays.map(({ shot, fromTick, untilTick, kill }) => ({
      ...rowOf(shot, fromTick, untilTick),
      killT: secondsOf(kill.tick),
    })),
  };
}

/** Hands the director each frame once its tick has come, and no sooner. */
function feedOf(frames: readonly LogFrame[], director: Director): (tick: number) => void {
  const lastTick = frames.at(-1)?.tick ?? 0;
  let next = 0;
  return (tick) => {
    while (next < frames.length && itemAt(frames, next).tick <= tick)
      director.hear(itemAt(frames, next++));
    if (tick > lastTick) director.hearEnd(lastTick);
  };
}

function secondsOf(ticks: number): number {
  return rounded(toSeconds(ticks));
}
