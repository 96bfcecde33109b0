// "Try it": an ordinary mission on three ordinary stations, which one browser tab shows.
import { Injectable } from '@nestjs/common';
import {
  callsignFault,
  callsignKey,
  FIRST_LEVEL,
  STATION_ROLES,
  type EggHost,
  type Level,
  type StationRole,
  type Trial,
} from '@podbay/formats';
import { hashSecret, newSecret } from '../access/secrets';
import { Library } from '../core/library';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { houseBooking, type Setting } from '../missions/house-egg';
import { ScheduleService } from '../missions/schedule.service';
import { OPEN_STATES } from '../missions/states';
import { StepsService } from '../running/steps.service';
import { ScreensService } from '../stations/screens.service';
import { STATION_TITLES } from '../stations/station-defaults';

const LENGTH_SECONDS = 120;
/** How long a pilot who never pulls the trigger gets for the briefing, in countdowns. */
const BRIEFING_COUNTDOWNS = 4;
const SETTING: Setting = { map: 'grass', time: 'day', weather: 'clear' };
const BOT_SKILLS: Level[] = ['novice', 'novice', 'novice', 'novice', 'standard'];

const slotOf = (role: StationRole): string => `trial-${role}`;

@Injectable()
export class TrialsService {
  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly library: Library,
    private readonly turns: Turns,
    private readonly screens: ScreensService,
    private readonly schedule: ScheduleService,
    private readonly steps: StepsService,
  ) {}

  start(callsign: string | undefined, userName: string): Promise<Trial> {
    return this.turns.change(async () => {
      const bayId = await this.clearBay();
      const pages = {
        pod: await this.renewStation('pod', bayId),
        camera: await this.renewStation('camera', bayId),
        review: await this.renewStation('review', bayId),
      };
      const name = callsign ?? (await this.callsignFor(userName));
      const hosts = STATION_ROLES.map((role): EggHost => ({
        address: slotOf(role),
        role,
        ...(role === 'pod' && { name, vehicle: 'warden', experience: FIRST_LEVEL }),
      }));
      const mission = {
        bayId,
        setting: SETTING,
        hosts,
        lengthSeconds: LENGTH_SECONDS,
        skills: BOT_SKILLS,
      };
      const booking = houseBooking(mission, this.library.catalog);
      const missionId = await this.schedule.add(booking, {
        autoLaunchSeconds: BRIEFING_COUNTDOWNS * this.options.countdownSeconds,
      });
      await this.steps.load(missionId);
      return { missionId, pages };
    });
  }

  /** Gives the trial bay's id, with any earlier trial aborted. */
  private async clearBay(): Promise<number> {
    const { id: bayId } =
      (await this.database.bay.findFirst({ where: { kind: 'trial' } })) ??
      (await this.database.bay.create({
        data: { name: 'Try it', kind: 'trial', pilotsMayChoose: true },
      }));
    const earlier = await this.database.mission.findMany({
      where: { bayId, state: { in: OPEN_STATES } },
    });
    for (const { id } of earlier) await this.steps.abort(id);
    return bayId;
  }

  /** Gives the station a new secret, and returns the page that carries it. */
  private async renewStation(role: StationRole, bayId: number): Promise<string> {
    const where = { address: slotOf(role) };
    const old = await this.database.station.findUnique({ where });
    // An earlier trial's page would otherwise turn up on the desk, asking to be paired.
    if (old) this.screens.dismiss(old.secretHash);

    const secret = newSecret();
    const update = { secretHash: hashSecret(secret), bayId };
    const create = {
      ...where,
      ...update,
      name: `Trial ${STATION_TITLES[role].toLowerCase()}`,
      defaultRole: role,
    };
    await this.database.station.upsert({ where, create, update });
    return `/${role}?slot=${slotOf(role)}#secret=${secret}`;
  }

  /** A roster pilot's callsign is not free: the score would be put down to them. */
  private async callsignFor(userName: string): Promise<string | undefined> {
    const taken = await this.database.pilot.count({
      where: { callsignKey: callsignKey(userName) },
    });
    return taken || callsignFault(userName) ? undefined : userName;
  }
}
