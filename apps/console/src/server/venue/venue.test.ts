import { Content, readCatalog, type ContentFiles } from '@podbay/formats';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { TestConsole } from '../testing/test-console';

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
