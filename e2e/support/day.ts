// A venue's day in miniature: short missions, one after another in every bay, with all that comes
// and goes round them. The console is a real process, and its stations are headless, in this one.
import {
  DESK_NAMESPACE,
  itemAt,
  type Bay,
  type MissionState,
  type MissionView,
} from '@podbay/formats';
import { botFor } from '@podbay/sim';
import { dialConsole, dialWatch } from '@podbay/station';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { takeCensus, type Census } from './census.mjs';
import { ConsoleProcess, SHORT_COUNTDOWN } from './console-process';
import { HeadlessPods, type HeadlessPod } from './headless-pods';
import { PATIENCE } from './pages';

export type Censuses = Record<'console' | 'stations', Census>;

const PRELOAD = new URL('census-preload.mjs', import.meta.url).href;
const POLL_MS = 50;
/** A bot host is a process, which costs more to start than all the rest of a mission. */
const BOT_EVERY = 7;

export interface DayPlan {
  bays: number;
  podsPerBay: number;
  lengthSeconds: number;
  /** One in this many is flown to its end. The rest are stopped in their countdown. */
  flownEvery: number;
}

interface Crew {
  bayId: number;
  pods: HeadlessPod[];
  /** It is in no egg, and connects afresh for each mission, as a page that is reloaded does. */
  spareSecret: string;
}

export class Day {
  private booked = 0;
  private loading = Promise.resolve();
  private readonly crews: Crew[] = [];
  private readonly pods: HeadlessPods;

  private constructor(
    readonly venue: ConsoleProcess,
    private readonly plan: DayPlan,
  ) {
    this.pods = new HeadlessPods(venue);
  }

  /** Call `close` when done with it. */
  static async open(plan: DayPlan): Promise<Day> {
    const venue = await ConsoleProcess.open(SHORT_COUNTDOWN, { preload: PRELOAD });
    const day = new Day(venue, plan);
    try {
      for (let number = 1; number <= plan.bays; number++) await day.addBay(`Day bay ${number}`);
      return day;
    } catch (error) {
      await day.close();
      throw error;
    }
  }

  /** It takes the maps in turn. A station keeps its last scores, so no bay's last has a bot. */
  async fly(missions: number, maps: readonly string[] = ['arena1']): Promise<void> {
    const flyNext = (crew: Crew, mayHaveBot: boolean): Promise<void> => {
      const number = ++this.booked;
      const booking = this.bookingFor(crew, number, mayHaveBot && number % BOT_EVERY === 0);
      return this.flyOne(crew, number, { map: itemAt(maps, number % maps.length), ...booking });
    };
    const lastMixed = this.booked + missions - this.crews.length;
    await Promise.all(
      this.crews.map(async (crew) => {
        while (this.booked < lastMixed) await flyNext(crew, true);
      }),
    );
    await Promise.all(this.crews.map((crew) => flyNext(crew, false)));
  }

  async census(): Promise<Censuses> {
    const file = join(this.venue.dataDir, 'census.json');
    rmSync(file, { force: true });
    if (this.venue.pid) process.kill(this.venue.pid, 'SIGUSR2');
    await until('a census', () => existsSync(file));
    const stations = this.crews.flatMap(({ pods }) => pods.map(({ station }) => station));
    return {
      console: JSON.parse(readFileSync(file, 'utf8')) as Census,
      stations: takeCensus([...stations, process]),
    };
  }

  async close(): Promise<void> {
    this.pods.hangUp();
    await this.venue.close();
  }

  private async addBay(name: string): Promise<void> {
    const { id: bayId } = await this.venue.call<Bay>('POST', 'bays', { name });
    const pods: HeadlessPod[] = [];
    while (pods.length < this.plan.podsPerBay) pods.push(await this.pods.pair({ bayId }));
    const spare = await this.pods.pair({ bayId });
    spare.hangUp();
    this.crews.push({ bayId, pods, spareSecret: spare.secret });
  }

  private async flyOne(crew: Crew, number: number, booking: object): Promise<void> {
    const { venue } = this;
    const { id } = await venue.call<MissionView>('POST', 'missions', booking);
    const isIn = (state: MissionState): boolean =>
      crew.pods.every(({ station }) => {
        const assignment = station.status.orders?.assignment;
        return assignment?.missionId === id && assignment.state === state;
      });
    // On a busy machine a pod can go quiet before the launch, and a mission end before its stop.
    const tryTo = (step: string): Promise<boolean> =>
      venue.call('POST', `missions/${id}/${step}`).then(
        () => true,
        () => false,
      );
    const leave = this.visit(crew);
    try {
      await this.inTurn(async () => {
        await venue.call('POST', `missions/${id}/load`);
        await until(`mission ${id} to launch`, () => isIn('ready') && tryTo('launch'));
      });
      if (number % this.plan.flownEvery !== 0) await tryTo('stop');
      await until(`mission ${id} to finish`, () => isIn('finished'));
      await venue.call('GET', `missions/${id}/sheets`);
    } finally {
      leave();
    }
  }

  /** The stations share one thread, and several loading at once would look hung to the console. */
  private inTurn(load: () => Promise<void>): Promise<void> {
    return (this.loading = this.loading.then(load));
  }

  /** Every mission has new pilots. */
  private bookingFor({ bayId, pods }: Crew, number: number, hasBot: boolean): object {
    const pilots = [
      ...pods.map(({ address }) => ({ address })),
      ...(hasBot ? [{ address: 'bot', bot: 'veteran' }] : []),
    ];
    return {
      bayId,
      length: this.plan.lengthSeconds,
      hosts: pilots.map((pilot, seat) => ({
        ...pilot,
        role: 'pod',
        vehicle: 'warden',
        name: `Pilot ${number}-${seat}`,
      })),
    };
  }

  /** Connects a desk, a spectator and the spare station. Gives the function that sends them away. */
  private visit({ bayId, spareSecret }: Crew): () => void {
    const { url, token } = this.venue;
    const auth = { token };
    const desk = io(url + DESK_NAMESPACE, { auth, transports: ['websocket'], forceNew: true });
    const ignore = (): void => undefined;
    const spectator = dialWatch(
      { url, bayId, authorization: `Bearer ${token}` },
      { onLink: ignore, onGuide: ignore, onOpening: ignore, onChunks: ignore },
    );
    const spare = dialConsole(url, { secret: spareSecret }, { pilotFor: botFor });
    return () => {
      desk.close();
      spectator.hangUp();
      spare.hangUp();
    };
  }
}

/** What has grown by more than the slack, by name, as `before → after`. */
export function growthOf(before: Census, after: Census, slack: number): Record<string, string> {
  const [was, is] = [before, after].map(({ resources, sizes }) => ({ ...resources, ...sizes }));
  const grown = Object.entries(is ?? {}).filter(
    ([name, size]) => size > (was?.[name] ?? 0) + slack,
  );
  return Object.fromEntries(grown.map(([name, size]) => [name, `${was?.[name] ?? 0} → ${size}`]));
}

async function until(awaited: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const patience = AbortSignal.timeout(PATIENCE.timeout);
  while (!(await holds())) {
    if (patience.aborted) throw new Error(`Gave up waiting for ${awaited}`);
    await delay(POLL_MS);
  }
}
