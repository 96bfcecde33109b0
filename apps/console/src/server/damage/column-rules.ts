// What each column may hold beyond its SQL type, and what a damaged value gives way to.
import {
  broadcastSettingsSchema,
  daySchema,
  DEFAULT_PLACE_POINTS,
  idSchema,
  leagueRulesSchema,
  missionSettingsSchema,
  placePointsSchema,
  scoreRowSchema,
  settingsSchema,
  stationSettingsSchema,
  webhookEventsSchema,
} from '@podbay/formats';
import { z } from 'zod';
import * as enums from '../database/generated/enums';
import { outlineSchema } from '../missions/outline';
import { USUAL_SETTINGS } from '../presets/starting-presets';
import { daySumsSchema } from '../reports/day-sums';

export interface ColumnRule {
  /** An enum of the database's schema. */
  oneOf?: Record<string, string>;
  schema?: z.ZodType;
  /** SQL. Left out, it is the column's default, or else null, or else the plainest of its type. */
  fallback?: string;
}

/** Without such a row the console falls back by itself, so a damaged one is taken out whole. */
export const DISPENSABLE_TABLES = [
  'Session',
  'Setup',
  'Preset',
  'Receipt',
  'VenueCameras',
  'BoardLogo',
  'BoardNotice',
  'BoardSettings',
  'Delivery',
  'Pass',
  'ReportDay',
  'SignUp',
  'SignUpSettings',
];

/** Damage must never make anyone an admin. */
const STAFF_ROLE = { oneOf: enums.StaffRole, fallback: "'operator'" };

/** The rest of the row says how far the mission had got. */
const LIKELY_STATE = `CASE WHEN durationSeconds NOT NULL THEN 'finished'
  WHEN endedAt NOT NULL THEN 'aborted' WHEN launchedAt NOT NULL THEN 'paused'
  WHEN loadedAt NOT NULL THEN 'loading' ELSE 'scheduled' END`;

const settings = settingsSchema.shape;

/** By table and column. */
export const COLUMN_RULES: Record<string, ColumnRule> = {
  'User.role': STAFF_ROLE,
  'Token.role': STAFF_ROLE,
  'Settings.venueName': { fallback: "'Podbay'" },
  'Settings.venueAddress': { schema: settings.venueAddress },
  'Settings.timeZone': { schema: settings.timeZone },
  'Settings.paper': { oneOf: enums.Paper },
  'Settings.director': { oneOf: enums.Director },
  'Settings.delaySeconds': { schema: settings.delaySeconds },
  'Settings.debriefStartSeconds': { schema: settings.debriefStartSeconds },
  'Settings.debriefLengthSeconds': { schema: settings.debriefLengthSeconds },
  'Settings.tapeHeight': { schema: settings.tapeHeight },
  // In doubt, a spool is kept.
  'Card.isPinned': { fallback: 'TRUE' },
  'Retention.keepDays': { schema: z.int().positive() },
  'Pilot.experience': { oneOf: enums.Level },
  'Bay.kind': { oneOf: enums.BayKind, fallback: "'venue'" },
  'Station.defaultRole': { oneOf: enums.StationRole, fallback: "'pod'" },
  'Station.eggRole': { oneOf: enums.StationRole },
  'Setup.settings': { schema: stationSettingsSchema },
  'Mission.state': { oneOf: enums.MissionState, fallback: LIKELY_STATE },
  'Mission.outline': { schema: outlineSchema },
  'Mission.broadcast': { schema: broadcastSettingsSchema },
  'Mission.voidReason': { fallback: "'The reason was lost.'" },
  'Mission.loadedAt': { fallback: 'createdAt' },
  'Mission.launchedAt': { fallback: 'coalesce(loadedAt, createdAt)' },
  'Mission.endedAt': { fallback: 'coalesce(launchedAt, createdAt)' },
  'Score.killsOf': { schema: z.array(z.int().nonnegative()) },
  'League.points': { schema: placePointsSchema, fallback: `'[${DEFAULT_PLACE_POINTS.join()}]'` },
  'League.bayIds': { schema: z.array(idSchema), fallback: "'[]'" },
  'League.finalists': { schema: leagueRulesSchema.shape.finalists },
  'Party.plan': { schema: missionSettingsSchema, fallback: `'${JSON.stringify(USUAL_SETTINGS)}'` },
  'PartyMember.experience': { oneOf: enums.Level },
  'Preset.settings': { schema: missionSettingsSchema },
  'ReportDay.sums': { schema: daySumsSchema },
  'Upload.scores': { schema: z.array(scoreRowSchema), fallback: "'[]'" },
  'PrintJob.state': { oneOf: enums.PrintState, fallback: "'failed'" },
  'Tape.state': { oneOf: enums.TapeState, fallback: "'failed'" },
  'Tape.format': { oneOf: enums.TapeFormat },
  'BoardNotice.lastDay': { schema: daySchema },
  'SignUp.state': { oneOf: enums.SignUpState },
  'SignUp.experience': { oneOf: enums.Level },
  'Webhook.events': { schema: webhookEventsSchema, fallback: `'["mission.finished"]'` },
  'Webhook.isOn': { fallback: 'FALSE' },
  'Delivery.state': { oneOf: enums.DeliveryState },
};
