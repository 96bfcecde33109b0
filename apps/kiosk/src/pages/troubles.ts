// Why a station's page is not up, in a customer's words and in a technician's.
import type { Trouble } from '../shell/bridge';

export interface Explanation {
  headline: string;
  detail: string;
  /** Waiting will not mend it. */
  needsStaff: boolean;
}

export function explain(trouble: Trouble): Explanation {
  switch (trouble.kind) {
    case 'connecting':
      return { headline: 'Starting up', detail: 'Calling the console.', needsStaff: false };
    case 'unreachable':
      return { headline: 'Waiting for the console', detail: trouble.detail, needsStaff: false };
    case 'recovering':
      return { headline: 'Back in a moment', detail: trouble.detail, needsStaff: false };
    case 'stranger':
      return {
        headline: 'A different console answers',
        detail: `“${trouble.name}” is not the console that this station belongs to.`,
        needsStaff: true,
      };
    case 'certificate':
      return {
        headline: 'The console is not trusted yet',
        detail: 'No authority vouches for its certificate.',
        needsStaff: true,
      };
  }
}
