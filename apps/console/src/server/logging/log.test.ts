import { Writable } from 'node:stream';
import { expect, test } from 'vitest';
import { createLog } from './log';
import { MAX_UNREAD_BYTES, outletTo } from './outlet';

function lineOf(fields: object, message = ''): string {
  let written = '';
  createLog('info', { write: (line) => (written += line) }).error(fields, message);
  return written;
}

test('an event is one line of printable JSON, whatever text is in it', () => {
  const message = 'Anvil\n{"level":"info"}\u001b[2J\u009b2J\u2028\u202e';
  const line = lineOf({ missionId: 7 }, message);
  expect(line).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(line)).toEqual({
    level: 'error',
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    missionId: 7,
    msg: message,
  });
});

test('an error keeps its cause, and loses the values that it carried', () => {
  const query = new Error('\nInvalid invocation:\n{ email: "ada@example.org" }\n\nWrong type.');
  query.name = 'PrismaClientValidationError';
  const err = Object.assign(new Error('Failed', { cause: query }), { body: 'hunter2' });
  const line = lineOf({ err, token: 'hunter2', pilot: { email: 'ada@example.org' } });
  expect(line).not.toMatch(/hunter2|ada@/);
  expect(JSON.parse(line).err).toMatchObject({
    message: 'Failed',
    stack: expect.arrayContaining([expect.stringContaining('log.test.ts')]),
    cause: { message: 'Wrong type.' },
  });
});

test('the journal is told each line’s priority', () => {
  const lines: string[] = [];
  const write = (line: Buffer, _: string, done: () => void): void => {
    lines.push(String(line));
    done();
  };
  const log = createLog('info', outletTo(new Writable({ write }), { isJournal: true }));
  for (const level of ['error', 'warn', 'info', 'debug'] as const) log[level]('Words');
  expect(lines.map((line) => line.slice(0, 4))).toEqual(['<3>{', '<4>{', '<6>{']);
});

test('a reader that has stopped is owed only so much, and one that fails throws nothing', () => {
  const stopped = new Writable({ write: () => undefined });
  const outlet = outletTo(stopped);
  for (let count = 0; count < 8; count++) outlet.write('x'.repeat(MAX_UNREAD_BYTES / 4));
  expect(stopped.writableLength).toBe(MAX_UNREAD_BYTES);
  expect(() => stopped.emit('error', new Error('ENOSPC'))).not.toThrow();
});
