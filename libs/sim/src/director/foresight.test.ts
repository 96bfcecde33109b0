import { itemAt } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { spoolShots, type SpoolShots } from '../playback/screening';
import { toTicks } from '../time';
import { ForesightDirector } from './foresight';
import { StagedMission } from './testing';

/** Four pilots for a minute. Each kill is `[seconds, victim]`, and the victim is back 4 s later. */
function missionWith(kills: [number, number][], endSeconds = 60): StagedMission {
  const staged = new StagedMission(4);
  const steps = kills.flatMap(([seconds, seat]) => [
    { seconds, run: () => staged.kill(seconds, (seat + 1) % 4, seat) },
    { seconds: seconds + 4, run: () => staged.drop(seconds + 4, seat, { x: 100 * seat, z: 2300 }) },
  ]);
  for (const { seconds, run } of steps.toSorted((a, b) => a.seconds - b.seconds))
    if (seconds <= endSeconds) run();
  staged.at(endSeconds);
  return staged;
}

const screen = (staged: StagedMission, delaySeconds?: number): SpoolShots =>
  spoolShots(staged.playback(), { director: 'foresight', delaySeconds });
const shotAt = ({ shots }: SpoolShots, seconds: number) =>
  itemAt(
    shots,
    shots.findLastIndex(({ t }) => t <= seconds),
  );

describe('the foresight director', () => {
  const KILLS: [number, number][] = [
    [2.5, 3],
    [12, 1],
    [16, 2],
    [20, 0],
    [41, 2],
    [59.5, 1],
  ];
  const battle = missionWith(KILLS);
  const world = battle.at(60);

  function directorOf(delaySeconds: number, cutSeconds: number): ForesightDirector {
    const director = new ForesightDirector(world.mission, toTicks(delaySeconds));
    for (const frame of battle.frames) if (frame.tick <= toTicks(cutSeconds)) director.hear(frame);
    director.hearEnd(toTicks(cutSeconds));
    return director;
  }

  it.each([6, undefined])('is on each victim 2 s early and holds, with a delay of %s', (delay) => {
    const report = screen(battle, delay);
    expect(report).toMatchObject({ kills: 6, killsShowable: 6, killsShown: 6, replays: [] });
    for (const [seconds, seat] of KILLS) {
      const { t, duration, subject } = shotAt(report, seconds);
      expect(subject).toBe(`Pilot ${seat + 1}`);
      expect(t).toBeLessThanOrEqual(seconds - 2);
      expect(t + duration).toBeGreaterThanOrEqual(Math.min(60, seconds + 1.5));
    }
    expect(Math.min(...report.shots.map(({ duration }) => duration))).toBeGreaterThanOrEqual(3);
    expect(new Set(report.shots.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(4);
  });

  it('offers a kill that it could not show in the next lull, and does not count it', () => {
    const report = screen(
      missionWith(
        [
          [12, 0],
          [12.2, 3],
          [18, 1],
        ],
        35,
      ),
      6,
    );
    expect(report).toMatchObject({ kills: 3, killsShown: 2 });
    expect(report.replays).toMatchObject([{ subject: 'Pilot 4', killT: 12.2, t: 20.5 }]);
  });

  it('gives everyone airtime, and a human the first shot and the most', () => {
    const staged = new StagedMission(4, (seat) => (seat === 2 ? {} : { bot: 'veteran' }));
    staged.at(60);
    const { shots, airtime } = screen(staged, 6);
    const { 'Pilot 3': human, ...bots } = airtime;
    expect(shots[0]?.subject).toBe('Pilot 3');
    expect(human).toBeGreaterThan(Math.max(...Object.values(bots)));
    expect(Math.min(...Object.values(bots))).toBeGreaterThanOrEqual(7.5);
  });

  it('with no delay, opens on a mech that is being aimed at, and cuts to one that is failing', () => {
    const staged = new StagedMission(4);
    staged.drop(0, 1, { x: 100, z: 2000 }, -Math.PI / 2);
    staged.wound(3.5, 3, 0.9);
    staged.at(8);
    expect(screen(staged, 0).shots.slice(0, 2)).toMatchObject([
      { t: 0, subject: 'Pilot 3' },
      { t: 3.5, subject: 'Pilot 4' },
    ]);
  });

  it.each([0, 2, 6])('with a delay of %i s, is unchanged by cutting off what is later', (delay) => {
    const shotsUntil = (seconds: number, cutSeconds: number) => {
      const director = directorOf(delay, cutSeconds);
      return Array.from({ length: seconds * 10 + 1 }, (_, beat) =>
        director.shotAt(world, beat * 6),
      );
    };
    for (const seconds of [5, 9, 11, 13])
      expect(shotsUntil(seconds, seconds + delay)).toEqual(shotsUntil(seconds, 60));
  });

  it('gives the same shots after a seek as in playing through', () => {
    const [played, sought] = [directorOf(Infinity, 60), directorOf(Infinity, 60)];
    const ticks = [1, 15, 40, 58].map(toTicks);
    const backward = ticks.toReversed().map((tick) => sought.shotAt(world, tick));
    expect(backward.toReversed()).toEqual(ticks.map((tick) => played.shotAt(world, tick)));
  });

  it('begins no shot that a cut in the spool would leave short', () => {
    expect(screen(missionWith([], 11), 6).shots.map(({ duration }) => duration)).toEqual([5, 6]);
  });

  it('has no shot before the launch', () => {
    expect(new ForesightDirector(world.mission, 0).shotAt(battle.unlaunched(), 0)).toBeNull();
  });
});
