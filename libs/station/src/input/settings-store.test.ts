import { stationSettingsSchema, type StationSettings } from '@podbay/formats';
import { expect, it } from 'vitest';
import { SettingsStore } from './settings-store';

const withRumble = (rumble: number) => stationSettingsSchema.parse({ rumble });

it('is not set back by the echo of an earlier save, but follows the operator’s copy', async () => {
  const store = new SettingsStore(async () => undefined);
  await store.save(withRumble(0.1));
  await store.save(withRumble(0.2));
  store.follow(withRumble(0.1));
  expect(store.settings.value.rumble).toBe(0.2);
  store.follow(withRumble(0.2));
  store.follow(withRumble(0.1));
  expect(store.settings.value.rumble).toBe(0.1);
});

it('sends only the last of a run of changes', async () => {
  const sent: StationSettings[] = [];
  const store = new SettingsStore(async (settings) => sent.push(settings));
  await Promise.all([0.1, 0.2, 0.3].map((rumble) => store.save(withRumble(rumble))));
  expect(sent).toEqual([withRumble(0.3)]);
});

it('keeps what it could not save through further orders, and says why', async () => {
  const store = new SettingsStore(() => Promise.reject(new Error('The disk is full.')));
  store.follow(withRumble(1));
  await expect(store.save(withRumble(0))).rejects.toThrow('The disk is full.');
  store.follow(withRumble(1));
  expect(store.settings.value.rumble).toBe(0);
  expect(store.saving.value).toEqual({ state: 'failed', reason: 'The disk is full.' });
});
