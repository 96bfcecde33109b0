// The overlay's panels: what each one shows, how often it may be painted, and in which slot.
import { toTicks } from '@podbay/sim';
import type { Captions } from './captions';
import { paintScorebug, paintTeamList } from './contest-panel';
import { paintKillFeed } from './kill-feed';
import { placed, type Layout } from './layout';
import type { Brush, Rect } from './paint';
import { paintPilotCaption } from './pilot-caption';
import { paintRanking } from './ranking';
import { paintReplayBadge, paintReplayCaption } from './replay-marks';
import { paintBanner, paintClock, type Timeliness } from './timing';

/** No two may overlap, since each is wiped alone. */
export interface Panel {
  reading(captions: Captions): unknown;
  /** The least time between two paintings. */
  restTicks?(captions: Captions): number;
  /** Gives the space that it took. */
  paint(brush: Brush, layout: Layout, captions: Captions, airing: Timeliness): Rect[];
}

/** Room for a plate's outline and its soft edge. */
export const FRINGE = 3;

/** In a fight, the scores change in almost every frame. */
const FIGURE_TICKS = toTicks(0.1);
const RANKING_TICKS = toTicks(0.25);

const MISSION_PANELS: readonly Panel[] = [
  {
    reading: ({ pilot }) => pilot,
    restTicks: () => FIGURE_TICKS,
    paint: (brush, layout, { pilot }) =>
      pilot ? placed(brush, layout.caption, () => [paintPilotCaption(brush, pilot)]) : [],
  },
  {
    reading: ({ clock }) => clock,
    paint: (brush, layout, { clock }, airing) =>
      placed(brush, layout.scorebug, () => [paintClock(brush, clock, airing)]),
  },
  {
    // A long notice reaches under the banner.
    reading: (captions) => [captions.kills, captions.banner, isContested(captions)],
    paint: (brush, layout, captions) => {
      const { kills, banner } = captions;
      const slot = isContested(captions) ? layout.killsUnderContest : layout.kills;
      return [
        ...placed(brush, slot, () => paintKillFeed(brush, kills.slice(0, layout.killNotices))),
        ...(banner ? placed(brush, layout.banner, () => [paintBanner(brush, banner)]) : []),
      ];
    },
  },
  {
    reading: ({ contest }) => contest,
    restTicks: () => FIGURE_TICKS,
    paint: (brush, layout, { contest }) => [
      ...placed(brush, layout.scorebug, () => paintScorebug(brush, contest)),
      ...placed(brush, layout.teams, () => paintTeamList(brush, contest.teams, layout.teamRows)),
    ],
  },
  {
    reading: ({ ranking }) => ranking,
    restTicks: ({ ranking }) => (ranking?.shown === 1 ? RANKING_TICKS : 0),
    paint: (brush, layout, { ranking }) =>
      ranking && layout.rankingRows > 0
        ? placed(brush, layout.ranking, () => [paintRanking(brush, ranking, layout.rankingRows)])
        : [],
  },
];

/** A replay's clock and scores are the past's, so they are left out. */
const REPLAY_PANELS: readonly Panel[] = [
  {
    reading: ({ replay }) => replay,
    paint: (brush, layout, { replay }) =>
      replay
        ? [
            ...placed(brush, layout.scorebug, () => [paintReplayBadge(brush, replay.speed)]),
            ...placed(brush, layout.caption, () => [paintReplayCaption(brush, replay)]),
          ]
        : [],
  },
];

export function panelsFor({ replay }: Captions): readonly Panel[] {
  return replay ? REPLAY_PANELS : MISSION_PANELS;
}

function isContested({ contest }: Captions): boolean {
  return contest.teams.length === 2 || contest.hold !== null;
}
