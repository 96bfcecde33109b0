// The overlay's words without its motion, for those who cannot see the canvas.
import type { Captions, RankedPilot } from './captions';
import { partsOf } from './kill-feed';

export interface Transcript {
  caption: string;
  clock: string;
  banner: string;
  ranking: RankedPilot[] | null;
  kills: string[];
}

export function transcriptOf({ pilot, clock, banner, ranking, kills }: Captions): Transcript {
  const condition = pilot.status ?? `${Math.ceil(pilot.integrity * 100)}%`;
  return {
    caption: `Following ${pilot.callsign}, ${pilot.mech}, ${condition}`,
    clock: clock.text,
    banner: banner ? `${banner.label} ${banner.text.toLowerCase()}` : '',
    ranking: ranking?.rows ?? null,
    kills: kills.map((kill) =>
      partsOf(kill)
        .map((part) => (typeof part === 'string' ? part : part.callsign))
        .join(' '),
    ),
  };
}
