// Which pack each file of the content comes from.
import type { StoredPack } from '@podbay/formats';
import { computed, inject, provide, type InjectionKey, type Ref } from 'vue';
import { usePacks } from './api';

/** By file. One that is shipped has none, and until the packs are known there is no map. */
type Origins = Readonly<Ref<ReadonlyMap<string, StoredPack> | undefined>>;

const ORIGINS: InjectionKey<Origins> = Symbol('origins');

export function isInForce({ isOn, problems }: StoredPack): boolean {
  return isOn && problems.length === 0;
}

/** `packs` are from the lowest. */
export function originsOf(packs: readonly StoredPack[]): Map<string, StoredPack> {
  return new Map(
    packs.filter(isInForce).flatMap((pack) => pack.files.map(({ file }) => [file, pack] as const)),
  );
}

export function provideOrigins(): void {
  const { data } = usePacks();
  provide(
    ORIGINS,
    computed(() => data.value && originsOf(data.value.items)),
  );
}

export function useOrigins(): Origins {
  return inject(ORIGINS) ?? computed(() => undefined);
}
