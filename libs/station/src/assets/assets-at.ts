// Fetches assets by hash, from a console or a relay. They never change, so the browser keeps them.
import type { AssetSource } from '@podbay/formats';

/** A download may be as slow as it likes, but may not stand still for this long. */
const STALL_MS = 15_000;
const NOT_HELD = [404, 410];

/** It rejects with the cause in a few words, fit to show. */
export function assetsAt(path: string, headers?: HeadersInit): AssetSource {
  return async (sha256) => {
    const stall = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const waitAfresh = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
    };
    const watchdog = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        waitAfresh();
        onward.enqueue(chunk);
      },
    });
    const cutOff = (cause: unknown): never => {
      throw new Error('the connection failed', { cause });
    };

    waitAfresh();
    try {
      const { signal } = stall;
      const { ok, status, body } = await fetch(`${path}/${sha256}`, { headers, signal }).catch(
        cutOff,
      );
      const bytes = await new Response(body?.pipeThrough(watchdog)).arrayBuffer().catch(cutOff);
      if (ok) return new Uint8Array(bytes);
      if (NOT_HELD.includes(status)) return null;
      throw new Error(`the server answered ${status}`);
    } finally {
      clearTimeout(timer);
    }
  };
}
