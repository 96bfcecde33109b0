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
