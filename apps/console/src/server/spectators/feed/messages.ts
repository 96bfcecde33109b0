// What a console and its relays say to each other. The adapter carries JSON, so bytes go as Base64.
import {
  broadcastSettingsSchema,
  scoreRowSchema,
  sha256Schema,
  WIRE_VERSION,
} from '@podbay/formats';
import { z } from 'zod';
import { readVersion } from '../../../shipped';

/** A relay serves its own build's page, so it must be the very version of its console. */
export const FEED_VERSION = `${readVersion()} (wire ${WIRE_VERSION})`;

/** A console and a relay each speak at least this often. */
export const HEARTBEAT_MS = 1000;
/** After this, one is taken to be gone. */
export const SILENCE_MS = 5000;

/** An asset goes in pieces of this size, which holds a slow uplink for under a second. */
export const PIECE_BYTES = 128 * 1024;
export const MAX_WANTED_PIECES = 32;

/** Every version must keep to this much, so that each can tell another from its own. */
export const envelopeSchema = z.object({
  role: z.enum(['console', 'relay']),
  /** New each time that a process starts. */
  sender: z.string().max(64),
  version: z.string().max(64),
  body: z.unknown(),
});
export type Envelope = z.infer<typeof envelopeSchema>;

const showingSchema = z.object({
  streamId: z.string(),
  missionId: z.number(),
  bay: z.object({ id: z.number(), name: z.string() }).nullable(),
  stage: z.enum(['boarding', 'flying', 'over']),
  callsigns: z.array(z.string()).readonly(),
  settings: broadcastSettingsSchema,
  scores: z.array(scoreRowSchema).nullable(),
  isVoid: z.boolean(),
});

const noticeSchema = z.object({
  venueName: z.string(),
  settings: broadcastSettingsSchema,
  watchOpen: z.boolean(),
  showings: z.array(showingSchema),
});
/** The part of a listing that is for the public. */
export type Notice = z.infer<typeof noticeSchema>;

const excerptSchema = z.object({
  streamId: z.string(),
  /** With this come all the chunks that the console keeps, from a snapshot on. */
  opening: z.string().optional(),
  chunks: z.array(
    z.object({ number: z.int(), roomTick: z.number(), isSnapshot: z.boolean(), bytes: z.string() }),
  ),
});
export type Excerpt = z.infer<typeof excerptSchema>;

const pieceIdSchema = z.object({ sha256: sha256Schema, index: z.int().min(0) });
export type PieceId = z.infer<typeof pieceIdSchema>;

/** It has no bytes when the console lacks its asset. */
const pieceSchema = pieceIdSchema.extend({ bytes: z.string().nullable() });
export type Piece = z.infer<typeof pieceSchema>;

/** From the console, on each beat that has news. */
export const bulletinSchema = z.object({
  /** When it has changed, and with each heartbeat. */
  notice: noticeSchema.optional(),
  excerpts: z.array(excerptSchema),
  pieces: z.array(pieceSchema).optional(),
});
export type Bulletin = z.infer<typeof bulletinSchema>;

/** From a relay. */
export const reportSchema = z.object({
  spectators: z.int().min(0),
  /** It lacks some of a stream, and asks for all that the console keeps. */
  isBehind: z.boolean(),
  /** The next pieces of the assets that it lacks. */
  wanted: z.array(pieceIdSchema).max(MAX_WANTED_PIECES).optional(),
});
export type Report = z.infer<typeof reportSchema>;

export function toBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');
}

export function fromBase64(text: string): Uint8Array {
  return Buffer.from(text, 'base64');
}
