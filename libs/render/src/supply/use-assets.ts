// A component's way to the assets of the mission that it shows. The page says where they come from.
import type { AssetNews, Assets, AssetSource } from '@podbay/formats';
import { inject, shallowRef, watch, type InjectionKey, type Ref } from 'vue';

/** What a page's `AssetLoader` has to offer. */
export interface AssetSupplier {
  readonly source: AssetSource;
  order(assets: Assets, signal: AbortSignal): Readonly<Ref<AssetNews>>;
}

export const ASSET_SUPPLIER: InjectionKey<AssetSupplier> = Symbol('asset supplier');

/** Keeps them coming. What it returns reads their news, of which a mission with none has none. */
export function useAssets(assets: () => Assets | undefined): () => AssetNews | undefined {
  const supplier = inject(ASSET_SUPPLIER, null);
  const ordered = shallowRef<{ news: Readonly<Ref<AssetNews>> }>();
  watch(
    assets,
    (wanted, _, onCleanup) => {
      if (!supplier || !wanted?.cards.length) return void (ordered.value = undefined);
      const life = new AbortController();
      onCleanup(() => life.abort());
      ordered.value = { news: supplier.order(wanted, life.signal) };
    },
    { immediate: true, flush: 'sync' },
  );
  return () => ordered.value?.news.value;
}
