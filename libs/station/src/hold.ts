// Keeps a new egg from interrupting what people are still watching: results, a podium or a debrief.
import { RESULTS_HOLD_SECONDS, type Orders } from '@podbay/formats';
import type { Now } from '@podbay/sim';
import type { ScreenReport } from './screen-report';

export class Hold {
  /** What an egg is waiting for. Null while none is. */
  reason: 'results' | 'debrief' | null = null;
  private results = { missionId: 0, untilMs: -Infinity };

  constructor(private readonly now: Now) {}

  /** The time runs from when a mission's results are first shown. */
  showResults(missionId: number, seconds = RESULTS_HOLD_SECONDS): void {
    if (missionId === this.results.missionId) return;
    this.results = { missionId, untilMs: this.now() + seconds * 1000 };
  }

  /** The orders to act on: the latest, but with the current role and mission while an egg waits. */
  sift(current: Orders | null, latest: Orders, screen: ScreenReport): Orders {
    const { assignment, station } = latest;
    const isNewEgg = assignment && assignment.missionId !== current?.assignment?.missionId;
    // An egg that is aborted while it waits must not cut the showing short either.
    this.reason = current && (isNewEgg || this.reason) ? this.why(current, latest, screen) : null;
    if (current && this.reason) {
      const { role } = current.station;
      return { ...latest, station: { ...station, role }, assignment: current.assignment };
    }
    if (assignment?.scores) this.showResults(assignment.missionId, assignment.holdSeconds);
    return latest;
  }

  /** Whether an egg is waiting for something that has ended. */
  isOver(screen: ScreenReport | undefined): boolean {
    if (this.reason === 'debrief') return !screen?.isDebriefing;
    return this.reason === 'results' && !this.isShowingResults(screen);
  }

  /** Whether people are watching anything that would hold an egg up. */
  isShowing(screen: ScreenReport | undefined): boolean {
    return screen?.isDebriefing === true || this.isShowingResults(screen);
  }

  release(): void {
    this.reason = null;
  }

  private why(current: Orders, latest: Orders, screen: ScreenReport): Hold['reason'] {
    // A review station that stays one takes an egg without its screen showing any sign.
    if (current.station.role === 'review') {
      return latest.station.role !== 'review' && screen.isDebriefing ? 'debrief' : null;
    }
    const isItsOwn = this.results.missionId === current.assignment?.missionId;
    return isItsOwn && this.isShowingResults(screen) ? 'results' : null;
  }

  /** A delayed picture has yet to reach them when they arrive, and they get their full time after it. */
  private isShowingResults(screen: ScreenReport | undefined): boolean {
    return this.now() < this.results.untilMs + (screen?.delaySeconds ?? 0) * 1000;
  }
}
