// The operator's commands. Each answers with the mission as the command left it.
import { Injectable } from '@nestjs/common';
import type { MissionView } from '@podbay/formats';
import { launchBlockers } from '@podbay/sim';
import { concatMap, filter, firstValueFrom, startWith, takeUntil, timer } from 'rxjs';
import { Changes } from '../core/changes';
import { Turns } from '../core/turns';
import { MissionViewsService } from '../missions/mission-views.service';
import { ChoicesService } from './choices.service';
import { InFlightService } from './in-flight.service';
import { StepsService } from './steps.service';

/** How long a command waits on the console's own work before it answers with things as they are. */
const PATIENCE_MS = 10_000;

@Injectable()
export class ControlService {
  constructor(
    private readonly turns: Turns,
    private readonly changes: Changes,
    private readonly views: MissionViewsService,
    private readonly steps: StepsService,
    private readonly inFlight: InFlightService,
    private readonly choices: ChoicesService,
  ) {}

  load(id: number): Promise<MissionView> {
    return this.command(id, () => this.steps.load(id));
  }

  /**
   * A script may launch straight after loading, so bots that are still starting are waited for.
   * So are the hosts that have yet to take in a pilot's choice.
   */
  async launch(id: number): Promise<MissionView> {
    await this.until(id, (view) => !waitsOnBotsAlone(view));
    await this.turns.take(async () => {
      await this.steps.checkLaunch(id);
      this.choices.closeForLaunch(id);
    });
    await this.until(id, () => !this.choices.isSpreading(id));
    return this.command(id, () => this.steps.launch(id));
  }

  pause(id: number): Promise<MissionView> {
    return this.command(id, () => this.inFlight.hold(id));
  }

  resume(id: number): Promise<MissionView> {
    return this.command(id, () => this.inFlight.release(id));
  }

  addTime(id: number, seconds: number): Promise<MissionView> {
    const askedAtMs = performance.now();
    return this.command(id, () => this.inFlight.addTime(id, seconds, askedAtMs));
  }

  /** Answers once the results are stored, or have been refused and are waiting. */
  async stop(id: number): Promise<MissionView> {
    await this.turns.take(() => this.inFlight.stop(id));
    await this.until(id, (view) => view.areResultsWaiting || view.endedAt !== null);
    return this.views.read(id);
  }

  abort(id: number): Promise<MissionView> {
    return this.command(id, () => this.steps.abort(id));
  }

  command(id: number, step: () => Promise<void>): Promise<MissionView> {
    return this.turns.take(async () => {
      await step();
      return this.views.read(id);
    });
  }

  private async until(id: number, isSo: (view: MissionView) => boolean): Promise<void> {
    const views = this.changes.state.pipe(
      startWith(undefined),
      concatMap(() => this.views.read(id)),
    );
    await firstValueFrom(views.pipe(filter(isSo), takeUntil(timer(PATIENCE_MS))), {
      defaultValue: null,
    });
  }
}

function waitsOnBotsAlone({ state, blockers, hosts }: MissionView): boolean {
  const others = hosts.filter(({ bot }) => !bot);
  return state === 'loading' && blockers.length > 0 && launchBlockers(others).length === 0;
}
