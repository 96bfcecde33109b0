// The bot host: one more station, with a bot at the controls of every seat that it is given.
import { botFor } from '@podbay/sim';
import { LOOP_INTERVAL_MS, Station } from '@podbay/station';
import type { FromBotHost, ToBotHost } from './pipe';

export interface RunningBots {
  hear(message: ToBotHost): void;
  stop(): void;
}

export function runBots(send: (message: FromBotHost) => void): RunningBots {
  const station = new Station(
    { report: send, sendFrame: send },
    { now: () => performance.now(), pilotFor: botFor },
  );
  const loop = setInterval(() => station.advance(), LOOP_INTERVAL_MS);
  station.connected();
  return {
    hear: (message) =>
      message instanceof Uint8Array ? station.receiveFrame(message) : station.receive(message),
    stop: () => clearInterval(loop),
  };
}
