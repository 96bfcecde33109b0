// How a console says which console it is: to anyone who asks, and to the LAN by mDNS.
import { z } from 'zod';
import { labelSchema } from './common';

/** In DNS-SD's terms, `_podbay._tcp.local`. */
export const CONSOLE_SERVICE_TYPE = 'podbay';

export const consoleIdentitySchema = z.object({
  /** It is its database's, so it outlasts a new address, and a restore on another machine. */
  id: z.string().regex(/^[a-z\d-]{1,64}$/),
  /** The venue's. */
  name: labelSchema,
});
export type ConsoleIdentity = z.infer<typeof consoleIdentitySchema>;

/** A console's TXT record. Anyone on the LAN can send one. */
export const consoleAdvertSchema = consoleIdentitySchema.extend({
  /** Such as `http://192.0.2.10:4100`. */
  origin: z.url({ protocol: /^https?$/ }).regex(/^https?:\/\/[a-z\d.-]+(:\d+)?$/i),
});
export type ConsoleAdvert = z.infer<typeof consoleAdvertSchema>;
