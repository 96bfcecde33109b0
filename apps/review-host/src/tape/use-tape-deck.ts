// Has a review station report its encoder, and render the console's tapes while it is idle.
import type { StationPage } from '@podbay/station/browser';
import { computed, shallowRef, watch } from 'vue';
import { findCodecs, type Codecs } from './codecs';
import { TapeDeck } from './tape-deck';
import { tapeLink } from './tape-link';

/** `isIdle` must be reactive: rendering stops within a frame of its turning false. */
export function useTapeDeck(station: StationPage, isIdle: () => boolean): TapeDeck {
  const codecs = shallowRef<Codecs | null>(null);
  const deck = new TapeDeck(tapeLink(station.authorization));
  void findCodecs().then((found) => {
    codecs.value = found;
    station.reportScreen({ encoder: found?.format ?? null });
  });

  const inUse = computed(() => {
    const { online, orders } = station.status.value;
    // An outdated page can no longer fetch the code that renders.
    return online && orders && !orders.update && isIdle() ? codecs.value : null;
  });
  /** A run winds down before the next begins, which would otherwise claim over it. */
  let runs = Promise.resolve();
  watch(inUse, (chosen, _, onCleanup) => {
    if (!chosen) return;
    const stop = new AbortController();
    onCleanup(() => stop.abort());
    runs = runs.then(() =>
      deck.run(chosen.format, stop.signal, async (work) => {
        const { renderTape } = await import('./render-tape');
        await renderTape(chosen, station.assets, work);
      }),
    );
  });
  return deck;
}
