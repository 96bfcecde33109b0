// Parties: a group that flies in heats, for combined standings.
import { z } from 'zod';
import { MAX_PILOTS } from '../egg/egg';
import { idSchema, instantSchema } from './common';
import { groupPilotSchema, missionChoiceSchema } from './groups';
import { missionSchema } from './missions';

export const MAX_FLIGHTS_EACH = 10;
/** It leaves room for a heat's number in a mission's title. */
const MAX_PARTY_NAME_LENGTH = 50;

export const partyInputSchema = missionChoiceSchema.extend({
  name: z.string().trim().min(1).max(MAX_PARTY_NAME_LENGTH),
  pilots: z
    .array(groupPilotSchema)
    .min(2, 'a party needs at least two pilots')
    .max(MAX_PILOTS, `a party has at most ${MAX_PILOTS} pilots`),
  flightsEach: z.number().int().min(1).max(MAX_FLIGHTS_EACH),
  /** Heats fly side by side in these. Left out, it is the bay that is free soonest. */
  bayIds: z.array(idSchema).min(1).max(MAX_PILOTS).optional(),
});
export type PartyInput = z.infer<typeof partyInputSchema>;

/** As few heats as seat everyone, none more than one pilot larger than another. */
export function heatSizes(pilots: number, pods: number): number[] {
  const heats = Math.ceil(pilots / pods);
  return Array.from({ length: heats }, (_, heat) => Math.ceil((pilots - heat) / heats));
}

export const partyStandingSchema = z.object({
  pilotId: idSchema,
  callsign: z.string(),
  /** Equal totals share a rank. Null until they have flown. */
  rank: z.number().nullable(),
  total: z.number(),
  /** Their score in each round, or null where none counts. */
  rounds: z.array(z.number().nullable()),
  wins: z.number(),
  kills: z.number(),
  deaths: z.number(),
});
export type PartyStanding = z.infer<typeof partyStandingSchema>;

export const partySummarySchema = z.object({
  id: idSchema,
  name: z.string(),
  createdAt: instantSchema,
  flightsEach: z.number(),
  pilots: z.number(),
  /** Finished, and not void. */
  heatsFlown: z.number(),
  /** Queued, loaded or flying. */
  heatsLeft: z.number(),
});
export type PartySummary = z.infer<typeof partySummarySchema>;

export const partySchema = partySummarySchema.extend({
  /** In the order that they fly. Rounds count from 1. */
  heats: z.array(z.object({ round: z.number(), mission: missionSchema })),
  /** Best first. */
  standings: z.array(partyStandingSchema),
});
export type Party = z.infer<typeof partySchema>;
