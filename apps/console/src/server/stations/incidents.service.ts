// Stores what befalls stations: a lost link or device, a refused egg, no picture, a call for help.
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { StationReport } from '@podbay/formats';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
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
      if (kind === 'help') {
        await stations.update({ where: { secretHash }, data: { helpCalledAt: new Date() } });
        this.changes.state.next();
      }
      // A trial's and a drill's stations come and go, and are not the owner's to mend.
      if (station.bay.kind !== 'venue') continue;
      await stationFault.create({ data: { stationName: station.name, kind, detail } });
    }
  }
}
