// When a station stays out of its room although its link is sound. Its mech is then withdrawn,
// rather than left standing with nobody able to fly it.
import type { Assignment } from '@podbay/formats';
import type { ScreenReport } from './screen-report';

/** Away from the controls, or when it has said so, a page may well block for seconds to build a scene. */
export const PAGE_PATIENCE_MS = { flying: 2000, otherwise: 10_000 };

export const HUNG_PAGE = 'its page has stopped responding';

/** `loading` is a pod that has come back in flight, and has no picture yet. */
export type Absence = 'hung' | 'loading' | null;

export function absenceOf(
  assignment: Assignment | null | undefined,
  screen: ScreenReport | undefined,
  pageSilenceMs: number,
): Absence {
  if (pageSilenceMs >= PAGE_PATIENCE_MS.otherwise) return 'hung';
  if (!screen || assignment?.state !== 'running' || assignment.seats.length === 0) return null;
  if (screen.missionId !== assignment.missionId) return 'loading';
  return !screen.isStrained && pageSilenceMs >= PAGE_PATIENCE_MS.flying ? 'hung' : null;
}
