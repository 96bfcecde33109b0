import { describe, expect, it } from 'vitest';
import { StagedMission } from '../director/testing';
import { missionOf } from '../testing';
import { toSeconds, toTicks } from '../time';
import { rankingOf } from '../world/scores';
import { Studio } from './testing';

const quiet = new StagedMission(4);
/** Seat 2 falls at 12 s. */
const duel = new StagedMission(4);
duel.kill(12, 0, 2);
const killsIn = ({ airing }: Studio): number => airing.world.eventsOf('kill').length;

describe('the delay', () => {
  it.each([0, 2, 6, 15])('of %i s keeps a kill out of the world for that long', (delaySeconds) => {
    const studio = new Studio(duel, { delaySeconds });
    studio.run(11.9 + delaySeconds);
    expect([studio.pictureSeconds, killsIn(studio)]).toEqual([11.9, 0]);
    expect(rankingOf(studio.airing.world)[0]?.kills).toBe(0);
    studio.run(0.1);
    expect([studio.pictureSeconds, killsIn(studio)]).toEqual([12, 1]);
  });

  it('is added to the countdown, which starts at once', () => {
    const studio = new Studio(quiet, { countdownSeconds: 5 });
    expect(studio.airing.now()).toMatchObject({
      phase: 'countdown',
      clock: { countdownSeconds: 11 },
    });
    expect(studio.airing.shot).not.toBeNull();
    studio.run(12);
    expect(studio.airing.now()).toMatchObject({ phase: 'running', tick: toTicks(1) });
  });

  it('puts the foresight director on a victim early, and leaves the classic one on the leader', () => {
    const subjects = (['foresight', 'classic'] as const).map((director) => {
      const studio = new Studio(duel, { director });
      studio.run(16);
      return studio.airing.shot?.subject;
    });
    expect(subjects).toEqual([2, 0]);
  });

  it('holds back added time, and the result', () => {
    const studio = new Studio(quiet);
    studio.run(10);
    studio.reschedule({ endTick: toTicks(70) });
    studio.run(5.9);
    expect(studio.airing.now().clock?.remainingSeconds).toBeCloseTo(50.1);
    studio.run(0.1);
    expect(studio.airing.now().clock?.remainingSeconds).toBe(60);

    studio.run(60.9);
    expect(studio.world.latest('final')).toBeDefined();
    expect(studio.airing).toMatchObject({ isOver: false, isBehind: true });
    studio.run(0.1);
    expect(studio.airing).toMatchObject({ isOver: true, isBehind: false });
  });

  it('is the same after a spell in a hidden tab, and so is the shot', () => {
    const [watched, hidden] = [new Studio(duel), new Studio(duel)];
    watched.run(25);
    hidden.run(25, null);
    expect(hidden.airing.now()).toEqual(watched.airing.now());
    expect(hidden.airing.shot).toEqual(watched.airing.shot);
  });
});

describe('a pause', () => {
  function pausedAt(seconds: number): Studio {
    const studio = new Studio(duel);
    studio.run(seconds);
    studio.reschedule({ holdTick: toTicks(seconds) });
    return studio;
  }
  const resume = (studio: Studio, countdownSeconds: number): void =>
    studio.reschedule({
      startTick: studio.tick,
      startRoomTick: studio.roomTick + toTicks(countdownSeconds),
      holdTick: null,
    });

  it('comes when the picture reaches it, and leaves the whole delay in hand', () => {
    const studio = pausedAt(8);
    studio.run(5.9);
    expect(studio.airing.now().phase).toBe('running');
    studio.run(20);
    expect(studio.airing.now()).toMatchObject({ phase: 'paused', tick: toTicks(8) });
    resume(studio, 3);
    expect(studio.airing.now().clock?.countdownSeconds).toBe(9);
    studio.run(11);
    expect([toSeconds(studio.tick), studio.pictureSeconds]).toEqual([16, 10]);
    expect(studio.airing.shot?.subject).toBe(2);
  });

  it('that is shorter than the delay is as long on screen, and skips nothing', () => {
    const studio = pausedAt(8);
    studio.run(1);
    resume(studio, 1);
    const seen: number[] = [];
    studio.run(10, (seconds) => seen.push(seconds));
    expect(seen.filter((seconds) => seconds === 8)).toHaveLength(21);
    expect(seen.at(-1)).toBe(11);
  });

  it('does not have the director take the mechs to have stayed as they were', () => {
    const staged = new StagedMission(4);
    staged.kill(9, 0, 2);
    staged.drop(10, 2, { x: 200, z: 2300 });
    staged.kill(14, 0, 2);
    const studio = new Studio(staged);
    studio.run(8);
    studio.reschedule({ holdTick: studio.tick });
    studio.run(10);
    resume(studio, 0);
    studio.run(11);
    expect(studio.airing.shot).toMatchObject({ subject: 2, life: 2 });
  });
});

