// Keeps every connected host told of its whole situation: a pairing code, or its egg and orders.
// It works from the stored state alone, so a host that has just come back is no special case.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import {
  callsignKey,
  DEFAULT_BROADCAST,
  DEFAULT_DEBRIEF,
  RESULTS_HOLD_SECONDS,
  type Assignment,
  type Orders,
  type StationIdentity,
} from '@podbay/formats';
import { clamp } from '@podbay/sim';
import { interval, merge, type Subscription } from 'rxjs';
import { Changes } from '../core/changes';
import { Library } from '../core/library';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Prisma } from '../database/generated/client';
import { debriefsFor, latelyEnded } from '../debriefs/ended';
import { HAS_FLOWN } from '../missions/crew.service';
import { LoadedMissions } from '../missions/loaded-missions';
import { SCORE_ROWS } from '../missions/mission-row';
import { QueueService } from '../missions/queue.service';
import { ScheduleService } from '../missions/schedule.service';
import { SpoolsService } from '../spools/spools.service';
import { Departures } from '../stations/departures';
import type { HostLink } from '../stations/host-link';
import { ScreensService } from '../stations/screens.service';
import { DEFAULT_SETTINGS, settingsOf } from '../stations/setups';
import { broadcastOf } from '../venue/broadcast';
import { VenueService } from '../venue/venue.service';

const include = {
  bay: true,
  setup: true,
  printJobs: { where: { state: 'waiting' }, orderBy: { id: 'asc' }, select: { id: true } },
  mission: {
    select: {
      id: true,
      state: true,
      endedAt: true,
      heldByOperator: true,
      voidReason: true,
      broadcast: true,
      scores: SCORE_ROWS,
      bay: { select: { kind: true, pilotsMayChoose: true } },
      // Those of its pilots who have flown before.
      crew: { where: { pilot: HAS_FLOWN }, select: { callsignKey: true } },
    },
  },
} as const;
type StationRow = Prisma.StationGetPayload<{ include: typeof include }>;

const BOT_HOST: StationIdentity = {
  name: 'Bot host',
  address: '',
  bayName: '',
  venueName: '',
  role: 'pod',
  outOfService: null,
};

const NO_RESULTS = { scores: null, isVoid: false, holdSeconds: 0 };
const NO_PILOT = { isSeated: false, isFirstFlight: false, mayChoose: false };

/** A trial's pilot has no walk to the debrief room. */
const TRIAL_START_SECONDS = 5;

/** The queue's estimates slip with the clock alone, as when a mission is paused. */
const ESTIMATE_INTERVAL_MS = 30_000;

