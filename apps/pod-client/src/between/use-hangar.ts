// The mechs that a pilot can pick from, and the studio that draws their pictures.
import { Content, readCatalog, readVehicle, type ContentFiles } from '@podbay/formats';
import { provideStudio, type ContentSource } from '@podbay/render/pictures';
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
  /** It is another when a pack changes the venue's content. */
  const source = shallowRef<ContentSource>();
  watch(
    [isReady, () => station.status.value.orders?.contentHash ?? null],
    ([isSo, hash]) => {
      if (isSo && hash !== source.value?.hash) source.value = sourceOf(station, hash);
    },
    { immediate: true },
  );
  provideStudio(() => source.value && Promise.resolve(source.value));

  let listed: ContentSource | undefined;
  watch(
    () => mayChoose() && station.status.value.online && source.value,
    async (wanted) => {
      if (!wanted || wanted === listed) return;
      try {
        const files = await wanted.files();
        if (wanted !== source.value) return;
        [mechs.value, fault.value, listed] = [mechsOf(new Content(files)), null, wanted];
      } catch (error) {
        fault.value = `The other mechs could not be loaded. ${(error as Error).message}`;
      }
    },
    { immediate: true },
  );
  return { mechs, fault };
}

function sourceOf(station: StationPage, hash: string | null): ContentSource {
  let content: ContentFiles | undefined;
  return {
    hash,
    files: async () => (content ??= await station.request<ContentFiles>('GET', 'content')),
    assets: station.assets.source,
  };
}

function mechsOf(content: Content): Blueprint[] {
  return readCatalog(content)
    .vehicles.toSorted((a, b) => a.tons - b.tons)
    .map(({ name }) => drawBlueprint(readVehicle(content, name)));
}
