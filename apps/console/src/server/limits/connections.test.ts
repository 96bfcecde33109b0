import type { Request, Response } from 'express';
import { EventEmitter } from 'node:events';
import { createServer } from 'node:http';
import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { limitConnections, MAX_CONNECTIONS_PER_ADDRESS, REQUEST_SECONDS } from './connections';
import { dropSlowStrangers } from './slow-strangers';

it('closes an address’s connections past its share, until it lets one go', () => {
  const server = createServer().removeAllListeners('connection');
  const logged: string[] = [];
  limitConnections(server, pino({}, { write: (line) => logged.push(line) }));
  const connect = (remoteAddress: string) => {
    const socket = Object.assign(new EventEmitter(), {
      remoteAddress,
      isOpen: true,
      destroy: () => (socket.isOpen = false),
    });
    server.emit('connection', socket);
    return socket;
  };
  const held = Array.from({ length: MAX_CONNECTIONS_PER_ADDRESS }, () => connect('phone'));
  expect(held.every(({ isOpen }) => isOpen)).toBe(true);
  expect(['phone', 'phone', 'pod'].map((from) => connect(from).isOpen)).toEqual([
    false,
    false,
    true,
  ]);
  expect(logged).toHaveLength(1);
  held[0].emit('close');
  expect(connect('phone').isOpen).toBe(true);
});

it.each([
  ['a stranger’s slow body is refused', { caller: null }, false, ['408']],
  ['one that outlasts its refusal is cut', { caller: null }, true, ['cut']],
  ['one that has arrived is left alone', { caller: null, complete: true }, false, []],
  ['staff may take their time', { caller: { role: 'admin' } }, false, []],
])('%s', (_, state, headersSent, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const done: string[] = [];
  const socket = { destroy: () => done.push('cut') };
  const request = { headers: { 'content-length': '9' }, socket, once: () => undefined, ...state };
  const status = (code: number) => ({ set: () => ({ json: () => done.push(String(code)) }) });
  dropSlowStrangers(request as unknown as Request, { headersSent, status } as Response, () => {});
  vi.advanceTimersByTime(REQUEST_SECONDS * 1000 - 1);
  expect(done).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(done).toEqual(expected);
});
