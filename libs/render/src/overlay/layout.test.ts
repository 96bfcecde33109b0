// The fullest overlay, with the longest callsigns, on every shape of screen.
import { expect, it } from 'vitest';
import { MAX_KILL_NOTICES, MAX_RANKING_ROWS, type Captions } from './captions';
import { designFor, layoutOf } from './layout';
import { overlap } from './name-tags';
import { grown } from './paint';
import { FRINGE, panelsFor } from './panels';
import { testBrush } from './test-brush';

const NAMED = { callsign: '鋼'.repeat(20), color: '#ffffff' };
const PILOT = { ...NAMED, rank: 100, score: -100_000, kills: 100, followed: false };
const KILL = { killer: NAMED, deed: 'destroyed', victim: NAMED, shown: 1 };
const HOLD = { news: `${NAMED.callsign} holds the hill`, color: null };
const FULLEST: Captions = {
  pilot: { ...PILOT, mech: 'Bastille', integrity: 1, status: null },
  replay: null,
  clock: { text: '120:00', closing: false },
  ranking: { rows: Array(MAX_RANKING_ROWS).fill(PILOT), unlisted: 88, shown: 1 },
  kills: Array(MAX_KILL_NOTICES).fill(KILL),
  contest: { teams: [], hold: null },
  banner: { label: 'Resuming in', text: '5' },
};
const teamsOf = (count: number) =>
  Array(count).fill({ team: NAMED.callsign, score: 100_000, rank: 1, color: '#ffffff' });
const CASES: Captions[] = [
  FULLEST,
  { ...FULLEST, contest: { teams: teamsOf(2), hold: HOLD } },
  { ...FULLEST, contest: { teams: teamsOf(8), hold: HOLD } },
  { ...FULLEST, replay: { ...KILL, speed: 0.25 } },
];

it.each([
  [1280, 720, false],
  [3840, 2160, false],
  [1024, 768, false],
  [1080, 1920, false],
  [320, 568, true],
  [390, 844, true],
  [390, 219, true],
  [390, 390, true],
  [390, 342, true],
  [568, 320, true],
  [844, 390, true],
  [820, 1180, true],
  [1920, 1080, true],
])('keeps panels apart and on a screen of %i×%i (compact: %s)', (width, height, isCompact) => {
  const design = designFor({ width, height }, isCompact);
  const scale = Math.min(width / design.width, height / design.height);
  const screen = { width: width / scale, height: height / scale };

  for (const captions of CASES) {
    const plates = panelsFor(captions).flatMap((panel, owner) =>
      panel
        .paint(testBrush(), layoutOf(screen, isCompact), captions, 'live')
        .map((plate) => ({ ...grown(plate, FRINGE), owner })),
    );
    const astray = plates.filter(
      ({ x, y, width, height }) =>
        x < 0 || y < 0 || x + width > screen.width || y + height > screen.height,
    );
    const clashing = plates.filter((a) => plates.some((b) => a.owner !== b.owner && overlap(a, b)));
    expect(plates.length).toBeGreaterThan(1);
    expect({ astray, clashing }).toEqual({ astray: [], clashing: [] });
  }
});
