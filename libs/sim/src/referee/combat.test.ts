import { describe, expect, it } from 'vitest';
import { groundDistance } from '../maths';
import { provingGround } from '../mech/testing';
import { splitTeams } from '../mission/teams';
import { rankingOf, scoresOf, teamScoresOf } from '../world/scores';
import { refereed } from './testing';

const twoASide = ['red', 'red', 'blue', 'blue'].map((team) => ({ team }));

describe('points for combat', () => {
  const weighed = (tons: number[]) =>
    refereed('freeforall', [{}, {}], {}, (mission) => ({
      ...mission,
      seats: mission.seats.map((seat) => ({
        ...seat,
        blueprint: { ...seat.blueprint, tons: tons[seat.index], scoreBias: 1.5 },
      })),
    }));

  it('weighs damage by tonnage and bias', () => {
    const { hit, scores, mission } = weighed([40, 80]);
    hit(0, 1, 10);
    hit(1, 0, 20);
    const { damage } = mission.scenario.points;
    expect(scores()).toEqual([30 * damage, 15 * damage]);
  });

  it('adds a bonus only for killing a heavier mech', () => {
    const { kill, scores, mission } = weighed([40, 80]);
    kill(0, 1);
    kill(1, 0);
    const { points } = mission.scenario;
    const plain = points.kill + points.death;
    expect(scores()).toEqual([plain + 40 * points.heavierKill, plain]);
    expect(points.heavierKill).toBeGreaterThan(0);
  });

  it('charges for ejecting, and still gives the kill', () => {
    const { kill, scores, standing, mission } = refereed('freeforall', [{}, {}]);
    kill(0, 1, 'ejected');
    const { points } = mission.scenario;
    expect(scores()).toEqual([points.kill, points.death + points.eject]);
    expect(standing(0).kills).toBe(1);
  });

  it('counts only kills in destruction', () => {
    const { hit, kill, scores, mission } = refereed('destruction', [{}, {}]);
    hit(0, 1, 10);
    kill(0, 1, 'ejected');
    expect(scores()).toEqual([mission.scenario.points.kill, 0]);
  });
});

describe('teams', () => {
  it('are split evenly round those that the egg names', () => {
    const split = (...asked: (string | undefined)[]) => splitTeams(asked, ['red', 'blue']);
    const any = undefined;
    expect(split(any, any, any, any)).toEqual(['red', 'blue', 'red', 'blue']);
    expect(split(any, any, 'blue', 'blue')).toEqual(['red', 'red', 'blue', 'blue']);
    expect(split('owls', 'foxes', any, any)).toEqual(['owls', 'foxes', 'owls', 'foxes']);
  });

  it('do not exist in a scenario without them', () => {
    const { world } = refereed('freeforall', twoASide);
    expect(scoresOf(world).map(({ team }) => team)).toEqual([null, null, null, null]);
    expect(teamScoresOf(scoresOf(world))).toEqual([]);
  });

  it('start together, in one colour, and far from the enemy', () => {
    const { world, mission } = refereed('teams', [{}, {}, {}, {}]);
    const gap = (a: number, b: number) =>
      groundDistance(world.latest('drop', a), world.latest('drop', b));
    expect(Math.max(gap(0, 2), gap(1, 3))).toBeLessThan(60);
    expect(gap(0, 1)).toBeGreaterThan(250);
    expect(new Set(mission.seats.map(({ team, color }) => team + color)).size).toBe(2);
  });

  it('return a pilot, protected, away from enemies however near to allies', () => {
    const returnWith = (ally: { x: number; z: number }) => {
      const { world, place, kill, wait, say, about, tick } = refereed('teams', twoASide);
      place(1, ally.x, ally.z);
      kill(2, 0);
      wait(5);
      say({ kind: 'dropRequest', ...about(0) });
      expect(world.mechsAt(tick())[0]).toMatchObject({ life: 2, isProtected: true });
      expect(groundDistance(world.latest('drop', 0), world.latest('drop', 2))).toBeGreaterThan(400);
      return world.latest('drop', 0);
    };
    const zone = returnWith({ x: 0, z: 0 });
    expect(groundDistance(returnWith(zone), zone)).toBeLessThan(60);
  });

  it('pay for friendly fire, and get no kill from it', () => {
    const { hit, kill, standing, mission } = refereed('teams', twoASide);
    hit(0, 1, 10);
    kill(0, 1);
    const { friendlyDamage, friendlyKill } = mission.scenario.points;
    expect(standing(0)).toMatchObject({ kills: 0, score: 10 * friendlyDamage + friendlyKill });
    expect(Math.max(friendlyDamage, friendlyKill)).toBeLessThan(0);
  });

  it("give an ejection to the last enemy to hit that mech, despite an ally's later hit", () => {
    const { hit, kill, wait, say, about, standing } = refereed('teams', twoASide);
    hit(3, 0, 5);
    hit(2, 0, 5);
    hit(1, 0, 1);
    kill(1, 0, 'ejected');
    expect([standing(0).killer, standing(2).kills]).toEqual([2, 1]);
    wait(5);
    say({ kind: 'dropRequest', ...about(0) });
    kill(1, 0, 'ejected');
    expect(standing(0)).toMatchObject({ deaths: 2, killer: null });
  });

  it('rank by score, then kills, then fewer deaths, and share a rank when level', () => {
    const row = (team: string, score: number, kills: number, deaths: number) => ({
      team,
      score,
      kills,
      deaths,
    });
    const rows = [row('a', 4, 0, 0), row('a', 5, 1, 2), row('b', 9, 1, 1), row('c', 9, 2, 5)];
    expect(teamScoresOf([...rows, row('d', 9, 1, 2), row('e', 10, 0, 9)])).toEqual(
      Object.entries({ e: 1, c: 2, b: 3, a: 4, d: 4 }).map(([team, rank]) => ({
        team,
        rank,
        score: team === 'e' ? 10 : 9,
      })),
    );
  });
});