describe('joining', () => {
  it('under way has a moving shot at once, and gathers the delay as it plays', () => {
    const studio = new Studio(quiet);
    studio.run(10.1);
    studio.reload();
    expect(studio.pictureSeconds).toBe(10.1);
    expect(studio.airing.shot).not.toBeNull();
    let before = 10.1;
    studio.run(35, (seconds) => {
      expect(seconds - before).toBeGreaterThan(0.079);
      expect(seconds - before).toBeLessThan(0.101);
      before = seconds;
    });
    expect(toSeconds(studio.tick) - before).toBeCloseTo(6);
  });

  it('in a countdown takes the whole delay before the picture moves', () => {
    const studio = new Studio(quiet, { countdownSeconds: 5 });
    studio.run(2);
    expect(studio.reload().now().clock?.countdownSeconds).toBe(9);
  });

  it('again after a short break shows its snapshot no sooner than the rest', () => {
    const studio = new Studio(duel);
    studio.run(11.5);
    studio.isConnected = false;
    studio.run(1);
    studio.join();
    studio.run(5.9);
    expect([studio.pictureSeconds, killsIn(studio)]).toEqual([12.4, 0]);
    studio.run(0.1);
    expect(killsIn(studio)).toBe(1);
  });

  it('again after a long one plays out what it had, and then cuts to the present', () => {
    const studio = new Studio(duel);
    studio.run(13);
    studio.isConnected = false;
    studio.run(20);
    expect([studio.pictureSeconds, killsIn(studio)]).toEqual([13, 1]);
    studio.join();
    expect(studio.pictureSeconds).toBe(33);
  });

  it('a restarted console follows its new count of ticks', () => {
    const studio = new Studio(quiet);
    studio.run(20);
    studio.isConnected = false;
    studio.reschedule({ startRoomTick: 0, startTick: toTicks(20), holdTick: toTicks(20) });
    studio.roomTick = 0;
    studio.join();
    expect(studio.airing.now()).toMatchObject({ phase: 'paused', tick: toTicks(20) });
    studio.run(10);
    studio.reschedule({ startRoomTick: studio.roomTick, holdTick: null });
    studio.run(8);
    expect(studio.pictureSeconds).toBe(22);
  });

  it('reaches the result although the room has gone', () => {
    const studio = new Studio(quiet);
    studio.run(61);
    studio.isConnected = false;
    studio.run(8);
    expect(studio.airing.isOver).toBe(true);
  });

  it('gives a latecomer airtime, with no break in the picture', () => {
    const five = new StagedMission(5).at(0);
    const studio = new Studio(quiet);
    studio.run(10);
    studio.world.mission = missionOf(Array.from({ length: 5 }, () => ({})));
    studio.airing.seatLatecomers(studio.world.mission);
    studio.join();
    expect(studio.pictureSeconds).toBe(4);
    studio.log(five.snapshot(0).filter((packet) => 'seat' in packet && packet.seat === 4));
    const subjects = new Set<number | undefined>();
    studio.run(17, () => subjects.add(studio.airing.shot?.subject));
    expect(subjects).toContain(4);
  });
});
