import { pino } from 'pino';
import { expect, test } from 'vitest';
import { Alarms, MAX_ALARMS } from './alarms';
import type { ConsoleOptions } from './options';

function watched(): { alarms: Alarms; logged: string[]; pushed: string[][] } {
  const [logged, pushed]: [string[], string[][]] = [[], []];
  const log = pino({ level: 'warn' }, { write: (line) => logged.push(line) });
  const alarms = new Alarms({ log } as ConsoleOptions);
  alarms.changed.subscribe(() => pushed.push(alarms.list().map(({ message }) => message)));
  return { alarms, logged, pushed };
}

test('an alarm is logged once, pushed only when it changes, and listed before any warning', () => {
  const { alarms, logged, pushed } = watched();
  for (const message of ['Low', 'Low', 'Lower'])
    alarms.raise('disk', { level: 'warning', message });
  alarms.raise('database', { level: 'alarm', message: 'Locked' });
  alarms.clear('database');
  alarms.clear('database');
  expect(pushed).toEqual([['Low'], ['Lower'], ['Locked', 'Lower'], ['Lower']]);
  expect(logged).toHaveLength(2);
});

test('news that nobody dismisses is bounded, and never crowds out what is still wrong', () => {
  const { alarms } = watched();
  alarms.raise('disk', { level: 'warning', message: 'Low' });
  for (let count = 1; count <= MAX_ALARMS; count++) {
    alarms.raise(`news-${count}`, { level: 'warning', message: 'News', dismissible: true });
  }
  const keys = alarms.list().map(({ key }) => key);
  expect([keys.length, ...keys.slice(0, 2)]).toEqual([MAX_ALARMS, 'disk', 'news-2']);
});
