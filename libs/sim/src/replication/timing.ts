// When within a tick masters speak and the room relays. The two are set together, so that on a LAN
// every host has heard of a tick almost as soon as it draws it.

/** Masters run a tick this long before it begins, which leaves time for their loop and the LAN. */
export const LEAD_TICKS = 0.5;
/** Its batch leaves this long after it begins: only so late that no timer fires before it. */
export const BATCH_PHASE_TICKS = 0.1;