describe('last one standing', () => {
  it('ranks by who lasted longer, whoever made the kills, and ends when one is left', () => {
    const { kill, wait, world } = refereed('laststanding', Array(9).fill({}), { lives: 1 });
    for (const victim of [1, 2, 3, 4, 5, 6]) kill(0, victim);
    kill(null, 0);
    wait(10);
    expect(world.latest('final')).toBeUndefined();
    kill(0, 7);
    wait(1);
    wait(3);
    expect(world.latest('final').rows.map(({ seat }) => seat)).toEqual([8, 7, 0, 6, 5, 4, 3, 2, 1]);
    expect(new Set(rankingOf(world).map(({ rank }) => rank)).size).toBe(9);
  });

  it('pays an absent pilot nothing, and rules them out after half a minute', () => {
    const { kill, wait, silent, world } = refereed('laststanding', [{}, {}, {}], { lives: 1 });
    silent.add(2);
    wait(5);
    kill(0, 1);
    wait(26);
    wait(4);
    expect(world.latest('final').rows.at(-1)).toMatchObject({ score: 0 });
    expect(world.latest('final').rows[0].seat).toBe(0);
  });

  it('goes on while the fallen have lives left, and waits for a pause to be over', () => {
    const spare = refereed('laststanding', [{}, {}]);
    spare.kill(0, 1);
    expect(spare.world.schedule.endTick).toBe(36_000);

    const { say, kill, world } = refereed('laststanding', [{}, {}], { lives: 1 });
    say({ ...world.schedule, holdTick: 15 });
    kill(0, 1);
    expect(world.schedule.endTick).toBe(36_000);
    say({ ...world.schedule, holdTick: null });
    expect(world.schedule.endTick).toBeLessThan(600);
  });
});

describe('the handicap', () => {
  const novice = { experience: 'novice' } as const;

  it('lowers the damage that a human novice takes from higher levels alone', () => {
    const taken = (attacker, victim) => {
      const { log, run, said } = provingGround([attacker, { ...victim, x: 100 }]);
      const hits = [{ weapon: 0, zone: 0, amount: 10, damageType: 'laser' }];
      log([{ kind: 'claim', tick: 0, seat: 0, victim: 1, victimLife: 1, hits }]);
      run(0.05);
      return said('damage')[0].hits[0].amount;
    };
    const { expert, standard } = refereed('freeforall', [{}]).mission.scenario.handicap;
    expect(taken({ experience: 'standard' }, novice)).toBe(10 * standard.damage);
    expect(taken({ ...novice, bot: 'expert' }, novice)).toBe(10 * expert.damage);
    expect(expert.damage).toBeLessThan(1);
    expect([taken(novice, novice), taken({}, { ...novice, bot: 'novice' })]).toEqual([10, 10]);
  });

  it('lowers the points for hitting and killing one, unless the egg turns it off', () => {
    const scored = (handicap?: boolean) => {
      const rig = refereed('freeforall', [{ experience: 'expert' }, novice], { handicap });
      rig.hit(0, 1, 10);
      rig.kill(0, 1);
      return [rig.scores()[0], rig.mission.scenario.handicap.expert.points];
    };
    const [[handicapped, share], [whole]] = [scored(), scored(false)];
    expect(handicapped).toBeCloseTo(whole * share, -0.5);
    expect(handicapped).toBeLessThan(whole);
  });

  it('stops a human novice at zero, with a score that is still the sum of its events', () => {
    const { hit, kill, scores, log } = refereed('freeforall', [novice, { bot: 'novice' }, {}]);
    hit(0, 1, 5);
    kill(null, 0, 'ejected');
    kill(2, 1);
    const events = log.filter(({ kind, seat }) => kind === 'score' && seat === 0);
    expect(events.map(({ points }) => Math.sign(points))).toEqual([1, -1]);
    expect([events[0].points + events[1].points, ...scores().map(Math.sign)]).toEqual([
      0, 0, -1, 1,
    ]);
  });
});
