// Self check-in: what a guest's phone asks and is told, what the desk decides, and pilots' codes.
import { z } from 'zod';
import { LEVELS } from '../egg/egg';
import { callsignSchema, idSchema } from './common';
import type { MissionView } from './missions';
import { mechDrawingSchema } from './sheets';
import type { Station } from './stations';

export const MAX_WAITING_SIGN_UPS = 60;
export const SIGN_UP_LAPSE_MINUTES = 30;

/** Crockford's base 32, which leaves out the letters that pass for others. */
export const PASS_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const PASS_LENGTH = 12;

/** As it is printed: in fours. */
export function formatPass(code: string): string {
  return code.replace(/.{4}(?=.)/g, '$&-');
}

/** A code as somebody types it, to the code that it stands for. */
export const passCodeSchema = z
  .string()
  .overwrite((typed) =>
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^\p{L}\p{N}]/gu, '')
      .replaceAll('O', '0')
      .replace(/[IL]/g, '1')
      .replaceAll('U', 'V'),
  )
  .regex(
    new RegExp(`^[${PASS_ALPHABET}]{${PASS_LENGTH}}$`),
    `a code has ${PASS_LENGTH} letters and digits`,
  );

/** `url` opens `/join` with the code filled in. */
export const pilotPassSchema = z.object({ code: z.string(), url: z.string() });
export type PilotPass = z.infer<typeof pilotPassSchema>;

export const signUpSwitchSchema = z.object({ isOpen: z.boolean() });
export type SignUpSwitch = z.infer<typeof signUpSwitchSchema>;

export const signUpSettingsSchema = signUpSwitchSchema.extend({ url: z.string() });
export type SignUpSettings = z.infer<typeof signUpSettingsSchema>;

const offeredMechSchema = mechDrawingSchema
  .omit({ zones: true })
  .extend({ description: z.string() });
export type OfferedMech = z.infer<typeof offeredMechSchema>;

export const joinOfferSchema = z.object({
  venueName: z.string(),
  /** Lightest first. */
  mechs: z.array(offeredMechSchema),
});
export type JoinOffer = z.infer<typeof joinOfferSchema>;

export const signUpChoiceSchema = z.object({
  callsign: callsignSchema,
  vehicle: z.string().trim().toLowerCase().min(1).max(60),
  experience: z.enum(LEVELS, `expected one of: ${LEVELS.join(', ')}`),
});
export type SignUpChoice = z.infer<typeof signUpChoiceSchema>;

export const shownPassSchema = z.object({ code: passCodeSchema });
export type ShownPass = z.infer<typeof shownPassSchema>;

export const pilotGreetingSchema = signUpChoiceSchema.extend({
  /** A guest's callsign can have gone to somebody else. They keep their record under another. */
  isCallsignTaken: z.boolean(),
});
export type PilotGreeting = z.infer<typeof pilotGreetingSchema>;

/** A secret that the phone makes up. It names the request, so that a retry acts once. */
export const signUpKeySchema = z
  .string()
  .regex(/^[\w-]{24,64}$/, 'expected 24 to 64 random letters and digits');

export const signUpInputSchema = signUpChoiceSchema.extend({
  key: signUpKeySchema,
  /** A returning pilot's. */
  code: passCodeSchema.optional(),
  /** The key of an earlier request, whose pilot they want to fly with. */
  friendKey: signUpKeySchema.optional(),
});
export type SignUpInput = z.infer<typeof signUpInputSchema>;

const SIGN_UP_STATES = ['waiting', 'confirmed', 'declined', 'withdrawn', 'lapsed'] as const;

const signUpSeatSchema = z.object({
  stage: z.enum(['queued', 'boarding', 'flying', 'flown']),
  bay: z.string().nullable(),
  pod: z.string().nullable(),
  /** Null once it has launched. */
  waitMinutes: z.number().nullable(),
});
export type SignUpSeat = z.infer<typeof signUpSeatSchema>;

/** A request, as its own phone sees it. */
export const signUpProgressSchema = signUpChoiceSchema.extend({
  state: z.enum(SIGN_UP_STATES),
  /** Null until it is confirmed, and again if its mission is aborted or goes without them. */
  seat: signUpSeatSchema.nullable(),
});
export type SignUpProgress = z.infer<typeof signUpProgressSchema>;

/** A request, as the desk sees it. */
export const waitingSignUpSchema = signUpChoiceSchema.extend({
  id: idSchema,
  /** Set for a returning pilot, who has shown their code. */
  pilotId: idSchema.nullable(),
  friendOf: z.string().nullable(),
  waitedMinutes: z.number(),
});
export type WaitingSignUp = z.infer<typeof waitingSignUpSchema>;

export const signUpIdsSchema = z.object({
  ids: z.array(idSchema).min(1, 'choose at least one request').max(MAX_WAITING_SIGN_UPS),
});
export type SignUpIds = z.infer<typeof signUpIdsSchema>;

export const signUpConfirmationSchema = signUpIdsSchema
  .extend({
    /** For a new group. With neither, it flies the venue's first preset. */
    presetId: idSchema.optional(),
    /** They take its free pods instead. */
    missionId: idSchema.optional(),
  })
  .refine(({ presetId, missionId }) => !presetId || !missionId, {
    path: ['presetId'],
    error: 'give a preset for a new group, or a mission to join, but not both',
  });
export type SignUpConfirmation = z.infer<typeof signUpConfirmationSchema>;

/** A heat of a party or a league has its own line-up. */
export function takesWalkIns({ state, partyId }: MissionView): boolean {
  return partyId === null && ['scheduled', 'loading', 'ready'].includes(state);
}

/** Those that are switched on come first. A loaded mission has no use for the others. */
export function freePodsOf({ state, bayIds, hosts }: MissionView, stations: Station[]): Station[] {
  return stations
    .filter(({ defaultRole, outOfService }) => defaultRole === 'pod' && outOfService === null)
    .filter(
      ({ bayId, health }) => bayIds.includes(bayId) && (health.online || state === 'scheduled'),
    )
    .filter(({ id }) => !hosts.some(({ station }) => station?.id === id))
    .sort((a, b) => Number(b.health.online) - Number(a.health.online));
}
