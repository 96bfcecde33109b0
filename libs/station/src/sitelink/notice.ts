// How far ahead a pause or a stop is named when a mission has pods at another venue.
import { toTicks } from '@podbay/sim';

/** Longer than a stall, or a pod would fly on past it, and see hits land that can never count. */
export const SITELINK_NOTICE_TICKS = toTicks(0.75);
