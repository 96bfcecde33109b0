import { readSpool, writeSpool, type Egg, type EggHost } from '@podbay/formats';
import {
  botFor,
  HANDS_OFF,
  Playback,
  spoolEvents,
  spoolInfo,
  toTicks,
  wrapAngle,
  bearing,
  type Pilot,
} from '@podbay/sim';
import { missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { simulate } from './simulate';

async function fly(hosts: Partial<EggHost>[], egg: Partial<Egg>, pilotFor = botFor, content?) {
  const recording = simulate(missionOf(hosts, { seed: 1, ...egg }, content), undefined, pilotFor);
  const playback = new Playback(readSpool(await writeSpool(recording), 'a.spl'));
  return { events: [...spoolEvents(playback)], scores: spoolInfo(playback).scores };
}

it.each([
  ['kingofthehill', 'hill'],
  ['beacon', 'beacon'],
  ['training', 'target'],
])('plays the objective of %s', async (scenario, reason) => {
  for (const bot of ['standard', 'veteran'] as const) {
    const { events } = await fly([{ bot }], { scenario, length: 50 });
    expect(events.filter((event) => event.reason === reason).length, bot).toBeGreaterThan(2);
  }
});

it('spares its team', async () => {
  const hosts = ['red', 'blue'].flatMap((team) =>
    [1, 2, 3].map((n) => ({ bot: 'veteran', team, name: team + n })),
  );
  const hits = (await fly(hosts, { scenario: 'teams', length: 60 })).events.filter(
    ({ attacker }) => attacker,
  );
  const friendly = hits.filter(({ attacker, victim }) => attacker[0] === victim[0]);
  expect(hits.length).toBeGreaterThan(100);
  expect(friendly.length / hits.length).toBeLessThan(0.03);
});

it('leads its shots at a target that crosses at speed', async () => {
  const runner: Pilot = ({ pose, contacts: [gunner] }) => {
    const turn = gunner ? wrapAngle(bearing(pose, gunner) + 1.4 - pose.heading) : 0;
    return { ...HANDS_OFF, throttle: 0.7, pedals: -Math.max(-1, Math.min(1, 2 * turn)) };
  };
  const hosts = [{ bot: 'expert', vehicle: 'goad', dropzone: 'one' }, { dropzone: 'five' }];
  const { events } = await fly(hosts, { length: 25 }, (mission, seat) =>
    seat ? runner : botFor(mission, seat),
  );
  const shots = events.filter(({ weapon }) => weapon?.endsWith('Cannon')).length;
  expect(shots).toBeGreaterThan(10);
  expect(
    events.filter(({ damageType }) => damageType === 'ballistic').length / shots,
  ).toBeGreaterThan(0.6);
});

it('manages its heat, so that nothing fails in a long fight', async () => {
  const failed = new Set<string>();
  const { events } = await fly(
    Array(2).fill({ bot: 'expert' }),
    { length: 90 },
    (mission, seat) => {
      const bot = botFor(mission, seat);
      const units = mission.seats[seat].blueprint.parts.filter(
        ({ unit, weapon }) => unit && !weapon,
      );
      return (perception) => {
        for (const { name } of units)
          if (perception.gauge(name, 'heatState') === 'failed') failed.add(name);
        return bot(perception);
      };
    },
  );
  expect(events.filter(({ type }) => type === 'fire').length).toBeGreaterThan(50);
  expect([...failed]).toEqual([]);
});

it('as a novice is beaten by a first-timer who walks at it, steers roughly and holds the trigger', async () => {
  const firstTimer = (): Pilot => {
    let held = HANDS_OFF;
    return ({ tick, pose, contacts: [enemy] }) => {
      // They react twice a second, and only to an error of more than three degrees.
      if (tick % 30 !== 0) return held;
      const error = enemy ? wrapAngle(bearing(pose, enemy) - pose.heading) : 0;
      const pedals = Math.abs(error) < 0.05 ? 0 : -Math.max(-1, Math.min(1, error));
      return (held = { ...HANDS_OFF, throttle: 0.3, pedals, triggers: [true, false, false] });
    };
  };
  for (const seed of [1, 2, 3]) {
    const hosts = [
      { name: 'New', experience: 'novice', dropzone: 'one' },
      { bot: 'novice', dropzone: 'two' },
    ];
    const { scores } = await fly(hosts, { length: 60, seed }, (mission, seat) =>
      seat ? botFor(mission, seat) : firstTimer(),
    );
    expect(scores[0].name).toBe('New');
  }
});

it('turns about to aim with its legs at an enemy right behind it', async () => {
  const facingAway = SHIPPED_CONTENT['grass.map'].replace('z=160\nheading=0', 'z=160\nheading=180');
  expect(facingAway).not.toBe(SHIPPED_CONTENT['grass.map']);
  const offsets = [];
  const watched =
    (bot: Pilot): Pilot =>
    (perception) => {
      const {
        pose,
        contacts: [enemy],
      } = perception;
      if (!enemy?.inSight) return HANDS_OFF;
      offsets.push(Math.abs(wrapAngle(bearing(pose, enemy) - pose.heading)));
      return bot(perception);
    };
  await fly(
    [{ bot: 'expert', vehicle: 'goad', dropzone: 'one' }, { dropzone: 'two' }],
    { length: 5 },
    (mission, seat) => (seat ? () => HANDS_OFF : watched(botFor(mission, seat))),
    { ...SHIPPED_CONTENT, 'grass.map': facingAway },
  );
  expect(offsets[0]).toBeGreaterThan(3);
  expect(offsets[toTicks(1.5)]).toBeLessThan(2);
});
