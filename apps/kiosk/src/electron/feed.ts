// Keeps a page told of a value: whenever it changes, and whenever a new page asks.
import type { IpcMainEvent, IpcMainInvokeEvent, WebContents } from 'electron';

/** The address of the page that sent it, or nothing if it came from a frame within, or one that has gone. */
export function senderOf({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): string {
  return senderFrame && senderFrame === sender.mainFrame ? senderFrame.url : '';
}

/** Returns what sets the value. Only a page at an address that `mayHear` is told. */
export function feed<Value>(
  contents: WebContents,
  channel: string,
  mayHear: (url: string) => boolean,
): (value: Value) => void {
  let latest: Value | undefined;
  const tell = (): void => {
    if (latest === undefined || contents.isDestroyed() || contents.isCrashed()) return;
    if (mayHear(contents.getURL())) contents.send(channel, latest);
  };
  contents.ipc.on(channel, (event) => mayHear(senderOf(event)) && tell());
  return (value) => {
    latest = value;
    tell();
  };
}
