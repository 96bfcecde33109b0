// What a receiver is sent. It is built field by field, so nothing personal can come along.
import {
  TEST_EVENT_TYPE,
  type MissionEventData,
  type MissionEventType,
  type WebhookEvent,
} from '@podbay/formats';
import { randomBytes } from 'node:crypto';
import { sha256Of } from '../../sha256';
import type { Prisma, Station } from '../database/generated/client';
import { SCORE_ROWS } from '../missions/mission-row';
import { outlineOf, stationOf } from '../missions/outline';
import { chatLine } from './chat-line';
import type { Letter } from './outbox.service';
import { expiryOf } from './policy';

export const EVENT_ROW = {
  omit: { egg: true, cam: true },
  include: { bay: true, scores: SCORE_ROWS },
} as const;
export type EventRow = Prisma.MissionGetPayload<typeof EVENT_ROW>;

const ID_LENGTH = 32;

export interface Occasion {
  type: MissionEventType;
  at: Date;
  countdownSeconds: number;
  bay: MissionEventData['bay'];
  stations: Station[];
  /** By seat, since no outline has them. */
  teams: (string | null)[];
}

export function missionLetter(row: EventRow, occasion: Occasion): Letter {
  const { type, at } = occasion;
  const data = dataOf(row, occasion);
  const text = chatLine(type, data);
  const event: WebhookEvent = { type, timestamp: at.toISOString(), text, data };
  // A mission that is flown again after a restore has the same number, but was loaded anew.
  const identity = `${row.id} ${row.loadedAt?.toISOString()} ${type}`;
  return {
    eventId: `msg_${sha256Of(identity).slice(0, ID_LENGTH)}`,
    type,
    missionId: row.id,
    at,
    expiresAt: expiryOf(type, at),
    body: JSON.stringify(event),
  };
}

export function testLetter(at: Date): Letter {
  const type = TEST_EVENT_TYPE;
  const text = 'This is a test from Podbay.';
  const event: WebhookEvent<object> = { type, timestamp: at.toISOString(), text, data: {} };
  const eventId = `msg_${randomBytes(ID_LENGTH / 2).toString('hex')}`;
  return { eventId, type, missionId: null, at, expiresAt: at, body: JSON.stringify(event) };
}

function dataOf(row: EventRow, occasion: Occasion): MissionEventData {
  const { type, at, countdownSeconds, bay } = occasion;
  const { id, rated, scores, durationSeconds } = row;
  const { map, scenario, length } = outlineOf(row);
  const dropAt = new Date(at.getTime() + countdownSeconds * 1000).toISOString();
  return {
    mission: { id, map, scenario, lengthSeconds: length, rated },
    bay: { id: bay.id, name: bay.name },
    pilots: pilotsOf(row, occasion),
    ...(type === 'mission.started' && { dropAt }),
    ...(type === 'mission.finished' && { durationSeconds: durationSeconds ?? 0, scores }),
  };
}

function pilotsOf(row: EventRow, { stations, teams }: Occasion): MissionEventData['pilots'] {
  const { hosts, lastPods } = outlineOf(row);
  return hosts.flatMap((host) => {
    const { seat, callsign, bot, vehicle } = host;
    if (seat === null || callsign === null) return [];
    const address = lastPods ? lastPods[seat] : host.address;
    const pod = address && stationOf({ ...host, address }, stations);
    return {
      callsign,
      bot: bot !== null,
      vehicle,
      team: teams[seat] ?? row.scores.find(({ name }) => name === callsign)?.team ?? null,
      pod: pod ? { id: pod.id, name: pod.name, bayId: pod.bayId } : null,
    };
  });
}
