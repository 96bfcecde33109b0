// A component's pictures. One studio serves them all, for as long as its provider is on the page.
import {
  inject,
  onScopeDispose,
  provide,
  reactive,
  shallowRef,
  toValue,
  watch,
  type InjectionKey,
  type MaybeRefOrGetter,
  type Ref,
} from 'vue';
import { openStudio, type ContentSource } from './open-studio';
import type { Studio } from './studio';
import { keyOf, type Subject } from './subject';

export interface Picture {
  /** The last one stays until the next is ready. */
  url: string | undefined;
  isPending: boolean;
  fault: string | undefined;
}

const STUDIO: InjectionKey<Ref<Promise<Studio> | undefined>> = Symbol('studio');

/** Nothing is drawn until the source has come, and with another source every picture is drawn again. */
export function provideStudio(source: MaybeRefOrGetter<Promise<ContentSource> | undefined>): void {
  const studio = shallowRef<Promise<Studio>>();
  watch(
    () => toValue(source),
    (coming, _before, onCleanup) => {
      const life = new AbortController();
      onCleanup(() => life.abort());
      studio.value = coming?.then((content) => openStudio(content, life.signal));
    },
    { immediate: true },
  );
  provide(STUDIO, studio);
}

export function usePicture(subject: () => Subject, urgent: boolean): Picture {
  const studio = inject(STUDIO);
  const picture = reactive<Picture>({ url: undefined, isPending: true, fault: undefined });
  const show = (blob?: Blob, fault?: string): void => {
    if (picture.url) URL.revokeObjectURL(picture.url);
    Object.assign(picture, { url: blob && URL.createObjectURL(blob), isPending: false, fault });
  };

  watch(
    [() => studio?.value, () => keyOf(subject())],
    async ([opening], _before, onCleanup) => {
      const want = new AbortController();
      const { signal } = want;
      onCleanup(() => want.abort());
      picture.isPending = true;
      if (!opening) return;
      try {
        const blob = await (await opening).picture(subject(), { signal, urgent });
        if (!signal.aborted) show(blob);
      } catch (error) {
        if (!signal.aborted) show(undefined, (error as Error).message);
      }
    },
    { immediate: true },
  );
  onScopeDispose(show);
  return picture;
}
