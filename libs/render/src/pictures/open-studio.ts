// A studio in a browser. Its Worker, and the content, are not fetched until a picture must be drawn.
import type { AssetSource, ContentFiles } from '@podbay/formats';
import { looseAlbum, openAlbum } from './album';
import { Studio } from './studio';
import type { Outcome, Sitting, Want } from './subject';
import workerUrl from './worker?worker&url';

export interface ContentSource {
  /** Changes whenever any of the files does. With none, no picture outlasts the studio. */
  hash: string | null;
  files(): Promise<ContentFiles>;
  assets: AssetSource;
}

/** A Worker holds a whole renderer, so it is not kept idle for longer than this. */
const IDLE_MS = 2000;

/** Its Worker ends when the signal aborts, if not before. */
export async function openStudio(source: ContentSource, signal: AbortSignal): Promise<Studio> {
  let worker: Worker | undefined;
  let content: ContentFiles | undefined;
  let idling: number | undefined;
  const dismiss = (): void => {
    worker?.terminate();
    worker = undefined;
  };
  signal.addEventListener('abort', dismiss);

  // The Worker's address holds the hash of its code, which is the renderer.
  const album = source.hash ? await openAlbum(`${source.hash} ${workerUrl}`) : looseAlbum();
  return new Studio(album, async (subject) => {
    clearTimeout(idling);
    try {
      content ??= await source.files();
      signal.throwIfAborted();
      worker ??= new Worker(workerUrl, { type: 'module' });
      const outcome = await ask(worker, { subject, content }, source.assets).catch(
        (error: unknown) => {
          dismiss();
          throw error;
        },
      );
      if ('fault' in outcome) throw new Error(outcome.fault);
      return outcome.picture;
    } finally {
      idling = window.setTimeout(dismiss, IDLE_MS);
    }
  });
}

function ask(worker: Worker, sitting: Sitting, assets: AssetSource): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data, ports: [port] }: MessageEvent<Outcome | Want>) => {
      if ('wants' in data) assets(data.wants).then((bytes) => port?.postMessage(bytes), reject);
      else resolve(data);
    };
    worker.onerror = () => reject(new Error('The renderer could not be loaded from the console.'));
    worker.postMessage(sitting);
  });
}
