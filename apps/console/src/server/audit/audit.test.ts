import { RequestMethod, type Type } from '@nestjs/common';
import { foldText, type List, type LogEntry } from '@podbay/formats';
import { expect, test } from 'vitest';
import { isForStations, isPublic } from '../access/access.guard';
import { ConsoleModule } from '../console.module';
import { openDatabase } from '../database/database';
import { TestConsole } from '../testing/test-console';
import { WORDING } from './logged';

function controllersOf(module: Type): Type[] {
  const listed = (key: string): Type[] => Reflect.getMetadata(key, module) ?? [];
  return [...listed('controllers'), ...listed('imports').flatMap(controllersOf)];
}

test('every change that staff can make has its wording', () => {
  const controllers = [...new Set(controllersOf(ConsoleModule))].filter(
    (each) => !isForStations(each),
  );
  const changes = controllers.flatMap(({ name, prototype }) =>
    Object.getOwnPropertyNames(prototype)
      .map((key) => ({ route: `${name}.${key}`, handler: prototype[key] }))
      .filter(({ handler }) => {
        const method = Reflect.getMetadata('method', handler) ?? RequestMethod.GET;
        return method !== RequestMethod.GET && !isPublic(handler);
      }),
  );
  expect(changes.map(({ route }) => route)).toContain('VenueController.change');
  const unworded = changes.filter(({ handler }) => !Reflect.hasMetadata(WORDING, handler));
  expect(unworded.map(({ route }) => route)).toEqual([]);
});

test("the log is paged, filtered by the venue's day, searched, and saved whole", async () => {
  const venue = await TestConsole.open();
  const database = await openDatabase(venue.dataDir);
  const line = (at: string, who: string, what: string) => ({
    at,
    who,
    what,
    searchKey: foldText(`${who} ${what}`),
  });
  await database.logEntry.createMany({
    data: [
      line('2020-05-31T14:59:59Z', '=Sam', 'Added Zoë'),
      line('2020-05-31T15:00:00Z', 'Dana', 'Launched mission 7'),
      ...Array.from({ length: 997 }, () => line('2020-06-01T15:00:00Z', 'Dana', 'Signed in')),
    ],
  });
  await database.$disconnect();
  await venue.must('PUT venue', { venueName: 'Ōkubo', venueAddress: null, timeZone: 'Asia/Tokyo' });
  await venue.refuses(400, 'PUT venue', {});

  const found = async (query: string): Promise<string[]> =>
    (await venue.must<List<LogEntry>>(`GET log?${query}`)).items.map(({ what }) => what);
  expect(await venue.must('GET log?limit=1&offset=999')).toMatchObject({
    total: 1000,
    items: [{ who: '=Sam' }],
  });
  expect(await found('day=2020-06-01')).toEqual(['Launched mission 7']);
  expect(await found('who=%3DSam')).toEqual(['Added Zoë']);
  expect(await found('search=7+DANA')).toEqual(['Launched mission 7']);
  expect(await found('search=okubo')).toEqual(['Saved the settings: Ōkubo, Asia/Tokyo, a4 paper']);
  expect(await venue.must('GET log/people')).toEqual({
    items: ['=Sam', 'Dana', 'Tester (token)'],
    total: 3,
  });

  const lines = String(await venue.must<Buffer>('GET log/csv'))
    .trim()
    .split('\r\n');
  expect(lines).toHaveLength(1001);
  expect(lines.at(-1)).toBe(`2020-05-31 23:59:59,"'=Sam",Added Zoë`);
});
