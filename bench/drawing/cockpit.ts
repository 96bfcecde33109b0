// What a pod's instruments read through a brawl, which no spool holds.
import { Host } from '@podbay/station';
import type { Instruments } from '@podbay/station/browser';

/** Enough that one of them lives through any stretch of the fight. */
const LOGGED_SEATS = 4;

/** One pilot's instruments, by tick. There are none while they have no mech. */
export type InstrumentLog = Map<number, Instruments>;

/** Runs `fly`, and gives a log for each of the first few seats. */
export function logInstruments<T>(fly: () => T): [flown: T, logs: InstrumentLog[]] {
  const logs = Array.from({ length: LOGGED_SEATS }, (): InstrumentLog => new Map());
  const { advance } = Host.prototype;
  Host.prototype.advance = function () {
    advance.call(this);
    logs.forEach((log, seat) => {
      const mech = this.masters[seat]?.mech;
      if (!mech) return;
      const contacts = structuredClone(mech.chassis.signals.contacts);
      log.set(this.tick, { attributes: mech.readAll(), contacts });
    });
  };
  try {
    return [fly(), logs];
  } finally {
    Host.prototype.advance = advance;
  }
}
