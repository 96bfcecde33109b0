// The settings that `/watch` takes in its address, mostly for a streaming program's browser source.
import { callsignSchema, InputError, labelSchema } from '@podbay/formats';
import { z } from 'zod';

export interface WatchOptions {
  bayName: string | undefined;
  callsign: string | undefined;
  hasOverlay: boolean;
  hasControls: boolean;
  hasSound: boolean;
}

const switchSchema = z.stringbool('it is either on or off').optional();
const querySchema = z.object({
  bay: labelSchema.optional(),
  follow: callsignSchema.optional(),
  overlay: switchSchema,
  controls: switchSchema,
  sound: switchSchema,
});

/** Nobody can click in OBS, so there it needs no setting to do without. @throws InputError */
export function readOptions(search: string, isInObs: boolean): WatchOptions {
  const given = Object.fromEntries(new URLSearchParams(search));
  const { data: query, error } = querySchema.safeParse(given);
  if (!query) {
    const faults = error.issues.map(({ path, message }) => {
      const key = String(path[0]);
      return `${key}=${given[key]}: ${message}`;
    });
    throw new InputError(faults.join('; '));
  }
  const hasControls = query.controls ?? !isInObs;
  return {
    bayName: query.bay,
    callsign: query.follow,
    hasOverlay: query.overlay ?? true,
    hasControls,
    hasSound: query.sound ?? !hasControls,
  };
}
