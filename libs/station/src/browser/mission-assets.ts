// Fetches the assets of a station's mission as soon as it has the egg, and says how that stands.
import { nameAssets, type AssetNews, type Assets } from '@podbay/formats';
import { watch } from 'vue';
import type { AssetLoader } from '../assets';
import type { ScreenReport } from '../screen-report';

type AssetReport = Pick<ScreenReport, 'assetsHeld' | 'assetFault'>;

/** Returns what stops it. */
export function fetchAssets(
  loader: AssetLoader,
  assets: Assets,
  report: (change: AssetReport) => void,
): () => void {
  const life = new AbortController();
  const tell = ({ isAwaited, missing, trouble }: AssetNews): void =>
    report({
      assetsHeld: missing.length === 0 ? assets.fingerprint : '',
      assetFault:
        trouble && !isAwaited
          ? `It cannot get ${nameAssets(missing)} (${trouble}), and keeps trying.`
          : null,
    });
  const stopWatching = watch(loader.order(assets, life.signal, true), tell, { immediate: true });
  return () => {
    life.abort();
    stopWatching();
    report({ assetsHeld: '', assetFault: null });
  };
}
