// Signing in, staff accounts, API tokens, and the venue's settings.
import { z } from 'zod';
import { liveCamSettingsSchema } from './broadcast';
import { idSchema, instantSchema, labelSchema } from './common';
import { debriefSettingsSchema } from './debrief';
import { tapeSettingsSchema } from './tapes';

export const STAFF_ROLES = ['admin', 'operator'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];
export const MIN_PASSWORD_LENGTH = 8;

export const PAPERS = ['a4', 'letter'] as const;

/** The header that makes a repeated request act once. */
export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

const roleSchema = z.enum(STAFF_ROLES);
const passwordSchema = z.string().min(1).max(200);
const newPasswordSchema = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `a password is at least ${MIN_PASSWORD_LENGTH} characters`)
  .max(200);

export const signInSchema = z.object({ name: labelSchema, password: passwordSchema });
export type SignIn = z.infer<typeof signInSchema>;

/** Creates the admin. The key is the one in the link that the first run prints. */
export const setupSchema = z.object({
  key: z.string().max(200),
  name: labelSchema,
  password: newPasswordSchema,
});
export type Setup = z.infer<typeof setupSchema>;

export const sessionSchema = z.object({
  user: z.object({ name: z.string(), role: roleSchema }).nullable(),
  needsSetup: z.boolean(),
});
export type Session = z.infer<typeof sessionSchema>;

export const staffMemberSchema = z.object({
  id: idSchema,
  name: z.string(),
  role: roleSchema,
  createdAt: instantSchema,
});
export type StaffMember = z.infer<typeof staffMemberSchema>;

export const staffInputSchema = z.object({
  name: labelSchema,
  role: roleSchema.default('operator'),
  password: newPasswordSchema,
});
export type StaffInput = z.infer<typeof staffInputSchema>;

export const staffChangeSchema = z.strictObject({ name: labelSchema, role: roleSchema }).partial();
export type StaffChange = z.infer<typeof staffChangeSchema>;

export const passwordResetSchema = z.object({ password: newPasswordSchema });
export type PasswordReset = z.infer<typeof passwordResetSchema>;

export const passwordChangeSchema = passwordResetSchema.extend({ current: passwordSchema });
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

/** A token is listed as an account is. Its secret is never stored. */
export const tokenSchema = staffMemberSchema;
export type Token = z.infer<typeof tokenSchema>;

export const tokenInputSchema = staffInputSchema.omit({ password: true });
export type TokenInput = z.infer<typeof tokenInputSchema>;

export const newTokenSchema = tokenSchema.extend({ secret: z.string() });
export type NewToken = z.infer<typeof newTokenSchema>;

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

const adminSettingsSchema = z.object({
  venueName: labelSchema,
  /** What links to the console start with. Null leaves it to the console. */
  venueAddress: z
    .url({ protocol: /^https?$/, error: 'expected an address such as http://192.0.2.10:4100' })
    .nullable(),
  /** An IANA name, such as Europe/London. */
  timeZone: z.string().refine(isTimeZone, 'expected a time zone such as Europe/London'),
  paper: z.enum(PAPERS),
});

export const settingsSchema = adminSettingsSchema
  .extend(liveCamSettingsSchema.shape)
  .extend(debriefSettingsSchema.shape)
  .extend(tapeSettingsSchema.shape);
export type Settings = z.infer<typeof settingsSchema>;

/** Whatever is left out stays as it is. */
export const settingsChangeSchema = settingsSchema
  .partial()
  .required({ venueName: true, venueAddress: true });
export type SettingsChange = z.infer<typeof settingsChangeSchema>;

export const venueSchema = settingsSchema.extend({
  /** Where other machines reach the console. Empty while it serves loopback alone. */
  lanUrls: z.array(z.string()),
  /** The venue address, or else a LAN address, or else loopback. It has no trailing slash. */
  linkBase: z.string(),
  version: z.string(),
});
export type Venue = z.infer<typeof venueSchema>;
