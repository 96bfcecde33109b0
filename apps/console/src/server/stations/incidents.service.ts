// Stores what befalls stations: a lost link or device, a refused egg, no picture, a call for help.
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { StationReport } from '@podbay/formats';
import { Alarms } from '../core/alarms';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Station } from '../database/generated/client';
import { unlessStorageFault } from '../storage/faults';
import { lossOf, reportedBy, type Incident } from './incidents';
import { ScreensService, type Screen } from './screens.service';

@Injectable()
export class IncidentsService implements OnModuleInit {
  private readonly unstored: (Incident & { secretHash: string })[] = [];
  /** As a chore it does not run at a shutdown, when every link is lost and none is at fault. */
  private readonly storeSoon: () => void;

  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly screens: ScreensService,
    private readonly alarms: Alarms,
    turns: Turns,
  ) {
    this.storeSoon = turns.chore("store the stations' faults", () => this.store());
  }

  onModuleInit(): void {
    this.screens.missed.subscribe((screen) => this.note(screen, lossOf(screen)));
  }

  /** Call it once the screen's link has taken a report in. */
  hear(screen: Screen, before: StationReport | undefined): void {
    const { report } = screen.link;
    if (report && report !== before) this.note(screen, reportedBy(report, before));
  }

  private note({ secretHash, link }: Screen, incidents: Incident[]): void {
    if (!link.orders || incidents.length === 0) return;
    this.unstored.push(...incidents.map((incident) => ({ ...incident, secretHash })));
    this.storeSoon();
  }

  private async store(): Promise<void> {
    const { station: stations, stationFault } = this.database;
    for (const { secretHash, kind, detail } of this.unstored.splice(0)) {
      const station = await stations.findUnique({ where: { secretHash }, include: { bay: true } });
      if (!station || (kind === 'help' && station.helpCalledAt)) continue;
      if (kind === 'help') await this.storeCall(station);
      // A trial's and a drill's stations come and go, and are not the owner's to mend.
      if (station.bay.kind !== 'venue') continue;
      const data = { stationName: station.name, kind, detail };
      await stationFault.create({ data }).catch(unlessStorageFault);
    }
  }

  /** A pilot who needs help is heard whether or not the database takes the call. */
  private async storeCall({ id, name }: Station): Promise<void> {
    try {
      await this.database.station.update({ where: { id }, data: { helpCalledAt: new Date() } });
      this.alarms.clear(`help-${id}`);
      this.changes.state.next();
    } catch (error) {
      const message = `${name} is calling for help.`;
      this.alarms.raise(`help-${id}`, { level: 'alarm', message, dismissible: true });
      unlessStorageFault(error);
    }
  }
}
