// Picks out each changeover, as the timeline defines one, from missions in the order of their launches.
import { measureTurnaround, type Flown } from '../timeline/turnaround';

export class Changeovers {
  private readonly lastInBay = new Map<number, Flown>();

  /** The seconds that it took to launch this mission after the one before. Null if it followed none. */
  next(mission: Flown): number | null {
    const [previous] = mission.bayIds
      .flatMap((id) => this.lastInBay.get(id) ?? [])
      .sort((a, b) => b.endedMs - a.endedMs);
    for (const id of mission.bayIds) this.lastInBay.set(id, mission);
    const measured = previous && measureTurnaround([previous, mission]);
    return measured?.samples ? measured.seconds : null;
  }
}
