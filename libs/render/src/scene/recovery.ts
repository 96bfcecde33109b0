// Gets an unattended screen its picture back when the browser never restores a lost WebGL context.
// It reloads the page, which to a station is only one more join.

const RESTORE_WITHIN_MS = 5000;
/** After a driver's reset, a browser may refuse WebGL for some minutes. */
const RETRY_AFTER_MS = 20_000;
/** In the history's state, which outlives a reload. */
const RECOVERING = 'recovering graphics';

/** Call it once the canvas has its context. It watches until the signal aborts. */
export function reloadIfNeverRestored(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  if (history.state === RECOVERING) history.replaceState(null, '');
  let timer: number | undefined;
  const wait = (): void => void (timer = window.setTimeout(reload, RESTORE_WITHIN_MS));
  const stopWaiting = (): void => clearTimeout(timer);
  canvas.addEventListener('webglcontextlost', wait, { signal });
  canvas.addEventListener('webglcontextrestored', stopWaiting, { signal });
  signal.addEventListener('abort', stopWaiting);
}

/** Call it when WebGL is refused. A page that has never had it is left alone, with its message. */
export function retryIfRecovering(): void {
  if (history.state === RECOVERING) setTimeout(reload, RETRY_AFTER_MS);
}

function reload(): void {
  history.replaceState(RECOVERING, '');
  location.reload();
}
