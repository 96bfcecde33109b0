// A mission keeps the director and delay of its launch, so that no screen gets ahead of another.
import { broadcastSettingsSchema, type BroadcastSettings } from '@podbay/formats';

/** Before the launch, and with no mission, they are the venue's. */
export function broadcastOf(
  mission: { broadcast: unknown } | null,
  venue: BroadcastSettings,
): BroadcastSettings {
  return broadcastSettingsSchema.parse(mission?.broadcast ?? venue);
}
