// What pilots say from their pods before the launch: that they are seated, and what they will fly.
import { Injectable } from '@nestjs/common';
import { callsignKey, itemAt, writeEgg, type PilotChoice } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { ScheduleService } from '../missions/schedule.service';
import { BaysService } from '../stations/bays.service';
import { ScreensService } from '../stations/screens.service';
import { StationsService } from '../stations/stations.service';
import { withCallsignsFixed, withChoice } from './amendments';
import type { LoadedMission } from './loaded-mission';
import { choose, refuse } from './refuse';

@Injectable()
export class ChoicesService {
  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly bays: BaysService,
    private readonly stations: StationsService,
    private readonly screens: ScreensService,
    private readonly schedule: ScheduleService,
    private readonly loaded: LoadedMissions,
  ) {}

  markSeated(stationId: number): Promise<void> {
    return this.turns.change(async () => {
      const { loaded } = await this.placeOf(stationId);
      await this.database.station.update({ where: { id: stationId }, data: { isSeated: true } });
      const { kind } = await this.bays.choose(loaded.bayId ?? undefined);
      if (kind === 'trial') await this.hastenLaunch(loaded);
    });
  }

  /** Each choice amends the egg as the last one left it, in a turn of its own. @throws InputError */
  choose(stationId: number, asked: PilotChoice): Promise<void> {
    return this.turns.change(async () => {
      const { loaded, seat } = await this.placeOf(stationId);
      const { pilotsMayChoose, kind } = await this.bays.choose(loaded.bayId ?? undefined);
      if (loaded.room.phase !== 'waiting' || loaded.revisions.isClosed) {
        refuse('It is too late to change: the mission is being launched, or has been.');
      }
      if (!pilotsMayChoose) {
        refuse('The operator picks mechs and levels here. Call them to change.');
      }

      const { catalog } = await this.schedule.editionOf(await this.schedule.find(loaded.id));
      const mechs = catalog.vehicles.map(({ name }) => name);
      const vehicle = asked.vehicle && choose('vehicle', asked.vehicle, mechs);
      const { experience } = asked;
      // A pod sends both, and a first flight's level must not stay on the roster unasked.
      const choice: PilotChoice = {
        ...(vehicle && vehicle !== seat.blueprint.name && { vehicle }),
        ...(experience && experience !== seat.experience && { experience }),
      };
      if (Object.keys(choice).length === 0) return;

      const egg = withChoice(withCallsignsFixed(loaded.mission), seat.address, choice);
      loaded.takeChoice(seat.index, await this.schedule.rewrite(loaded.id, writeEgg(egg)));
      // A trial's pilot keeps nobody waiting, so their countdown starts again.
      if (kind === 'trial') loaded.readyAtMs = performance.now();
      await this.remember(loaded.id, seat, choice);
    });
  }

  /** Closes the choosing, and has every host sent the egg as it stands. The caller holds a turn. */
  closeForLaunch(missionId: number): void {
    this.loaded.get(missionId)?.revisions.closeForLaunch();
  }

  /** Whether a host that flies a mech has yet to take in a choice. */
  isSpreading(missionId: number): boolean {
    const loaded = this.loaded.get(missionId);
    if (!loaded || loaded.revisions.count === 0) return false;
    return [...this.screens.all().map(({ link }) => link), loaded.bots?.link].some((link) => {
      const assignment = link?.orders?.assignment;
      if (!link || assignment?.missionId !== missionId || assignment.seats.length === 0)
        return false;
      return link.isRebuilding || !link.hasEgg(missionId, loaded.mission.files);
    });
  }

  private async placeOf(stationId: number): Promise<{ loaded: LoadedMission; seat: Seat }> {
    const { name, missionId, seat } = await this.stations.find(stationId);
    const loaded = this.loaded.get(missionId);
    if (!loaded || seat === null) refuse(`${name} has no pilot in a mission that is loaded.`);
    return { loaded, seat: itemAt(loaded.mission.seats, seat) };
  }

  /** To one countdown from now, unless it was due sooner than that. */
  private async hastenLaunch(loaded: LoadedMission): Promise<void> {
    const { countdownSeconds } = this.options;
    const { id, autoLaunchSeconds } = await this.schedule.find(loaded.id);
    const savedMs = ((autoLaunchSeconds ?? Infinity) - countdownSeconds) * 1000;
    loaded.readyAtMs = Math.min(performance.now(), loaded.readyAtMs + savedMs);
    const data = { autoLaunchSeconds: countdownSeconds };
    await this.database.mission.update({ where: { id }, data });
  }

  private async remember(missionId: number, { callsign }: Seat, data: PilotChoice): Promise<void> {
    const crews = { some: { missionId, callsignKey: callsignKey(callsign) } };
    const { count } = await this.database.pilot.updateMany({
      where: { guest: false, crews },
      data,
    });
    if (count > 0) this.changes.records.next();
  }
}
