// The spools and the maps that a lobby screen has fetched, kept for when the console is down.
import { readSpool, type ContentFiles, type ReelListing } from '@podbay/formats';
import { Playback } from '@podbay/sim';
import type { StationPage } from '@podbay/station/browser';
import { MapTour } from './map-tour';
import { Showreel } from './showreel';

const TIMEOUT_MS = 15_000;
const now = (): number => performance.now();

export class Footage {
  /** By mission. The browser keeps a blob's bytes outside the page, and on disk if need be. */
  private readonly spools = new Map<number, Blob>();
  private content: { hash: string | undefined; files: Promise<ContentFiles> } | null = null;
  private tours = 0;

  constructor(
    private readonly station: Pick<StationPage, 'authorization' | 'request' | 'status'>,
  ) {}

  has({ missionId }: ReelListing): boolean {
    return this.spools.has(missionId);
  }

  /** Lets go of every other spool. */
  keepFor(reels: readonly ReelListing[]): void {
    for (const id of this.spools.keys())
      if (!reels.some(({ missionId }) => missionId === id)) this.spools.delete(id);
  }

  /** Nothing is decoded once the signal has aborted, since something more pressing is on. */
  async showreel({ missionId, highlights }: ReelListing, signal: AbortSignal): Promise<Showreel> {
    const blob = this.spools.get(missionId) ?? (await this.fetchSpool(missionId, signal));
    const bytes = new Uint8Array(await blob.arrayBuffer());
    signal.throwIfAborted();
    const playback = new Playback(readSpool(bytes, `mission-${missionId}.spl`));
    const showreel = new Showreel(playback, highlights, now);
    this.spools.set(missionId, blob);
    return showreel;
  }

  async tour(signal: AbortSignal): Promise<MapTour> {
    const content = await this.maps();
    signal.throwIfAborted();
    // Parsed pages last as long as their files, so without a copy every map toured would be kept.
    return new MapTour({ ...content }, this.tours++, now);
  }

  /** The venue's content. It is fetched again only when a pack has changed it. */
  maps(): Promise<ContentFiles> {
    const hash = this.station.status.value.orders?.contentHash;
    const before = this.content;
    if (before && before.hash === hash) return before.files;
    const files = this.station.request<ContentFiles>('GET', 'content').catch((error: unknown) => {
      this.content = before;
      if (before) return before.files;
      throw error;
    });
    this.content = { hash, files };
    return files;
  }

  private async fetchSpool(missionId: number, signal: AbortSignal): Promise<Blob> {
    const response = await fetch(`/api/spools/${missionId}`, {
      headers: { authorization: this.station.authorization },
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    if (!response.ok) throw new Error(`The console answered ${response.status}.`);
    return response.blob();
  }
}
