// What an hour's sleep of the console's machine costs a mission, and what setting its clock does.
import type { MissionView } from '@podbay/formats';
import { setTimeout as delay } from 'node:timers/promises';
import { HeadlessPods } from '../../e2e/support/headless-pods';
import { HOUR_MS, moveClocks, openWithMovableClocks, SLEEPS } from '../../e2e/support/moved-clock';
import type { Figure } from './figure';

const TARGETS = { driftSeconds: 0.1, lostSeconds: 1, resumeSeconds: 5 };

async function until(isSo: () => boolean | Promise<boolean>): Promise<void> {
  const signal = AbortSignal.timeout(15_000);
  while (!(await isSo())) await delay(10, null, { signal });
}

export async function measure(): Promise<Figure[]> {
  const venue = await openWithMovableClocks();
  const pods = new HeadlessPods(venue);
  try {
    const hosts = [await pods.pair(), await pods.pair()].map(({ address, name }) => ({
      address,
      name,
      role: 'pod',
      vehicle: 'warden',
    }));
    const { id } = await venue.call<MissionView>('POST', 'missions', { hosts });
    const mission = (): Promise<MissionView> => venue.call('GET', `missions/${id}`);
    const elapsed = async (): Promise<number> => (await mission()).clock?.elapsedSeconds ?? 0;
    await venue.call('POST', `missions/${id}/load`);
    await until(async () => (await mission()).state === 'ready');
    await venue.call('POST', `missions/${id}/launch`);
    await until(async () => (await elapsed()) > 1);

    const lead = async (): Promise<number> => (await elapsed()) - performance.now() / 1000;
    const leadBefore = await lead();
    for (const wallMs of [HOUR_MS, -2 * HOUR_MS]) await moveClocks(venue, { wallMs });
    const driftSeconds = Math.abs((await lead()) - leadBefore);
    const figures: Figure[] = [
      {
        fault: 'The wall clock jumps an hour forward and two back',
        figure: `mission time moves by ${driftSeconds.toFixed(2)} s`,
        target: `under ${TARGETS.driftSeconds} s`,
        met: driftSeconds < TARGETS.driftSeconds,
      },
    ];

    for (const [system, sleep] of Object.entries(SLEEPS)) {
      const before = await elapsed();
      await moveClocks(venue, sleep);
      const wokeAtMs = performance.now();
      await until(() => pods.at(1).station.loaded?.host.phase === 'countdown');
      const resumeSeconds = (performance.now() - wokeAtMs) / 1000;
      const lostSeconds = (await elapsed()) - before;
      figures.push({
        fault: `The console sleeps for an hour, as on ${system}`,
        figure: `${lostSeconds.toFixed(2)} s of the mission lost; counting down ${resumeSeconds.toFixed(1)} s after waking`,
        target: `${TARGETS.lostSeconds} s; ${TARGETS.resumeSeconds} s`,
        met: lostSeconds <= TARGETS.lostSeconds && resumeSeconds <= TARGETS.resumeSeconds,
      });
      await until(async () => (await elapsed()) > before + lostSeconds + 1);
    }
    return figures;
  } finally {
    pods.hangUp();
    await venue.close();
  }
}
