// Tells the console how a station is getting on: at once when that changes, and otherwise each second.
import { MAX_CONTROL_NAME_LENGTH, MAX_CONTROLS, type StationReport } from '@podbay/formats';
import type { Now } from '@podbay/sim';
import { HUNG_PAGE, type Absence } from './absence';
import type { ScreenReport } from './screen-report';
import { UsualDelay } from './usual-delay';

export interface ReportLink {
  report(report: StationReport): void;
  /** How long its last report took to be acknowledged. */
  roundTripMs?(): number | null;
}

/** What the station knows of itself, beside what its screen says. */
interface Condition extends Pick<StationReport, 'missionId' | 'state' | 'eggSerial' | 'isCalling'> {
  /** Why its egg could not be loaded. */
  eggFault: string | null;
  absence: Absence;
}

const REPORT_INTERVAL_MS = 1000;
const MAX_FAULT_LENGTH = 500;

export class Reporter {
  private readonly delay = new UsualDelay();
  private reported = { summary: '', at: -Infinity };

  constructor(
    private readonly link: ReportLink,
    private readonly now: Now,
  ) {}

  /** The next report is due, whatever it says. */
  hurry(): void {
    this.reported.at = -Infinity;
  }

  reportIfDue(condition: Condition, screen: ScreenReport): void {
    const now = this.now();
    const { missionId, state, eggSerial, eggFault, isCalling } = condition;
    const { audio, framesPerSecond, version, onAir } = screen;
    const fault = (eggFault ?? pageFaultOf(condition, screen))?.slice(0, MAX_FAULT_LENGTH) ?? null;
    const review = screen.review && { ...screen.review, encoder: screen.encoder };
    const summary = JSON.stringify([state, audio, fault, screen.unplugged, onAir, review]);
    if (summary === this.reported.summary && now - this.reported.at < REPORT_INTERVAL_MS) return;

    this.reported = { summary, at: now };
    this.link.report({
      missionId,
      state,
      fault,
      eggRefused: eggFault !== null,
      eggSerial,
      roundTripMs: this.delay.after(this.link.roundTripMs?.() ?? null, now),
      framesPerSecond,
      audio,
      controls: fitted(screen.controls),
      unplugged: fitted(screen.unplugged),
      version,
      onAir,
      review,
      isCalling,
    });
  }
}

function pageFaultOf({ state, absence }: Condition, screen: ScreenReport): string | null {
  if (absence === 'hung') return HUNG_PAGE;
  // In flight it makes do with stand-ins, and must not hold up a resumption.
  return screen.fault ?? (state === 'loading' ? screen.assetFault : null);
}

/** The console drops a whole report whose list of controls is too long. */
function fitted(names: string[]): string[] {
  return names.slice(0, MAX_CONTROLS).map((name) => name.slice(0, MAX_CONTROL_NAME_LENGTH));
}
