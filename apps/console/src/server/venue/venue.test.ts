import { Content, readCatalog, type ContentFiles } from '@podbay/formats';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

test('the content is what the catalog lists, and its hash is of all of it', async () => {
  const venue = await TestConsole.open();
  const files = await venue.must<ContentFiles>('GET content');
  expect(readCatalog(new Content(files))).toEqual(await venue.must('GET catalog'));

  const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex');
  expect(await venue.must('GET content/hash')).toEqual({ hash });
});

test('a time zone must be a real one, and stays when a change leaves it out', async () => {
  const venue = await TestConsole.open();
  const named = { venueName: 'The Hangar', venueAddress: null };
  expect(await venue.refuses(400, 'PUT venue', { ...named, timeZone: 'Mars/Olympus' })).toBe(
    'timeZone: expected a time zone such as Europe/London',
  );
  const chosen = { timeZone: 'Asia/Tokyo', paper: 'letter' };
  await venue.must('PUT venue', { ...named, ...chosen });
  expect(await venue.must('PUT venue', named)).toMatchObject(chosen);
});

test("an operator may change the live cam's settings, which reach stations in their orders", async () => {
  const venue = await TestConsole.open();
  const camera = await TestScreen.paired(venue, { defaultRole: 'camera' });
  await camera.isOrdered({ broadcast: { director: 'foresight', delaySeconds: 6 } });

  const authorization = `Bearer ${await venue.makeToken('operator')}`;
  const change = (body: object) => venue.call('PATCH venue/live-cam', body, { authorization });
  const chosen = { director: 'classic', delaySeconds: 0, watchOpen: false };
  expect((await change({ venueName: 'Mine' })).status).toBe(400);
  expect((await change({ delaySeconds: 16 })).status).toBe(400);
  expect((await change(chosen)).body).toMatchObject({ ...chosen, venueName: 'Podbay' });
  await camera.isOrdered({ broadcast: { director: 'classic', delaySeconds: 0 } });
  expect(await venue.must('GET log?limit=1')).toMatchObject({
    items: [{ what: 'Set the live cam: classic director, 0 s delay, /watch off' }],
  });

  const named = { venueName: 'The Hangar', venueAddress: null };
  expect(await venue.must('PUT venue', named)).toMatchObject(chosen);
});
