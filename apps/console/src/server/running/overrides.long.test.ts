// One flight through every override, with headless stations that really fly.
import { readSpool, type Station } from '@podbay/formats';
import {
  botFor,
  groundDistance,
  Playback,
  scoresOf,
  spoolEvents,
  spoolInfo,
  spoolStates,
} from '@podbay/sim';
import { dialConsole, newSecret } from '@podbay/station';
import { expect, onTestFinished, test } from 'vitest';
import { bot, pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';

async function headlessPod(venue: TestConsole) {
  const { station, hangUp } = dialConsole(venue.url, { secret: newSecret() }, { pilotFor: botFor });
  onTestFinished(hangUp);
  await eventually(() => expect(station.status.pairingCode).not.toBeNull());
  const paired = await venue.must<Station>('POST stations', { code: station.status.pairingCode });
  const host = () => station.loaded?.host;
  return { ...paired, hangUp, host, mech: () => host()?.masters[0]?.mech };
}

test('a flight with every override has one result, live, stored and in its spool', async () => {
  const venue = await TestConsole.open();
  const pods = [];
  while (pods.length < 4) pods.push(await headlessPod(venue));
  const [dying, leaving, spare, late] = pods;
  const hosts = [pod(dying, 'Wraith'), pod(leaving, 'Rook'), bot('Anvil')];
  const id = await venue.launch({
    length: 120,
    hosts: hosts.map((host) => ({ ...host, dropzone: 'one' })),
  });
  const command = (step: string, body?: unknown) => venue.must(`POST missions/${id}/${step}`, body);
  const rowOf = async (callsign: string) =>
    (await venue.must(`GET missions/${id}`)).scores.find(({ name }) => name === callsign);
  await eventually(async () => {
    expect((await rowOf('Rook')).score).toBeGreaterThan(0);
    expect((await rowOf('Wraith')).damageTaken).toBeGreaterThan(0);
  });

  await command('pause');
  await eventually(() => {
    const { world, tick } = dying.host();
    expect(tick).toBe(world.schedule.holdTick);
  });
  const [mech, wraith] = [dying.mech(), await rowOf('Wraith')];
  await command('add-time', { seconds: 30 });
  dying.hangUp();
  await command('move-pilot', { seat: 0, stationId: spare.id });
  await eventually(() => expect(spare.mech()).toBeTruthy());
  expect(spare.mech().save()).toEqual(mech.save().map((value) => expect.closeTo(value, 1)));
  expect(spare.mech().chassis.zones).toEqual(mech.chassis.zones.map((at) => expect.closeTo(at)));
  expect(groundDistance(spare.mech().chassis.body, mech.chassis.body)).toBeLessThan(0.1);
  expect((await rowOf('Wraith')).score).toBeGreaterThanOrEqual(wraith.score);

  await command('resume');
  const removedSeconds = (await command('remove-pilot', { seat: 1 })).clock.elapsedSeconds;
  const { score, damageTaken } = await rowOf('Rook');
  const vehicle = (await venue.must('GET catalog')).vehicles.find(({ name }) => name !== 'warden');
  await command('latecomer', { stationId: late.id, callsign: 'Max', vehicle: vehicle.name });
  expect(await rowOf('Max')).toMatchObject({ score: 0, vehicle: vehicle.name });
  await eventually(() => expect(late.mech()).toBeTruthy());

  await venue.stop();
  await venue.start();
  const { clock } = await venue.reaches(id, 'running');
  expect(clock.elapsedSeconds + clock.remainingSeconds).toBeCloseTo(150);
  await venue.fly(id, 1);
  const { scores, durationSeconds } = await command('stop');

  expect(scores.find(({ name }) => name === 'Rook')).toMatchObject({ score, damageTaken });
  for (const { host } of [spare, late]) {
    await eventually(() => expect(scores).toMatchObject(scoresOf(host().world)));
  }
  const playback = new Playback(readSpool(await venue.must(`GET missions/${id}/spool`), 'spool'));
  expect(playback.complete).toBe(true);
  expect(scores).toMatchObject(spoolInfo(playback).scores);
  expect(playback.spool.files.egg).toBe(String(await venue.must(`GET missions/${id}/egg`)));
  const events = [...spoolEvents(playback)];
  for (const { name, score } of scores) {
    const awards = events.filter(({ type, pilot }) => type === 'score' && pilot === name);
    expect(awards.reduce((sum, { points }) => sum + points, 0)).toBe(score);
  }
  expect(events.filter(({ t, victim }) => victim === 'Rook' && t > removedSeconds + 0.01)).toEqual(
    [],
  );
  const [end, start] = spoolStates(playback, [durationSeconds, 0]).map(({ mechs }) =>
    mechs.filter(({ alive }) => alive).map(({ name }) => name),
  );
  expect(start).toEqual(['Wraith', 'Rook', 'Anvil']);
  expect(end).toContain('Max');
  expect(end).not.toContain('Rook');
});
