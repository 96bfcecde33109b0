// Times a page by its requests, which are made together as a browser makes them.
import { DESK_NAMESPACE, itemAt } from '@podbay/formats';
import { setTimeout as pause } from 'node:timers/promises';
import { io } from 'socket.io-client';
import type { ConsoleProcess } from '../../e2e/support/console-process';

const VISITS = 5;
const SETTLE_MS = 50;

/** In place of a route: the desk's socket, from dialling it to its first state. */
export const DESK = 'the desk';

/** A route under `/api` to get, or one to post to with its body. */
export type Request = string | [route: string, body: object];

export interface Page {
  name: string;
  /** Those of the router that it stands for. */
  paths: string[];
  requests: Request[];
}

export async function timeMs(job: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await job();
  return performance.now() - startMs;
}

export function medianOf(values: number[]): number {
  return itemAt(
    values.toSorted((a, b) => a - b),
    values.length >> 1,
  );
}

/** Gives the first, the median and the worst of several visits. */
export async function timePage(venue: ConsoleProcess, { requests }: Page): Promise<number[]> {
  const times: number[] = [];
  while (times.length < VISITS) {
    // A change has the console drop what it keeps until the next one.
    await venue.call('PATCH', 'bays/2', { name: `Bay 2, visit ${times.length}` });
    await pause(SETTLE_MS);
    times.push(await timeMs(() => Promise.all(requests.map((request) => make(venue, request)))));
  }
  return [itemAt(times, 0), medianOf(times), Math.max(...times)];
}

async function make(venue: ConsoleProcess, request: Request): Promise<unknown> {
  if (typeof request !== 'string') return venue.call('POST', ...request);
  if (request === DESK) return dialDesk(venue);
  const headers = { authorization: `Bearer ${venue.token}` };
  const response = await fetch(`${venue.url}/api/${request}`, { headers });
  if (!response.ok) throw new Error(`GET ${request}: ${response.status} ${await response.text()}`);
  return response.arrayBuffer();
}

async function dialDesk({ url, token }: ConsoleProcess): Promise<void> {
  const options = { auth: { token }, transports: ['websocket'], forceNew: true };
  const socket = io(url + DESK_NAMESPACE, options);
  await new Promise((resolve, reject) => {
    socket.once('desk', resolve).once('connect_error', reject);
  }).finally(() => socket.close());
}
