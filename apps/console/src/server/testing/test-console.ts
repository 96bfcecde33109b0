// A real console for one test: its own data folder, any free port, and its bots in this process.
import type { ApiError, MissionState, MissionView } from '@podbay/formats';
import type { Lan } from '@podbay/station/mdns';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { createToken } from '../access/tokens';
import { openDatabase } from '../database/database';
import { createLog } from '../logging/log';
import { startConsole, type RunningConsole } from '../start-console';
import { LocalBotHosts } from './local-bot-hosts';

export interface Answer<T> {
  status: number;
  headers: Headers;
  body: T;
}

interface Start {
  demo?: boolean;
  /** The file to start on, in place of a new one. */
  database?: Uint8Array;
  lan?: Lan;
}

export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 30_000, interval: 20 });
}

export class TestConsole {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'podbay-test-'));
  readonly botHosts = new LocalBotHosts();
  readonly logged: string[] = [];
  url = 'http://127.0.0.1:0';
  setupLink: string | null = null;
  token = '';
  private running: RunningConsole | undefined;

  private constructor(
    private readonly demo: boolean,
    private readonly lan: Lan | undefined,
  ) {}

  /** It stops, and its data is deleted, when the test ends. */
  static async open({ demo = false, database, lan }: Start = {}): Promise<TestConsole> {
    const venue = new TestConsole(demo, lan);
    onTestFinished(async () => {
      await venue.stop();
      rmSync(venue.dataDir, { recursive: true });
    });
    if (database) writeFileSync(join(venue.dataDir, 'podbay.db'), database);
    venue.token = await venue.makeToken('admin');
    await venue.start();
    return venue;
  }

  /** After a stop it comes back on the same port. */
  async start({ countdownSeconds = 0.1, podWaitSeconds = 30 } = {}): Promise<void> {
    this.running = await startConsole({
      dataDir: this.dataDir,
      host: '127.0.0.1',
      port: Number(new URL(this.url).port),
      demo: this.demo,
      lan: this.lan,
      countdownSeconds,
      podWaitSeconds,
      log: createLog('debug', { write: (line) => this.logged.push(line) }),
      startBotHost: this.botHosts.start,
    });
    ({ url: this.url, setupLink: this.setupLink } = this.running);
  }

  get app(): RunningConsole['app'] {
    if (!this.running) throw new Error('The console has not started.');
    return this.running.app;
  }

  async stop(): Promise<void> {
    await this.running?.close();
  }

  async makeToken(role: 'admin' | 'operator'): Promise<string> {
    const database = await openDatabase(this.dataDir);
    return createToken(database, 'Tester', role).finally(() => database.$disconnect());
  }

  /** Takes a route such as `GET pilots`. Text and bytes are sent as they are, and the rest as JSON. */
  async call<T = ApiError>(
    route: string,
    body?: unknown,
    headers: Record<string, string> = { authorization: `Bearer ${this.token}` },
  ): Promise<Answer<T>> {
    const [method, path] = route.split(' ');
    const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(`${this.url}/api/${path}`, {
      method,
      // A kept connection would be dead after a restart.
      headers: {
        connection: 'close',
        ...(!isRaw && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: isRaw ? (body as BodyInit) : JSON.stringify(body),
    });
    const isJson = response.headers.get('content-type')?.includes('json');
    const read: unknown = isJson
      ? await response.json()
      : Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: response.headers, body: read as T };
  }

  /** Calls a route that must succeed, and gives its body. */
  async must<T = MissionView>(route: string, body?: unknown): Promise<T> {
    const answer = await this.call<T>(route, body);
    expect(answer.status, `${route}: ${JSON.stringify(answer.body)}`).toBeLessThan(300);
    return answer.body;
  }

  /** Calls a route that must fail with this status, and gives its message. */
  async refuses(status: number, route: string, body?: unknown): Promise<string> {
    const answer = await this.call(route, body);
    expect(answer.status, `${route}: ${JSON.stringify(answer.body)}`).toBe(status);
    return answer.body.message;
  }

  reaches(id: number, state: MissionState): Promise<MissionView> {
    return eventually(async () => {
      const mission = await this.must(`GET missions/${id}`);
      expect(mission.state).toBe(state);
      return mission;
    });
  }

  /** Schedules, loads and launches a mission, and gives its id. */
  async launch(booking: unknown): Promise<number> {
    const { id } = await this.must('POST missions', booking);
    await this.must(`POST missions/${id}/load`);
    await this.reaches(id, 'ready');
    await this.must(`POST missions/${id}/launch`);
    return id;
  }

  /** Waits until the mission's clock has run on for this long. */
  async fly(id: number, seconds: number): Promise<number> {
    const read = async (): Promise<number> =>
      (await this.must(`GET missions/${id}`)).clock?.elapsedSeconds ?? 0;
    const until = (await read()) + seconds;
    await eventually(async () => expect(await read()).toBeGreaterThan(until));
    return until;
  }
}
