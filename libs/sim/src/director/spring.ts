// How a camera eases toward where it is wanted.

/** An angle or a distance, and how fast it is changing. */
export interface Swing {
  at: number;
  perSecond: number;
}

/** A critically damped spring, solved exactly, so that it is steady at any frame rate. */
export function settle(swing: Swing, target: number, briskness: number, seconds: number): Swing {
  const offset = swing.at - target;
  const drift = swing.perSecond + briskness * offset;
  const decay = Math.exp(-briskness * seconds);
  return {
    at: target + (offset + drift * seconds) * decay,
    perSecond: (swing.perSecond - briskness * drift * seconds) * decay,
  };
}
