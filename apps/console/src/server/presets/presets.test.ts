import { itemAt, type List, type Preset } from '@podbay/formats';
import { expect, it } from 'vitest';
import { fillBay } from '../groups/testing';
import { TestConsole } from '../testing/test-console';

it('starts with presets that fly, and keeps those that the venue makes', async () => {
  const venue = await TestConsole.open();
  await fillBay(venue, 'A', 1);
  const { items } = await venue.must<List<Preset>>('GET presets');
  const startsAt = (id: number) => new Date(Date.now() + id * 3_600_000).toISOString();
  expect(items.length).toBeGreaterThan(3);
  for (const { id, settings } of items) {
    const { map, scenario, length, rated } = settings;
    const group = { presetId: id, pilots: [{}], startsAt: startsAt(id) };
    expect(await venue.must('POST groups', group)).toMatchObject({ map, scenario, length, rated });
  }

  const { settings, name } = itemAt(items, 0);
  const made = await venue.must<Preset>('POST presets', { name: 'Blizzard', settings });
  const changed = { name: 'blizzard', settings: { ...settings, map: 'ice', weather: 'snow' } };
  await venue.must(`PUT presets/${made.id}`, changed);
  const clash = { name: name.toUpperCase(), settings };
  expect(await venue.refuses(409, `PUT presets/${made.id}`, clash)).toContain(name);
  const lost = { name: 'Lost', settings: { ...settings, map: 'atlantis' } };
  expect(await venue.refuses(400, 'POST presets', lost)).toContain('settings.map: expected one of');

  for (const { id } of items) await venue.must(`DELETE presets/${id}`);
  expect(await venue.refuses(409, `DELETE presets/${made.id}`)).toContain('at least one');
  expect(await venue.refuses(404, 'POST groups', { presetId: 1, pilots: [{}] })).toContain(
    'preset 1',
  );
  expect((await venue.must<List<Preset>>('GET presets')).items).toEqual([
    { id: made.id, ...changed },
  ]);
});
