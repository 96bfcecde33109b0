import { describe, expect, it } from 'vitest';
import { ahead, groundDistance } from '../../maths';
import { stand } from '../../testing';
import { scoresOf } from '../../world/scores';
import { claim, damage, death, hits, launched } from './testing';

type Flight = ReturnType<typeof launched>;

const moved = ({ motion }: Flight, tick: number, metres: number) => {
  const here = motion(0, tick);
  return { ...here, ...ahead(here, here.heading, metres) };
};
const impact = ({ fire }: Flight) => ({ ...fire(0), kind: 'impact', shot: 0, struck: 'ground' });
const condition = ({ room }: Flight, level: number) => {
  const zones = room.world.zonesOf(0).map(() => level);
  return { kind: 'condition', tick: 0, seat: 0, life: 1, zones };
};
const wound = { ...damage(0), seat: 0, attacker: 1 };

describe('a mech cannot', () => {
  // The last packet of each is the impossible one.
  it.each<[string, string, (flight: Flight) => object[]]>([
    ['teleport', 'moved too fast', (flight) => [moved(flight, 1, 10)]],
    ['be reckoned too fast', 'moved too fast', ({ motion }) => [{ ...motion(0, 1), speed: 90 }]],
    ['spin', 'turned too fast', ({ motion }) => [{ ...motion(0, 1), turnRate: 10 }]],
    ['fly', 'left the ground', ({ motion }) => [{ ...motion(0, 60), y: 20 }]],
    ['burrow', 'went underground', ({ motion }) => [{ ...motion(0, 60), y: -20 }]],
    [
      'leave the map',
      'walked into a wall or off the map',
      ({ motion, room }) => [{ ...motion(0, 1), x: room.world.mission.map.extent + 1 }],
    ],
    ['fire before it has reloaded', 'fired too often', ({ fire }) => [fire(0), fire(10)]],
    ['outrange its weapon', 'fired beyond its range', ({ fire }) => [{ ...fire(0), y: 2000 }]],
    ['hit without firing', 'hit what none of its shots could reach', () => [claim(0)]],
    [
      'hit over and over with one shot',
      'hit harder than its shots could',
      ({ fire }) => [fire(0), { ...claim(0), hits: Array(20).fill(hits[0]) }],
    ],
    ['land a round unfired', 'flew a round that it had not fired', (flight) => [impact(flight)]],
    ['give points away', 'took damage that nobody dealt', () => [wound]],
    ['mend', 'mended itself', (flight) => [condition(flight, 0.5), condition(flight, 0.4)]],
    [
      'crush from afar',
      'crushed what it had not touched',
      () => [{ kind: 'crush', tick: 0, seat: 0, life: 1, prop: 0, heading: 0 }],
    ],
  ])('%s', (_, deed, packetsOf) => {
    const flight = launched();
    const packets = packetsOf(flight);
    flight.first.say(...packets);
    flight.run();
    const { kind } = packets.at(-1);
    expect(flight.impossible).toEqual([deed]);
    expect(flight.camera.heard(kind)).toHaveLength(
      packets.filter((packet) => packet.kind === kind).length - 1,
    );
    expect(flight.first.drops).toEqual([]);
  });

  it('creep faster than it runs, a little with each update', () => {
    const flight = launched();
    for (let step = 1; step <= 60; step++) flight.first.say(moved(flight, 1, 1.5 * step));
    flight.run();
    const { motion } = flight.room.world.replicant(0);
    expect(groundDistance(motion, flight.motion(0, 0))).toBeLessThan(40);
  });

  it('hit a mech across the map', () => {
    const { room, first, run, attack, impossible } = launched();
    stand(room.world, 1, { x: 3000 });
    first.say(...attack(0));
    run();
    expect(impossible).toEqual(['hit what none of its shots could reach']);
  });

  it('answer one claim twice', () => {
    const { room, first, second, run, attack } = launched();
    first.say(...attack(0));
    run();
    second.say(damage(1), damage(1));
    run();
    expect(scoresOf(room.world)[0].damageDealt).toBe(10);
  });

  it('name a killer who never hit it, though it still dies', () => {
    const { room, second, run } = launched();
    second.say(death(0));
    run();
    expect(scoresOf(room.world)).toMatchObject([{ kills: 0, score: 0 }, { deaths: 1 }]);
  });

  it('fire once it is dead', () => {
    const { first, camera, run, fire } = launched();
    first.say({ ...death(0), seat: 0, killer: null });
    run();
    first.say(fire(1));
    run();
    expect(camera.heard('fire')).toEqual([]);
  });
});

it('believes a mech again as soon as it could have got there', () => {
  const flight = launched();
  flight.first.say(moved(flight, 1, 30), moved(flight, 60, 30));
  flight.run();
  expect(flight.camera.heard('motion')).toMatchObject([{ tick: 60 }]);
});
