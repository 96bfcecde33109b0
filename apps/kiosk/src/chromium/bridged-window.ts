// A window whose page has a bridge: it may send messages, and is kept up with one changing value.
import { z } from 'zod';
import { announcement, BRIDGE_BINDING } from './in-page';
import { BrowserWindow } from './window';

const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('listen') }),
  z.object({ type: z.literal('request'), request: z.unknown() }),
  z.object({ type: z.literal('print'), paper: z.enum(['a4', 'letter']), job: z.int() }),
]);

export type PageMessage = z.infer<typeof messageSchema>;

export class BridgedWindow<Value> extends BrowserWindow {
  private latest: Value | undefined;

  /** Call it before `start`. */
  protected bridge(source: string, onMessage: (message: PageMessage) => void): void {
    this.page.on('Runtime.bindingCalled', ({ name, payload }) => {
      const message = name === BRIDGE_BINDING ? readMessage(payload) : undefined;
      if (message?.type === 'listen') this.publish(this.latest);
      else if (message) onMessage(message);
    });
    void this.page.tell('Runtime.addBinding', { name: BRIDGE_BINDING });
    void this.page.tell('Page.addScriptToEvaluateOnNewDocument', { source });
  }

  protected publish(value: Value | undefined): void {
    this.latest = value;
    if (value !== undefined) void this.run(announcement('latest', value));
  }
}

function readMessage(text: string): PageMessage | undefined {
  try {
    return messageSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
