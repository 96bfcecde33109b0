// What passes between the console and a bot host: all that a station's socket carries, with frames
// told apart by being bytes.
import type { ConsoleMessage, StationReport } from '@podbay/formats';

export type ToBotHost = ConsoleMessage | Uint8Array;
export type FromBotHost = StationReport | Uint8Array;
