// One real pod: pairing its page, and putting it into a mission.
import type { MissionView, Station } from '@podbay/formats';
import type { Page } from 'playwright-core';
import { vi } from 'vitest';
import type { ConsoleProcess } from './console-process';
import { PATIENCE } from './pages';

export async function pairPod(venue: ConsoleProcess, pod: Page, name?: string): Promise<Station> {
  await pod.goto(`${venue.url}/pod`);
  const code = await pod.getByLabel('Pairing code').textContent();
  return venue.call<Station>('POST', 'stations', { code, name });
}

/** Gives the mission's id, once the pod's countdown is over. */
export async function launchPod(venue: ConsoleProcess, pod: Page, egg: string): Promise<number> {
  const { id } = await venue.call<MissionView>('POST', 'missions', { egg });
  const mission = () => venue.call<MissionView>('GET', `missions/${id}`);
  await venue.call('POST', `missions/${id}/load`);
  await vi.waitUntil(async () => (await mission()).state === 'ready', PATIENCE);
  await venue.call('POST', `missions/${id}/launch`);
  // A short countdown may be over before a slow page has shown it.
  await vi.waitUntil(async () => ((await mission()).clock?.elapsedSeconds ?? 0) > 0, PATIENCE);
  await pod.getByRole('timer', { name: 'Time left' }).waitFor();
  await pod.getByText('Launch in').waitFor({ state: 'detached' });
  return id;
}
