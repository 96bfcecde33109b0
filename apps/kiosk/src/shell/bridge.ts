// What passes between the shell and its own pages: a whole view out, and requests in.
// The console's pages are in other windows, which have no way to send these.
import { z } from 'zod';
import { layoutChoiceSchema, type LayoutChoice, type Monitor } from '../layout';
import type { SerialPort } from './desktop';

export const STAFF_KEY = 'Ctrl+Alt+Shift+K';

/** Why the station's page is not up. */
export type Trouble =
  | { kind: 'connecting' }
  | { kind: 'unreachable'; detail: string }
  /** A different console answers at the address. Staff may `connect` to it. */
  | { kind: 'stranger'; name: string }
  /** No authority vouches for its certificate. Staff may `trust` it. */
  | { kind: 'certificate'; fingerprint: string }
  /** The page crashed, hung or would not load. */
  | { kind: 'recovering'; detail: string };

export interface ConsoleEntry {
  name: string;
  /** What to send in `connect`. */
  url: string;
}

export type ShellView =
  /** For customers' eyes. It has no buttons. */
  | { page: 'waiting'; address: string; trouble: Trouble }
  /** On a monitor of the layout that has no display's window. */
  | { page: 'cover' }
  /** `current` is null on a new kiosk, which then has nothing to go `back` to. */
  | { page: 'console'; current: string | null; found: ConsoleEntry[]; error: string | null }
  | {
      page: 'menu';
      address: string | null;
      /** Null while the station's page is up. */
      trouble: Trouble | null;
      layout: LayoutChoice | null;
      /** Null where the system is neither Windows nor Linux. */
      startsAtLogin: boolean | null;
      grantedPorts: SerialPort[];
      error: string | null;
    }
  /** One on every monitor. `here` is this one's index in `monitors`, and each shows the same `draft`. */
  | { page: 'identify'; monitors: Monitor[]; here: number; draft: LayoutChoice | null }
  | { page: 'ports'; ports: SerialPort[] };

export const shellRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('open'), page: z.enum(['console', 'identify']) }),
  /** From the menu to the station, and from any other page to where it was opened. */
  z.object({ type: z.literal('back') }),
  /** As typed, or a `ConsoleEntry`'s. */
  z.object({ type: z.literal('connect'), url: z.string().max(2000) }),
  z.object({ type: z.literal('trust'), fingerprint: z.string() }),
  z.object({ type: z.literal('draftLayout'), layout: layoutChoiceSchema }),
  z.object({ type: z.literal('saveLayout'), layout: layoutChoiceSchema }),
  z.object({ type: z.literal('startAtLogin'), isOn: z.boolean() }),
  z.object({ type: z.literal('choosePort'), key: z.string() }),
  z.object({ type: z.literal('forgetPorts') }),
  z.object({ type: z.literal('newStation') }),
  z.object({ type: z.literal('reload') }),
  z.object({ type: z.literal('quit') }),
]);

export type ShellRequest = z.infer<typeof shellRequestSchema>;

/** A driver gives this to a panel's page, as `window.podbayShell`. */
export interface ShellBridge {
  /** Called with the latest view, if there is one, and with each after it. */
  onView(listener: (view: ShellView) => void): void;
  request(request: ShellRequest): void;
}
