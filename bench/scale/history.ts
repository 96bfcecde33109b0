// The rows that a mission leaves behind it, as the console would have written them.
import { callsignKey, foldText, itemAt, writeEgg } from '@podbay/formats';
import { ranked } from '@podbay/sim';
import { logRow } from '../../apps/console/src/server/audit/log-row';
import { entriesOf, type Entry } from '../../apps/console/src/server/logbook/entries';
import type { Outline } from '../../apps/console/src/server/missions/outline';
import { LENGTH_SECONDS, type Outing } from './diary';
import { callsignOf, pick } from './names';
import { podsIn, STAFF } from './premises';
import type { Rows } from './rows';

const MAPS = ['arena1', 'canyon', 'cavern', 'city', 'foundry', 'grass', 'ice', 'mesa'];
const VEHICLES = ['warden', 'goad', 'bastille', 'flicker', 'longshore', 'pikeman'];
const COLORS = ['red', 'blue', 'green', 'yellow', 'orange', 'purple', 'white', 'black'];
const SPOOL_BYTES = 1_450_000;

export const SETTING = {
  scenario: 'freeforall',
  time: 'day',
  weather: 'clear',
  length: LENGTH_SECONDS,
} as const;

const isVoid = ({ id }: Outing): boolean => id % 200 === 70;
const isCorrected = ({ id }: Outing): boolean => id % 50 === 0;

export class History {
  /** By pilot. */
  readonly latestEntries = new Map<number, Entry>();

  constructor(
    private readonly rows: Rows,
    private readonly random: () => number,
  ) {}

  add(outing: Outing): void {
    this.addMission(outing);
    this.addLog(outing);
    if (outing.isAborted) return;
    this.addResult(outing);
    this.addKeepsakes(outing);
  }

  private addMission(outing: Outing): void {
    const { id, bayId, endedAt, isAborted, pilotIds, party, round = null } = outing;
    const before = (seconds: number): Date => new Date(endedAt.getTime() - seconds * 1000);
    const setting = { ...SETTING, map: pick(MAPS, id) };
    const pods = podsIn(bayId);
    const hosts = pilotIds.map((pilotId, seat) => ({
      address: itemAt(pods, seat).address,
      role: 'pod' as const,
      name: callsignOf(pilotId),
      vehicle: pick(VEHICLES, pilotId + (id % 2)),
      color: pick(COLORS, seat),
      experience: 'standard' as const,
    }));
    const outline: Outline = {
      ...setting,
      hosts: hosts.map(({ name, ...host }, seat) => ({ ...host, seat, callsign: name, bot: null })),
      warnings: [],
    };
    this.rows.add('Mission', {
      ...{ id, bayId, outline, round, endedAt },
      state: isAborted ? 'aborted' : 'finished',
      egg: writeEgg({ ...setting, seed: id, hosts, extras: [] }),
      rated: true,
      title: party ? `Party ${party.id}, heat ${round}` : null,
      partyId: party?.id ?? null,
      voidReason: isVoid(outing) && !isAborted ? 'A pod froze' : null,
      replayKey: String(id).padStart(22, 'k'),
      createdAt: before(3 * LENGTH_SECONDS),
      loadedAt: before(LENGTH_SECONDS + 120),
      launchedAt: isAborted ? null : before(LENGTH_SECONDS + Math.floor(this.random() * 60)),
      durationSeconds: isAborted ? null : LENGTH_SECONDS,
    });
    for (const pilotId of pilotIds) {
      const key = callsignKey(callsignOf(pilotId));
      this.rows.add('CrewMember', { missionId: id, callsignKey: key, pilotId });
    }
  }

  private addResult(outing: Outing): void {
    const { id: missionId, endedAt, pilotIds } = outing;
    const upTo = (most: number): number => Math.floor(this.random() * (most + 1));
    const scores = ranked(
      pilotIds.map((pilotId) => ({
        pilotId,
        name: callsignOf(pilotId),
        team: null,
        bot: false,
        score: upTo(300) * 10,
        adjustment: 0,
        deaths: upTo(8),
        damageDealt: upTo(9000) / 7,
        damageTaken: upTo(9000) / 7,
        vehicle: pick(VEHICLES, pilotId + (missionId % 2)),
        color: '#cc3322',
        shots: 200 + upTo(200),
        hits: upTo(200),
        kills: 0,
      })),
    ).map((score, position) => {
      const killsOf = pilotIds.map((_, victim) => (victim === position ? 0 : upTo(2)));
      const kills = killsOf.reduce((sum, count) => sum + count);
      const adjustment = position === 0 && isCorrected(outing) ? 100 : 0;
      return { ...score, missionId, position, kills, killsOf, adjustment };
    });
    for (const score of scores) this.rows.add('Score', score);
    if (isVoid(outing)) return;
    const flights = scores.map((score) => ({
      ...score,
      before: this.latestEntries.get(score.pilotId) ?? null,
    }));
    for (const entry of entriesOf(flights)) {
      this.rows.add('LogbookEntry', { ...entry, missionId, endedAt });
      this.latestEntries.set(entry.pilotId, entry);
    }
  }

  private addKeepsakes(outing: Outing): void {
    const { id: missionId, endedAt: at, pilotIds } = outing;
    const map = pick(MAPS, missionId);
    this.rows.add('Card', {
      ...{ missionId, at, keptFrom: at, map, mapTitle: map },
      scenario: SETTING.scenario,
      scenarioTitle: 'Free for all',
      searchKey: pilotIds.map((id) => foldText(callsignOf(id))).join('\n'),
      durationSeconds: LENGTH_SECONDS,
      sizeBytes: SPOOL_BYTES,
      sha256: String(missionId).padStart(64, '0'),
      isPinned: missionId % 300 === 0,
    });
    this.rows.add('PrintJob', { missionId, state: 'printed', since: at });
    if (isCorrected(outing)) {
      const correction = { position: 0, points: 100, reason: 'A stuck trigger', by: 'Manager' };
      this.rows.add('Correction', { ...correction, missionId, at });
    }
    if (missionId % 5 !== 0) return;
    this.rows.add('Tape', {
      ...{ missionId, queuedAt: at, callsign: '', height: 720, framesPerSecond: 30 },
      ...{ isWanted: true, progress: 1, bytes: 40_000_000, seconds: 180 },
      state: 'done',
      format: 'mp4',
    });
  }

  private addLog({ id, bayId, endedAt: at, pilotIds }: Outing): void {
    const deeds = [
      `Checked in ${pilotIds.length} pilots for mission ${id}, in Bay ${bayId}`,
      `Launched mission ${id}`,
      `Printed the score sheets of mission ${id}`,
      `Sent mission ${id} to the review station`,
    ];
    const who = pick(STAFF, Math.floor(id / 30));
    for (const deed of deeds) this.rows.add('LogEntry', { ...logRow(who, deed), at });
    if (id % 10 !== 0) return;
    const stationName = pick(podsIn(bayId), id / 10).name;
    this.rows.add('StationFault', { stationName, kind: pick(['link', 'help', 'device'], id), at });
  }
}
