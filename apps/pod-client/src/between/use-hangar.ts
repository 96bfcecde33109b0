// The mechs that a pilot can pick from, and the studio that draws their pictures.
import { Content, readCatalog, readVehicle, type ContentFiles } from '@podbay/formats';
import { provideStudio } from '@podbay/render/pictures';
import { drawBlueprint, type Blueprint } from '@podbay/sim';
import type { StationPage } from '@podbay/station/browser';
import { shallowRef, watch, type Ref } from 'vue';

export interface Hangar {
  /** Lightest first. Empty until they have come from the console. */
  mechs: Readonly<Ref<readonly Blueprint[]>>;
  fault: Readonly<Ref<string | null>>;
}

export interface HangarOptions {
  mayChoose: () => boolean;
  /** Nothing is fetched or drawn before this, so that the pod's readiness never waits for it. */
  isReady: () => boolean;
}

export function useHangar(station: StationPage, { mayChoose, isReady }: HangarOptions): Hangar {
  const [mechs, fault] = [shallowRef<Blueprint[]>([]), shallowRef<string | null>(null)];
  let content: ContentFiles | undefined;
  const files = async (): Promise<ContentFiles> =>
    (content ??= await station.request<ContentFiles>('GET', 'content'));

  const ready = new Promise<void>((resolve) =>
    watch(isReady, (isSo) => isSo && resolve(), { immediate: true }),
  );
  provideStudio(
    ready
      .then(() => station.request<{ hash: string }>('GET', 'content/hash'))
      .then(({ hash }) => ({ hash, files })),
  );

  watch(
    () => isReady() && mayChoose() && station.status.value.online,
    async (isWanted) => {
      if (!isWanted || mechs.value.length > 0) return;
      try {
        mechs.value = mechsOf(new Content(await files()));
        fault.value = null;
      } catch (error) {
        fault.value = `The other mechs could not be loaded. ${(error as Error).message}`;
      }
    },
    { immediate: true },
  );
  return { mechs, fault };
}

function mechsOf(content: Content): Blueprint[] {
  return readCatalog(content)
    .vehicles.toSorted((a, b) => a.tons - b.tons)
    .map(({ name }) => drawBlueprint(readVehicle(content, name)));
}
