// The one way that a page gets a mission's assets: from its cache, or else from its source, which is
// tried again for as long as anyone wants them.
import { AssetCache, type AssetNews, type Assets, type AssetSource } from '@podbay/formats';
import { shallowRef, type ShallowRef } from 'vue';

/** After this many failures the mission is shown with stand-ins, while the tries go on. */
const PATIENCE_TRIES = 3;
const RETRY_MS = { first: 500, most: 5000 };

interface Order {
  /** It is called off when this aborts. */
  signal: AbortSignal;
  /** Even an asset that the source does not have is asked for again. */
  insists: boolean;
}

interface Delivery {
  news: ShallowRef<AssetNews>;
  orders: Order[];
}

export class AssetLoader {
  private readonly cache = new AssetCache();
  private readonly underWay = new Map<Assets, Delivery>();

  constructor(readonly source: AssetSource) {}

  /** When there are none, or the cache has them all, they are in by the time that it returns. */
  order(assets: Assets, signal: AbortSignal, insists = false): Readonly<ShallowRef<AssetNews>> {
    const known = this.underWay.get(assets);
    known?.orders.push({ signal, insists });
    if (known) return known.news;

    assets.recall(this.cache);
    const isAwaited = assets.missing.length > 0;
    const news = shallowRef(newsOf(assets, { isAwaited, trouble: null }));
    if (isAwaited) void this.deliver(assets, { news, orders: [{ signal, insists }] });
    return news;
  }

  /** One try, for a caller that would rather fail than do without. It rejects as the source does. */
  load(assets: Assets): Promise<void> {
    return assets.load(this.source, this.cache);
  }

  private async deliver(assets: Assets, delivery: Delivery): Promise<void> {
    const { news } = delivery;
    this.underWay.set(assets, delivery);
    for (let tries = 1; isWanted(delivery); tries++) {
      const failure = await this.tryOnce(assets, delivery);
      const isAwaited = news.value.isAwaited && failure !== null && tries < PATIENCE_TRIES;
      const isShort = assets.missing.length > 0;
      const trouble = failure ?? (isShort ? 'missing from the console' : null);
      news.value = newsOf(assets, { isAwaited, trouble });
      if (!isShort || (!failure && !delivery.orders.some(({ insists }) => insists))) break;
      const waitMs = Math.min(RETRY_MS.first * 2 ** (tries - 1), RETRY_MS.most);
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
    this.underWay.delete(assets);
  }

  /** Gives why it failed, if it did. */
  private async tryOnce(assets: Assets, { news }: Delivery): Promise<string | null> {
    const counting: AssetSource = async (sha256) => {
      const bytes = await this.source(sha256);
      const { fetched, total } = news.value;
      if (bytes) news.value = { ...news.value, fetched: Math.min(fetched + 1, total) };
      return bytes;
    };
    return assets.load(counting, this.cache).then(
      () => null,
      ({ message }: Error) => message,
    );
  }
}

function isWanted(delivery: Delivery): boolean {
  delivery.orders = delivery.orders.filter(({ signal }) => !signal.aborted);
  return delivery.orders.length > 0;
}

function newsOf(assets: Assets, state: Pick<AssetNews, 'isAwaited' | 'trouble'>): AssetNews {
  const { loadedCount, cards, missing } = assets;
  return { ...state, fetched: loadedCount, total: cards.length, missing };
}
