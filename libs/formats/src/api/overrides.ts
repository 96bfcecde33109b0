// What an operator can change about a mission, before its launch and while it is flown.
import { z } from 'zod';
import { LEVELS, MAX_PILOTS } from '../egg/egg';
import { addressSchema, callsignSchema, idSchema } from './common';

export const MAX_ADDED_SECONDS = 60 * 60;

const seatSchema = z
  .number()
  .int()
  .min(0)
  .max(MAX_PILOTS - 1);

export const addTimeSchema = z.object({ seconds: z.number().int().min(1).max(MAX_ADDED_SECONDS) });
export type AddTime = z.infer<typeof addTimeSchema>;

export const goWithoutSchema = z.object({ address: addressSchema });
export type GoWithout = z.infer<typeof goWithoutSchema>;

export const botInPlaceSchema = z.object({
  address: addressSchema,
  /** Left out, it is the level of the pilot whose place it takes. */
  skill: z.enum(LEVELS).optional(),
});
export type BotInPlace = z.infer<typeof botInPlaceSchema>;

export const latecomerSchema = z.object({
  stationId: idSchema,
  callsign: callsignSchema,
  /** Null makes a fresh guest. Left out, it is the roster's pilot of that callsign, if any. */
  pilotId: idSchema.nullish(),
  /** Left out, it is the mech of the mission's first pilot. */
  vehicle: z.string().trim().min(1).nullish(),
  experience: z.enum(LEVELS).nullish(),
  /** Left out, it is the team with the fewest pilots. */
  team: z.string().trim().min(1).nullish(),
});
export type Latecomer = z.infer<typeof latecomerSchema>;

export const removePilotSchema = z.object({ seat: seatSchema });
export type RemovePilot = z.infer<typeof removePilotSchema>;

export const movePilotSchema = z.object({ seat: seatSchema, stationId: idSchema });
export type MovePilot = z.infer<typeof movePilotSchema>;
