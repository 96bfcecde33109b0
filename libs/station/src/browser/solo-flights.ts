// The page's side of solo flights: a Worker for each, and the feed that it fills.
import type { Controls } from '@podbay/sim';
import { shallowRef, type ShallowRef } from 'vue';
import type { SoloPlan } from '../solo';
import { LiveFeed } from './live-feed';
import type { FeedNews, ToSoloWorker } from './messages';

export interface SoloListeners {
  onTick(feed: LiveFeed): void;
  /** Its Worker could not be fetched, or has crashed. */
  onFailure(): void;
}

export class SoloFlights {
  /** It changes at a flight's first tick, so that the picture never goes blank. */
  readonly shown: ShallowRef<{ plan: SoloPlan; feed: LiveFeed } | null> = shallowRef(null);
  /** Settles when the latest flight is shown, or is called off. */
  started: Promise<void> = Promise.resolve();
  private worker: Worker | null = null;
  private stop = (): void => undefined;
  /** Solo flights are numbered below zero, where the console has no missions. */
  private lastId = 0;

  constructor(private readonly listeners: SoloListeners) {}

  fly(plan: SoloPlan | null): void {
    this.stop();
    if (!plan) return void (this.shown.value = this.worker = null);

    const { mission, seat, countdownSeconds } = plan;
    const feed = new LiveFeed(--this.lastId, mission, seat);
    const worker = new Worker(new URL('./solo-worker.ts', import.meta.url), { type: 'module' });
    this.worker = worker;
    this.post({ type: 'launch', files: mission.files, seat, countdownSeconds });
    this.started = new Promise((resolve, reject) => {
      this.stop = () => {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        resolve();
      };
      worker.onerror = () => {
        reject(new Error('The flight could not be started. Reload this pod, and try again.'));
        this.listeners.onFailure();
      };
      worker.onmessage = ({ data }: MessageEvent<FeedNews>) => {
        if (data.type === 'frame') return feed.receive(data.frame);
        feed.tick(data);
        if (this.shown.value?.feed !== feed) this.shown.value = { plan, feed };
        resolve();
        this.listeners.onTick(feed);
      };
    });
  }

  sendControls(controls: Controls): void {
    this.post({ type: 'controls', controls });
  }

  private post(message: ToSoloWorker): void {
    this.worker?.postMessage(message);
  }
}