@Injectable()
export class DispatcherService implements OnModuleInit, OnModuleDestroy {
  private briefings: Subscription | undefined;
  private readonly departures = new Departures();

  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly library: Library,
    private readonly venue: VenueService,
    private readonly screens: ScreensService,
    private readonly schedule: ScheduleService,
    private readonly queue: QueueService,
    private readonly loaded: LoadedMissions,
    private readonly spools: SpoolsService,
  ) {}

  onModuleInit(): void {
    this.changes.state.subscribe(this.turns.chore('brief the bots', () => this.briefBots()));
    this.briefings = merge(this.changes.state, interval(ESTIMATE_INTERVAL_MS)).subscribe(
      this.turns.chore('brief the stations', () => this.briefScreens()),
    );
  }

  onModuleDestroy(): void {
    this.briefings?.unsubscribe();
  }

  private async briefScreens(): Promise<void> {
    const screens = this.screens.all();
    const stations = await this.database.station.findMany({ include });
    this.departures.follow(stations, (missionId) => this.loaded.get(missionId)?.mission.seats);
    for (const { missionId, seat, bay } of stations) {
      const room = this.loaded.get(missionId)?.room;
      if (room && seat !== null && bay.site !== null) room.spansVenues = true;
    }
    if (screens.length === 0) return;
    const settings = await this.venue.settings();
    const { director, delaySeconds } = settings;
    const ended = await latelyEnded(this.database);
    const nextPilots = await this.queue.nextPilots();

    for (const screen of screens) {
      const station = stations.find(({ secretHash }) => secretHash === screen.secretHash);
      if (!station) {
        screen.link.admit(undefined);
        this.screens.offerPairing(screen);
        continue;
      }
      const { name, address, bay, eggRole, defaultRole, outOfService } = station;
      const role = eggRole ?? defaultRole;
      const venueName = bay.site ?? settings.venueName;
      const mission = station.mission && this.loaded.asItStands(station.mission);
      await this.brief(screen.link, {
        station: { name, address, bayName: bay.name, venueName, role, outOfService },
        assignment: assignmentOf({ ...station, mission }, this.callsignIn(station)),
        departure: this.departures.from(station.id),
        helpCalled: station.helpCalledAt !== null,
        next: nextPilots.get(station.id) ?? null,
        settings: settingsOf(station.setup),
        broadcast: broadcastOf(station.mission, { director, delaySeconds }),
        debrief: {
          startSeconds: bay.kind === 'trial' ? TRIAL_START_SECONDS : settings.debriefStartSeconds,
          lengthSeconds: settings.debriefLengthSeconds,
          ended: role === 'review' ? debriefsFor(station, ended, stations) : [],
        },
        contentHash: this.library.hash,
        printJobId: station.printJobs[0]?.id,
      });
    }
  }

  private async briefBots(): Promise<void> {
    for (const { id, bots } of this.loaded.all()) {
      const { state, heldByOperator } = await this.schedule.find(id);
      if (!bots?.link) continue;
      const { seats } = bots;
      await this.brief(bots.link, {
        station: BOT_HOST,
        assignment: { missionId: id, state, seats, heldByOperator, ...NO_RESULTS, ...NO_PILOT },
        departure: null,
        helpCalled: false,
        next: null,
        settings: DEFAULT_SETTINGS,
        broadcast: DEFAULT_BROADCAST,
        debrief: DEFAULT_DEBRIEF,
      });
    }
  }

  private async brief(link: HostLink, orders: Orders): Promise<void> {
    const { assignment, station } = orders;
    const loaded = this.loaded.get(assignment?.missionId ?? null);
    if (assignment && !link.hasEgg(assignment.missionId, loaded?.mission.files)) {
      const files = loaded?.mission.files ?? (await this.spools.filesOf(assignment.missionId));
      // With no egg to show its last results on, the station simply waits for its next mission.
      if (!files) return this.brief(link, { ...orders, assignment: null });
      const verdict = link.egg && loaded?.revisions.verdictOn(link.egg.files, assignment.seats);
      if (verdict === 'revise') link.reviseEgg(assignment.missionId, files);
      else if (verdict !== 'keep') link.sendEgg(assignment.missionId, files);
    }
    const mayFinish = loaded?.isRecovered && station.role !== 'review';
    const update = link.isOutdated ? (mayFinish ? 'deferred' : 'due') : undefined;
    const isKeptOut = station.role === 'review' || update === 'due';
    // The room must be listening before the orders tell the host to join it.
    link.admit(isKeptOut ? undefined : loaded?.room, assignment?.seats);
    link.sendOrders({ ...orders, update });
  }

  /** Of its pilot, while their mission is loaded. */
  private callsignIn({ missionId, seat }: StationRow): string | undefined {
    return seat === null ? undefined : this.loaded.get(missionId)?.mission.seats[seat]?.callsign;
  }
}

function assignmentOf(station: StationRow, callsign: string | undefined): Assignment | null {
  const { mission, seat } = station;
  if (!mission) return null;
  const { id: missionId, state, scores, endedAt, heldByOperator } = mission;
  const shownSeconds = endedAt ? Math.floor((Date.now() - endedAt.getTime()) / 1000) : Infinity;
  return {
    missionId,
    state,
    seats: seat === null ? [] : [seat],
    scores: state === 'finished' ? scores : null,
    isVoid: mission.voidReason !== null,
    holdSeconds: clamp(RESULTS_HOLD_SECONDS - shownSeconds, 0, RESULTS_HOLD_SECONDS),
    heldByOperator,
    ...pilotOf(station, callsign),
  };
}

function pilotOf({ mission, isSeated }: StationRow, callsign: string | undefined): typeof NO_PILOT {
  if (!mission || callsign === undefined) return NO_PILOT;
  const { state, bay, crew } = mission;
  const hasFlown = crew.some((member) => member.callsignKey === callsignKey(callsign));
  return {
    isSeated,
    // Bots fly a drill, and a trial launches too soon after the trigger for any practice.
    isFirstFlight: !hasFlown && (bay?.kind ?? 'venue') === 'venue',
    mayChoose: bay?.pilotsMayChoose === true && (state === 'loading' || state === 'ready'),
  };
}
