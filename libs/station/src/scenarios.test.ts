import { readSpool, writeSpool, type Egg } from '@podbay/formats';
import { Playback, spoolEvents, spoolInfo } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { simulate } from './simulate';

async function fly(dropzones: string[], egg: Partial<Egg>) {
  const hosts = dropzones.map((dropzone) => ({ bot: 'expert', dropzone }) as const);
  const playback = new Playback(readSpool(await writeSpool(simulate(missionOf(hosts, egg))), 'a'));
  return { ...spoolInfo(playback), events: [...spoolEvents(playback)] };
}

it.each([
  ['kingofthehill', { type: 'hold', objective: 'hill', pilot: 'Pilot 1' }],
  ['beacon', { type: 'hold', objective: 'beacon', pilot: 'Pilot 1' }],
  ['training', { type: 'target', pilot: 'Pilot 1' }],
  ['beacon', { type: 'crush', pilot: 'Pilot 1' }],
])('has a bot play %s, and the spool tell of %j', async (scenario, happening) => {
  const { events, scores } = await fly(['five'], { scenario, length: 20 });
  const points = events.map((event) => (event.type === 'score' ? event.points : 0));
  expect(events).toContainEqual(expect.objectContaining(happening));
  expect(scores[0].score).toBeGreaterThan(0);
  expect(scores[0].score).toBe(points.reduce((a, b) => a + b));
});

it('ends early when one pilot is left standing', async () => {
  const egg = { scenario: 'laststanding', lives: 1, length: 300 };
  const { complete, durationSeconds, events, scores } = await fly(['one', 'two'], egg);
  const kill = events.find((event) => event.type === 'kill');
  expect(complete).toBe(true);
  expect(durationSeconds).toBeLessThan(kill.t + 5);
  expect(scores[1]).toMatchObject({ name: kill.victim, rank: 2 });
});
