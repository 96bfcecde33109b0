// The opening-time check: a whole mission on headless stations, through the public API and sockets.
import {
  formatClock,
  InputError,
  MAX_PAGE_SIZE,
  needsStation,
  writeEgg,
  type Bay,
  type Catalog,
  type Egg,
  type List,
  type MissionView,
  type ScoreRow,
} from '@podbay/formats';
import { isDeepStrictEqual } from 'node:util';
import { PATIENCE_MS, type ConsoleClient } from './console-client';
import { moveToBay, planEgg, type DrillPlan } from './drill-egg';
import { DrillStation } from './drill-station';
import { RelayMeter, type Percentiles } from './relay-meter';

export interface DrillReport {
  missionId: number;
  agreed: boolean;
  /** The addresses of the stations that did not end with the console's scores. */
  dissenters: string[];
  scores: ScoreRow[];
  bytesPerSecondPerPod: number;
  relayMs: Percentiles;
}

type Progress = (text: string) => void;

/** How long after the console has the result every station must have it. */
const RESULT_PATIENCE_MS = 10_000;

export async function runDrill(
  client: ConsoleClient,
  plan: DrillPlan,
  progress: Progress,
): Promise<DrillReport> {
  const egg = planEgg(plan, await client.call<Catalog>('GET', 'catalog'));
  const bay = await client.call<Bay>('POST', 'bays', { name: 'Drill', kind: 'drill' });
  const drill = new Drill(client, bay.id, moveToBay(egg, bay.id), progress);
  try {
    return await drill.run();
  } finally {
    await drill.cleanUp();
  }
}

class Drill {
  private readonly meter = new RelayMeter();
  private readonly stations: DrillStation[];

  constructor(
    private readonly client: ConsoleClient,
    private readonly bayId: number,
    private readonly egg: Egg,
    private readonly progress: Progress,
  ) {
    this.stations = egg.hosts
      .filter(needsStation)
      .flatMap(({ address, role }) =>
        role === 'console' ? [] : new DrillStation(client.url, address, role, this.meter),
      );
  }

  async run(): Promise<DrillReport> {
    await this.pair();
    const booking = { egg: writeEgg(this.egg), bayId: this.bayId, rated: false };
    const { id } = await this.client.call<MissionView>('POST', 'missions', booking);
    const { scores, durationSeconds } = await this.fly(id);
    await this.until(RESULT_PATIENCE_MS, () => this.stations.every((each) => each.finalScores()));

    const dissenters = this.stations
      .filter((each) => !isDeepStrictEqual(each.finalScores(), scores))
      .map(({ address }) => address);
    // Every host in the room is sent the same stream, so watchers can stand in when no pod flies.
    const inRoom = this.stations.filter(({ role }) => role !== 'review');
    const bytes = inRoom.reduce((sum, each) => sum + each.receivedBytes, 0) / (inRoom.length || 1);
    return {
      missionId: id,
      agreed: dissenters.length === 0,
      dissenters,
      scores,
      bytesPerSecondPerPod: Math.round(bytes / (durationSeconds || 1)),
      relayMs: this.meter.percentilesMs(),
    };
  }

  async cleanUp(): Promise<void> {
    for (const station of this.stations) station.hangUp();
    const open = `missions?state=scheduled,loading,ready,running,paused&limit=${MAX_PAGE_SIZE}`;
    const { items } = await this.client.call<List<MissionView>>('GET', open);
    for (const { id } of items.filter(({ bayId }) => bayId === this.bayId)) {
      await this.client.attempt('POST', `missions/${id}/abort`);
    }
    await this.client.attempt('DELETE', `bays/${this.bayId}`);
  }

  private async pair(): Promise<void> {
    const { bayId, client, stations } = this;
    const arePaired = await this.until(PATIENCE_MS, async () => {
      const unpaired = stations.filter(({ station }) => !station.status.orders);
      this.progress(`Pairing: ${stations.length - unpaired.length} of ${stations.length}`);
      for (const { station, address } of unpaired) {
        const { pairingCode: code, dismissal } = station.status;
        if (dismissal) throw new InputError('the console runs another version of Podbay');
        if (code) await client.attempt('POST', 'stations', { code, name: address, address, bayId });
      }
      return unpaired.length === 0;
    });
    if (!arePaired)
      throw new InputError('the stations could not pair; are WebSockets getting through?');
  }

  /** Works from the mission's state at each look, so a restart only sets it back a step. */
  private async fly(id: number): Promise<MissionView> {
    for (let movedAtMs = performance.now(); ; await this.client.pause()) {
      const mission = await this.client.call<MissionView>('GET', `missions/${id}`);
      const { state, clock, blockers } = mission;
      if (state === 'finished') return mission;
      if (state === 'aborted') throw new InputError(`mission ${id} was aborted`);
      this.progress(
        `Mission ${id} is ${state} ${clock ? formatClock(clock.remainingSeconds) : ''}`,
      );

      if (state === 'running' && clock?.remainingSeconds !== 0) {
        movedAtMs = performance.now();
        this.timeRoundTrips();
      } else if (performance.now() - movedAtMs > PATIENCE_MS) {
        throw new InputError(`mission ${id} is stuck while ${state}. ${blockers.join(' ')}`.trim());
      } else if (state === 'scheduled') {
        await this.client.attempt('POST', `missions/${id}/load`);
      } else if (
        state === 'ready' &&
        this.stations.every(({ station }) => station.state === 'ready')
      ) {
        await this.client.attempt('POST', `missions/${id}/launch`);
      }
    }
  }

  /** With no pod there are no updates to time, and a round trip covers the same ground. */
  private timeRoundTrips(): void {
    if (this.stations.some(({ role }) => role === 'pod')) return;
    for (const { station } of this.stations) {
      const roundTripMs = station.loaded?.host.roundTripMs;
      if (roundTripMs) this.meter.record(roundTripMs);
    }
  }

  /** Whether it came to be so in time. */
  private async until(
    patienceMs: number,
    isSo: () => boolean | Promise<boolean>,
  ): Promise<boolean> {
    for (const startMs = performance.now(); performance.now() - startMs < patienceMs;) {
      if (await isSo()) return true;
      await this.client.pause();
    }
    return false;
  }
}
