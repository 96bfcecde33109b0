// A real pod and a real live cam, paired to a console, and the missions that are put through them.
import {
  itemAt,
  type EggHost,
  type MissionView,
  type Station,
  type StationRole,
  type TimeOfDay,
  type Weather,
} from '@podbay/formats';
import { setTimeout as delay } from 'node:timers/promises';
import type { Browser, Page, ViewportSize } from 'playwright-core';
import { LAN_NAME } from './browser';
import type { ConsoleProcess } from './console-process';
import { installGlProbe } from './gl-probe';
import { PATIENCE } from './pages';

/** From a death until its wreck has come down, with its limbs in the air. */
const WRECKING_SECONDS = 2.5;

export interface Screen {
  page: Page;
  host: Pick<EggHost, 'address' | 'role'>;
}

export interface Sortie {
  map: string;
  time?: TimeOfDay;
  weather?: Weather;
  /** The pod's mech, if there is a pod, and then one for each bot. */
  vehicles: string[];
}

export class Screens {
  readonly errors: Error[] = [];
  readonly all: Screen[] = [];
  private missionPath = '';

  private constructor(private readonly venue: ConsoleProcess) {}

  static async pair(
    venue: ConsoleProcess,
    browser: Browser,
    viewport: ViewportSize,
    roles: readonly StationRole[] = ['pod', 'camera'],
  ): Promise<Screens> {
    const screens = new Screens(venue);
    for (const role of roles) {
      const page = await browser.newPage({ viewport });
      page.setDefaultTimeout(PATIENCE.timeout);
      page.on('pageerror', (error) => screens.errors.push(error));
      await page.addInitScript(installGlProbe);
      await page.goto(`http://${LAN_NAME}:${new URL(venue.url).port}/${role}`);
      const code = await page.getByLabel('Pairing code').textContent();
      const { address } = await venue.call<Station>('POST', 'stations', { code });
      screens.all.push({ page, host: { address, role } });
    }
    return screens;
  }

  each<T>(action: (page: Page) => Promise<T>): Promise<T[]> {
    return Promise.all(this.all.map(({ page }) => action(page)));
  }

  async schedule({ vehicles, ...place }: Sortie): Promise<void> {
    const others = [...vehicles];
    const stations = this.all.map(({ host }) =>
      host.role === 'pod' ? { ...host, vehicle: others.shift() } : host,
    );
    const bots = others.map((vehicle, at) => ({
      address: `bot${at}`,
      role: 'pod',
      vehicle,
      bot: 'veteran',
    }));
    const mission = { ...place, hosts: [...stations, ...bots] };
    const { id } = await this.venue.call<MissionView>('POST', 'missions', mission);
    this.missionPath = `missions/${id}`;
  }

  async command(step: 'load' | 'launch' | 'stop' | 'abort'): Promise<void> {
    await this.venue.call('POST', `${this.missionPath}/${step}`);
  }

  mission(): Promise<MissionView> {
    return this.venue.call<MissionView>('GET', this.missionPath);
  }

  async until(condition: (mission: MissionView) => boolean): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE.timeout);
    while (!condition(await this.mission())) await delay(PATIENCE.interval, null, { signal });
  }

  /** Until the console has heard from each station that it is ready. */
  ready(): Promise<void> {
    return this.until(({ hosts }) =>
      hosts.every(({ bot, health }) => bot || health?.state === 'ready'),
    );
  }

  running(): Promise<void> {
    return this.until(({ hosts }) => hosts.every(({ health }) => health?.state === 'running'));
  }

  /** Until each has come round to another frame, and WebGL has finished all that it was given. */
  async drawn(): Promise<void> {
    await this.each((page) =>
      page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        const gl = document.querySelector('canvas')?.getContext('webgl2');
        gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      }),
    );
  }

  /** Brings a mission as far as its establishing shot. */
  async load(sortie: Sortie): Promise<void> {
    await this.schedule(sortie);
    await this.command('load');
    await this.ready();
    await this.drawn();
  }

  /** Brings the loaded mission as far as its countdown, with the mechs on the field. */
  async launch(): Promise<void> {
    await this.until(({ state }) => state === 'ready');
    await this.command('launch');
    await this.running();
    await this.drawn();
  }

  /** The pod's pilot ejects, and both stations draw the blast, the wreck and its limbs. */
  async wreck(): Promise<void> {
    const { keyboard } = itemAt(this.all, 0).page;
    await keyboard.down('KeyX');
    await this.until(({ scores }) => scores.some(({ bot, deaths }) => !bot && deaths > 0));
    await keyboard.up('KeyX');
    const secondsOf = ({ clock }: MissionView): number => clock?.elapsedSeconds ?? 0;
    const deathSeconds = secondsOf(await this.mission());
    await this.until((mission) => secondsOf(mission) >= deathSeconds + WRECKING_SECONDS);
    await this.drawn();
  }

  gpuObjects(): Promise<Record<string, number>[]> {
    return this.each((page) => page.evaluate(() => glProbe.objects));
  }
}
