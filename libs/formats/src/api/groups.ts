// Checking a group in: who flies, what they fly, and where.
import { z } from 'zod';
import {
  DEFAULT_LENGTH_SECONDS,
  LEVELS,
  MAX_LENGTH_SECONDS,
  MAX_PILOTS,
  TIMES,
  WEATHERS,
  type Catalog,
} from '../egg/egg';
import { itemAt } from '../invariant';
import { callsignSchema, idSchema, instantSchema, labelSchema } from './common';

/** The mech of a pilot who asks for none. */
export const DEFAULT_VEHICLE = 'warden';

/** The bots that fill a group up take the catalog's mechs in turn. */
export function fillingVehicle({ vehicles }: Catalog, bot: number): string {
  return itemAt(vehicles, bot % vehicles.length).name;
}

const contentNameSchema = z.string().trim().toLowerCase().min(1).max(60);
const LENGTH_FAULT = `a mission lasts from 1 second to ${MAX_LENGTH_SECONDS / 3600} hours`;

/** A mission without its pilots. */
export const missionSettingsSchema = z.object({
  map: contentNameSchema,
  scenario: contentNameSchema,
  time: z.enum(TIMES),
  weather: z.enum(WEATHERS),
  /** In seconds. */
  length: z.number().int().min(1, LENGTH_FAULT).max(MAX_LENGTH_SECONDS, LENGTH_FAULT),
  lives: z.number().int().min(1).max(999).optional(),
  handicap: z.boolean().optional(),
  rated: z.boolean(),
  /** Bots make a smaller group up to this many mechs. */
  fillTo: z.number().int().min(0).max(MAX_PILOTS),
  botSkill: z.enum(LEVELS),
});
export type MissionSettings = z.infer<typeof missionSettingsSchema>;

export const presetInputSchema = z.object({ name: labelSchema, settings: missionSettingsSchema });
export type PresetInput = z.infer<typeof presetInputSchema>;

export const presetSchema = presetInputSchema.extend({ id: idSchema });
export type Preset = z.infer<typeof presetSchema>;

export const missionChoiceSchema = z.object({
  /** Left out, it is the venue's first preset. */
  presetId: idSchema.optional(),
  /** Whatever differs from the preset. */
  settings: missionSettingsSchema.partial().optional(),
});
export type MissionChoice = z.infer<typeof missionChoiceSchema>;

export const groupPilotSchema = z.object({
  /** Left out, it is that of `pilotId`, or else the console makes one up. */
  callsign: callsignSchema.optional(),
  /** Whose record the mission goes on. Without it they are a fresh guest, whatever their callsign. */
  pilotId: idSchema.nullish(),
  vehicle: contentNameSchema.nullish(),
  experience: z.enum(LEVELS).nullish(),
  team: contentNameSchema.nullish(),
});
export type GroupPilot = z.infer<typeof groupPilotSchema>;

export const groupInputSchema = missionChoiceSchema.extend({
  pilots: z.array(groupPilotSchema).min(1, 'a group needs at least one pilot').max(MAX_PILOTS),
  /** For the bots that fill it up, in turn. One with none joins the smallest team. */
  botTeams: z.array(contentNameSchema.nullable()).max(MAX_PILOTS).optional(),
  title: labelSchema.optional(),
  /** Several are joined. Left out, it is whichever can seat the group soonest. */
  bayIds: z.array(idSchema).min(1).max(MAX_PILOTS).optional(),
  /** Makes it a booking. Left out, the group joins the queue and loads in its turn. */
  startsAt: instantSchema.optional(),
});
export type GroupInput = z.infer<typeof groupInputSchema>;

export const balanceInputSchema = z.object({
  teams: z
    .array(contentNameSchema)
    .min(2, 'there must be two or more')
    .max(MAX_PILOTS)
    .refine((teams) => new Set(teams).size === teams.length, 'each needs a name of its own'),
  pilots: z
    .array(
      groupPilotSchema.pick({ pilotId: true, vehicle: true }).extend({
        /** A bot's skill. */
        bot: z.enum(LEVELS).nullish(),
      }),
    )
    .min(1, 'there is nobody to split')
    .max(MAX_PILOTS),
});
export type BalanceInput = z.infer<typeof balanceInputSchema>;

export const teamFiguresSchema = z.object({
  name: z.string(),
  size: z.number(),
  /** Null for a team with nobody in it. */
  averageRating: z.number().nullable(),
  /** Of all its mechs. */
  tons: z.number(),
});
export type TeamFigures = z.infer<typeof teamFiguresSchema>;

export const balanceSchema = z.object({
  /** In the order that they were given. */
  pilots: z.array(z.object({ team: z.string(), rating: z.number(), tons: z.number() })),
  teams: z.array(teamFiguresSchema),
});
export type Balance = z.infer<typeof balanceSchema>;

export function teamFiguresOf(name: string, pilots: Balance['pilots']): TeamFigures {
  const members = pilots.filter(({ team }) => team === name);
  const total = (key: 'rating' | 'tons'): number =>
    members.reduce((sum, member) => sum + member[key], 0);
  const size = members.length;
  const averageRating = size > 0 ? Math.round(total('rating') / size) : null;
  return { name, size, averageRating, tons: Math.round(total('tons')) };
}

export const openingQuerySchema = z.object({
  pilots: z.coerce.number().int().min(0).max(MAX_PILOTS).default(1),
  /** In seconds. A short mission may fit ahead of a booking. */
  length: z.coerce.number().int().min(1).max(MAX_LENGTH_SECONDS).default(DEFAULT_LENGTH_SECONDS),
});
export type OpeningQuery = z.infer<typeof openingQuerySchema>;

/** A bay, or several joined, and when a group that checked in now could fly there. */
export const openingSchema = z.object({
  bayIds: z.array(idSchema),
  name: z.string(),
  /** The other venue that any of its bays stands in. */
  site: z.string().nullable(),
  /** Those in service, in the order that they are filled. */
  pods: z.array(z.object({ name: z.string(), address: z.string(), online: z.boolean() })),
  /** How many missions fly there first. */
  ahead: z.number(),
  estimatedStartAt: instantSchema,
});
export type Opening = z.infer<typeof openingSchema>;

export const callsignQuerySchema = z.object({
  count: z.coerce.number().int().min(1).max(MAX_PILOTS).default(1),
});
export type CallsignQuery = z.infer<typeof callsignQuerySchema>;
