// A kiosk on a fake desktop, a fake network and a fake clock, with its settings in a temporary folder.
import type { ConsoleAdvert } from '@podbay/formats';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { autostartFor } from '../autostart';
import type { Monitor } from '../layout';
import type { ShellRequest, ShellView } from './bridge';
import { FakeDesktop, monitorAt, type FakeStation } from './fake-desktop';
import { runShell, startingTrust } from './index';
import type { Answer, Certificate } from './probe';

export const NORTH = { id: 'north', name: 'North Pier', origin: 'http://192.0.2.10:4100' };
export const SOUTH = { id: 'south', name: 'South Pier', origin: 'http://192.0.2.20:4100' };

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'podbay-shell-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export class TestKiosk {
  readonly dataDir = temporaryFolder();
  readonly log: string[] = [];
  readonly listeners = new Set<(found: ConsoleAdvert[]) => void>();
  monitors: Monitor[] = [monitorAt(0)];
  desktop = new FakeDesktop(null, () => this.monitors);
  launches = 0;
  isRunning = false;
  private readonly answers = new Map<string, Answer>();
  private power = new AbortController();

  constructor() {
    vi.useFakeTimers();
    onTestFinished(async () => {
      await this.stop();
      vi.useRealTimers();
    });
  }

  get view(): ShellView | undefined {
    return this.desktop.panels[0]?.view;
  }

  get station(): FakeStation {
    const [station, another] = this.desktop.stations;
    if (!station || another) throw new Error(`${this.desktop.stations.length} stations are open.`);
    return station;
  }

  serve({ origin, ...identity }: ConsoleAdvert, certificate: Certificate | null = null): void {
    this.answers.set(origin, { kind: 'console', identity, certificate });
  }

  unplug({ origin }: ConsoleAdvert): void {
    this.answers.delete(origin);
  }

  advertise(...found: ConsoleAdvert[]): Promise<void> {
    for (const listener of this.listeners) listener(found);
    return this.pass();
  }

  start(url?: string): Promise<void> {
    this.power = new AbortController();
    void this.drive(url);
    return this.pass();
  }

  stop(): Promise<void> {
    this.power.abort();
    return this.pass();
  }

  async pass(seconds = 0): Promise<void> {
    await vi.advanceTimersByTimeAsync(seconds * 1000);
  }

  pressStaffKey(): Promise<void> {
    (this.desktop.panels[0] ?? this.station).events.onStaffKey();
    return this.pass();
  }

  async request(...requests: ShellRequest[]): Promise<void> {
    for (const request of requests) {
      this.desktop.panels[0]?.events.onRequest(request);
      await this.pass();
    }
  }

  attach(monitors: Monitor[]): Promise<void> {
    this.monitors = monitors;
    this.desktop.onChange?.();
    return this.pass();
  }

  /** As a driver does. */
  private async drive(url?: string): Promise<void> {
    const { dataDir, listeners } = this;
    const log = (line: string): void => void this.log.push(line);
    const options = { dataDir, url, command: ['podbay', 'kiosk'], signal: this.power.signal, log };
    this.desktop = new FakeDesktop(startingTrust(options), () => this.monitors);
    [this.launches, this.isRunning] = [this.launches + 1, true];
    const ending = await runShell(this.desktop, options, {
      autostart: autostartFor(options, { platform: 'linux', env: { XDG_CONFIG_HOME: dataDir } }),
      probe: async (origin) => this.answers.get(origin) ?? { kind: 'none', detail: 'It is off.' },
      findConsoles(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    });
    this.isRunning = false;
    if (ending === 'relaunch') await this.drive();
  }
}
