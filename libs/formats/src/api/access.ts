// Signing in, and the venue's settings.
import { z } from 'zod';
import { labelSchema } from './common';

export const STAFF_ROLES = ['admin', 'operator'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];
export const MIN_PASSWORD_LENGTH = 8;

export const signInSchema = z.object({ name: labelSchema, password: z.string().min(1).max(200) });
export type SignIn = z.infer<typeof signInSchema>;

/** Creates the admin. The key is the one in the link that the first run prints. */
export const setupSchema = z.object({
  key: z.string().max(200),
  name: labelSchema,
  password: z
    .string()
    .min(MIN_PASSWORD_LENGTH, `a password is at least ${MIN_PASSWORD_LENGTH} characters`)
    .max(200),
});
export type Setup = z.infer<typeof setupSchema>;

export const sessionSchema = z.object({
  user: z.object({ name: z.string(), role: z.enum(STAFF_ROLES) }).nullable(),
  needsSetup: z.boolean(),
});
export type Session = z.infer<typeof sessionSchema>;

export const settingsSchema = z.object({
  venueName: labelSchema,
  /** What links to the console start with. Null leaves it to the console. */
  venueAddress: z
    .url({ protocol: /^https?$/, error: 'expected an address such as http://192.0.2.10:4100' })
    .nullable(),
  /** An IANA name, such as Europe/London. */
  timeZone: z.string(),
  paper: z.enum(['a4', 'letter']),
});
export type Settings = z.infer<typeof settingsSchema>;

export const venueSchema = settingsSchema.extend({
  /** Where other machines reach the console. Empty while it serves loopback alone. */
  lanUrls: z.array(z.string()),
  /** The venue address, or else a LAN address, or else loopback. It has no trailing slash. */
  linkBase: z.string(),
  version: z.string(),
});
export type Venue = z.infer<typeof venueSchema>;
