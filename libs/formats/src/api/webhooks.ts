// Webhooks: the receivers that an admin sets, what they are sent, and what came of it.
import { z } from 'zod';
import { idSchema, instantSchema, labelSchema } from './common';
import type { ScoreRow } from './missions';

export const MISSION_EVENT_TYPES = [
  'mission.loaded',
  'mission.started',
  'mission.finished',
  'mission.aborted',
] as const;
export type MissionEventType = (typeof MISSION_EVENT_TYPES)[number];
export const TEST_EVENT_TYPE = 'webhook.test';

export const MAX_WEBHOOKS = 20;
const MAX_URL_LENGTH = 2000;

export const webhookEventsSchema = z
  .array(z.enum(MISSION_EVENT_TYPES))
  .min(1, 'choose at least one event')
  .max(MISSION_EVENT_TYPES.length);

export const webhookInputSchema = z.object({
  /** What the log and the desk call it. They never show its URL. */
  name: labelSchema,
  url: z
    .url({ protocol: /^https?$/, error: 'expected a URL that begins with http:// or https://' })
    .max(MAX_URL_LENGTH, `a URL is at most ${MAX_URL_LENGTH} characters`),
  events: webhookEventsSchema,
});
export type WebhookInput = z.infer<typeof webhookInputSchema>;

export const webhookChangeSchema = webhookInputSchema.extend({ isOn: z.boolean() }).partial();
export type WebhookChange = z.infer<typeof webhookChangeSchema>;

export const webhookSchema = webhookInputSchema.extend({
  id: idSchema,
  isOn: z.boolean(),
  createdAt: instantSchema,
  /** How many events have yet to reach it. */
  waiting: z.number(),
  /** Whether its latest attempt got through. Null if there has been none since it was last changed. */
  isReached: z.boolean().nullable(),
});
export type Webhook = z.infer<typeof webhookSchema>;

export const webhookWithSecretSchema = webhookSchema.extend({ secret: z.string() });
export type WebhookWithSecret = z.infer<typeof webhookWithSecretSchema>;

export const webhookDeliverySchema = z.object({
  id: idSchema,
  webhookId: idSchema,
  /** The `webhook-id` header. */
  eventId: z.string(),
  type: z.string(),
  missionId: idSchema.nullable(),
  /** When the event happened. */
  at: instantSchema,
  state: z.enum(['waiting', 'delivered', 'failed']),
  attempts: z.number(),
  /** What came of the latest attempt, or why it was given up. */
  outcome: z.string().nullable(),
});
export type WebhookDelivery = z.infer<typeof webhookDeliverySchema>;

export interface MissionEventData {
  mission: { id: number; map: string; scenario: string; lengthSeconds: number; rated: boolean };
  bay: { id: number; name: string };
  pilots: {
    callsign: string;
    bot: boolean;
    vehicle: string | null;
    team: string | null;
    /** Null for a bot. With bays joined, it may be another bay's. */
    pod: { id: number; name: string; bayId: number } | null;
  }[];
  /** Of a start: when the countdown ends and the mechs drop. */
  dropAt?: string;
  /** These two are of a finish. */
  durationSeconds?: number;
  scores?: ScoreRow[];
}

/** The body of a request to a receiver. */
export interface WebhookEvent<Data = MissionEventData> {
  type: MissionEventType | typeof TEST_EVENT_TYPE;
  timestamp: string;
  /** A line for a chat channel, with nothing in it that one would take for a mention or markup. */
  text: string;
  data: Data;
}
