// A component's pictures. One studio serves them all, for as long as its provider is on the page.
import { inject, onScopeDispose, provide, reactive, watch, type InjectionKey } from 'vue';
import { openStudio, type ContentSource } from './open-studio';
import type { Studio } from './studio';
import { keyOf, type Subject } from './subject';

export interface Picture {
  /** The last one stays until the next is ready. */
  url: string | undefined;
  isPending: boolean;
  fault: string | undefined;
}

const STUDIO: InjectionKey<Promise<Studio>> = Symbol('studio');

/** Nothing is drawn until the source has come. */
export function provideStudio(source: Promise<ContentSource>): void {
  const life = new AbortController();
  onScopeDispose(() => life.abort());
  provide(
    STUDIO,
    source.then((content) => openStudio(content, life.signal)),
  );
}

export function usePicture(subject: () => Subject, urgent: boolean): Picture {
  const studio = inject(STUDIO);
  const picture = reactive<Picture>({ url: undefined, isPending: true, fault: undefined });
  const show = (blob?: Blob, fault?: string): void => {
    if (picture.url) URL.revokeObjectURL(picture.url);
    Object.assign(picture, { url: blob && URL.createObjectURL(blob), isPending: false, fault });
  };

  watch(
    () => keyOf(subject()),
    async (_key, _before, onCleanup) => {
      const want = new AbortController();
      const { signal } = want;
      onCleanup(() => want.abort());
      picture.isPending = true;
      try {
        const blob = await (await studio)?.picture(subject(), { signal, urgent });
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
