import { describe, expect, it } from 'vitest';
import { groundDistance } from '../maths';
import { HANDS_OFF } from '../mech/controls';
import { spoolEvents, spoolInfo, spoolStates } from '../playback/reports';
import { refereed } from '../referee/testing';
import { catchUp } from '../replication/catch-up';
import { missionOf } from '../testing';
import { toTicks } from '../time';
import { motionOfDrop } from '../world/reckon';
import { scoresOf } from '../world/scores';
import { TestFlight } from './testing';

describe('added time', () => {
  it('moves the end, in the spool too, and outlasts a restart', async () => {
    const flight = new TestFlight([{}], { length: 2 });
    flight.run(1);
    flight.room.addTime(3);
    flight.restart();
    expect(flight.room.clock()).toMatchObject({ elapsedSeconds: 1, remainingSeconds: 4 });
    flight.room.resume(0);
    flight.run(6);
    expect(spoolInfo(await flight.playback())).toMatchObject({
      complete: true,
      durationSeconds: 5,
    });
  });

  it('comes too late for a mission that has been stopped or decided', () => {
    const [stopped, decided] = [
      new TestFlight([{}]),
      new TestFlight([{}, {}], { scenario: 'laststanding' }),
    ];
    expect([stopped.room.isClosing, decided.room.isClosing]).toEqual([false, false]);
    stopped.room.stop();
    decided.room.removePilot(1);
    expect([stopped.room.isClosing, decided.room.isClosing]).toEqual([true, true]);
  });
});

describe('a latecomer', () => {
  it('drops in protected and on no points, and the spool has them from then on', async () => {
    const flight = new TestFlight([{}, {}], { length: 14 });
    flight.run(6);
    flight.room.seatLatecomers(missionOf([{}, {}, { name: 'Late' }], { length: 14 }));
    flight.restart();
    flight.room.resume(0);
    expect(flight.room.world.latest('standing', 2)).toMatchObject({ score: 0, deaths: 0 });
    flight.run(6);

    const [first, second, late] = flight.room.world.mechsAt(toTicks(11.5));
    expect(late).toMatchObject({ life: 1, isProtected: true });
    for (const other of [first, second]) {
      expect(groundDistance(other.pose, late.pose)).toBeGreaterThan(100);
    }

    flight.run(4);
    const playback = await flight.playback();
    expect(spoolInfo(playback)).toMatchObject({
      complete: true,
      scores: scoresOf(flight.room.world),
    });
    expect([...spoolEvents(playback)].at(-1)).toMatchObject({ type: 'spawn', pilot: 'Late' });
    const mechCounts = spoolStates(playback, [13, 2, 8, 12]).map(({ mechs }) => mechs.length);
    expect(mechCounts).toEqual([3, 2, 2, 3]);
  });

  it('neither forfeits nor outlasts anyone before arriving', () => {
    const { world, wait, kill, standing, say } = refereed('laststanding', [{}, {}], { lives: 1 });
    wait(60);
    world.mission = missionOf([{}, {}, {}], { scenario: 'laststanding', lives: 1 });
    say();
    kill(0, 1);
    wait(3);
    expect(standing(2)).toMatchObject({ status: 'dead', score: 0 });
    expect(world.schedule.endTick).toBe(toTicks(600));
  });
});

describe('a removed pilot', () => {
  it('keeps their tally as it was, and gives nobody any points', () => {
    const { world, say, tick, hit, kill, wait, standing, about } = refereed('freeforall', [{}, {}]);
    hit(0, 1, 30);
    const tallies = () => scoresOf(world).map(({ score, kills }) => ({ score, kills }));
    const [leader, other] = tallies();
    say({ kind: 'removal', tick: tick(), seat: 0 });

    hit(1, 0, 50);
    kill(1, 0);
    expect(tallies()).toEqual([leader, other]);
    kill(null, 1, 'ejected');
    wait(10);
    say({ kind: 'dropRequest', ...about(0) });
    expect(standing(0)).toMatchObject({ status: 'out', deaths: 0, ...leader });
    expect(leader.score).toBeGreaterThan(0);
    expect(world.mechsAt(tick())).toEqual([]);
  });

  it('stays out after a restart, and is gone from that moment of the spool', async () => {
    const flight = new TestFlight([{}, {}], { length: 4 });
    flight.run(2);
    flight.room.removePilot(0);
    flight.restart();
    flight.room.resume(0);
    flight.run(4);
    const states = spoolStates(await flight.playback(), [3, 1]);
    expect(states.map(({ mechs }) => mechs.map(({ alive }) => alive))).toEqual([
      [false, true],
      [true, true],
    ]);
  });
});

describe('a mech that changes masters', () => {
  it('is the same mech, in the same place, after a pause', () => {
    const controls = { ...HANDS_OFF, throttle: 1, triggers: [true, true, true] };
    const flight = new TestFlight([{ experience: 'standard' }], {}, controls);
    flight.run(0.1);
    const unused = flight.masters[0].mech.save();
    flight.run(4.3);
    flight.room.pause();
    flight.run(1);
    const before = flight.masters[0].mech;
    const { chassis } = before;
    expect(groundDistance(chassis.body, flight.room.world.latest('motion'))).toBeGreaterThan(1);

    flight.join();
    const after = flight.masters[0].mech;
    expect(after).not.toBe(before);
    expect(before.save()).not.toEqual(unused);
    expect(after.save()).toEqual(before.save().map((value) => expect.closeTo(value, 1.9)));
    expect(groundDistance(after.chassis.body, chassis.body)).toBeLessThan(0.06);
  });

  it('stops short of a wall that its dead master was heading for', () => {
    const { ground, seats } = missionOf([{}]);
    const { body } = seats[0].blueprint;
    const limit = ground.extent - body.radius;
    const drop = { kind: 'drop', tick: 0, seat: 0, life: 1, x: 0, y: 0, z: 5 - limit, heading: 0 };
    const motion = { ...motionOfDrop(drop), speed: 20, targetSpeed: 20 };
    expect(catchUp(motion, 60, ground, body).z).toBeCloseTo(-limit, 0);
  });
});
