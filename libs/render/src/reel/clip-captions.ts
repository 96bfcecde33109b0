// What goes over a clip: whose moment it is, the clock, the leaders, and the bars of slow motion.
import { formatClock, itemAt } from '@podbay/formats';
import { elapsedAt, rankingOf, scoresOf, toSeconds, type Clip, type World } from '@podbay/sim';
import { teamsOf } from '../overlay/contest';
import { paintFlash } from '../overlay/marks';
import {
  COLORS,
  paintPlate,
  paintText,
  textWidth,
  type Brush,
  type Rect,
  type Size,
} from '../overlay/paint';
import { paintFigure } from './figure';
import { arriving, eased, LABEL, paintPilotPlate, paintTab, type Easel } from './set';
import { detailOf } from './title-cards';

const MARGIN = 36;
const BAR_HEIGHT = 58;
const BAR_SECONDS = 0.3;
/** What happened is kept back until it does, unless that would leave less than this to read it. */
const READING_SECONDS = 2.4;
const LEADERS = { count: 3, width: 250, rowHeight: 30 };
const NAME = { size: 44, maxWidth: 560 };
const DEED = { size: 27, weight: 500, maxWidth: 700 } as const;

export interface ClipFrame {
  clip: Clip;
  world: World;
  tick: number;
  screen: Size;
  venueName: string | null;
}

interface Leader {
  name: string;
  color: string;
  rank: number;
  score: number;
  isOwn: boolean;
}

/** Returns the places that it takes, which name tags keep out of. */
export function paintClipCaptions(easel: Easel, frame: ClipFrame): Rect[] {
  return [
    ...paintBars(easel, frame),
    paintBug(easel.brush, frame),
    paintLeaders(easel.brush, frame),
    paintLowerThird(easel, frame),
  ];
}

function paintBars({ brush, elapsedSeconds }: Easel, { clip, screen }: ClipFrame): Rect[] {
  const { fromTick, untilTick } = clip.slow;
  const since = (tick: number): number => elapsedSeconds - toSeconds(elapsedAt(clip, tick));
  const shown = eased(Math.min(since(fromTick), -since(untilTick)) / BAR_SECONDS + 1);
  if (fromTick === untilTick || shown === 0) return [];
  const [{ width }, height] = [screen, BAR_HEIGHT * shown];
  const bars = [0, screen.height - height].map((y) => ({ x: 0, y, width, height }));
  brush.fillStyle = COLORS.void;
  for (const { y } of bars) brush.fillRect(0, y, width, height);
  const label = { ...LABEL, spacing: 0.4, align: 'center', color: COLORS.cyan } as const;
  paintText(brush, 'SLOW MOTION', width / 2, height - BAR_HEIGHT / 2, label);
  return bars;
}

function paintBug(brush: Brush, { tick, venueName }: ClipFrame): Rect {
  const words = (venueName ?? 'Highlights').toUpperCase();
  const style = { ...LABEL, color: COLORS.text, maxWidth: 290 };
  const plate = { x: MARGIN, y: 12, width: 112 + textWidth(brush, words, style), height: 34 };
  paintPlate(brush, plate, 9);
  const clock = { size: 22, align: 'center', color: COLORS.amber } as const;
  paintText(brush, formatClock(toSeconds(tick)), MARGIN + 44, 29, clock);
  paintText(brush, words, MARGIN + 94, 29, style);
  return plate;
}

function paintLeaders(brush: Brush, { clip, world, screen }: ClipFrame): Rect {
  const { width, rowHeight } = LEADERS;
  const rows = leadersOf(world, clip.highlight.seat);
  const x = screen.width - MARGIN - width;
  const plate = { x, y: 12, width, height: rows.length * rowHeight + 8 };
  paintPlate(brush, plate, 9);
  rows.forEach(({ name, color, rank, score, isOwn }, index) => {
    const y = plate.y + 4 + (index + 0.5) * rowHeight;
    const style = { size: 19, color: isOwn ? COLORS.amber : COLORS.text };
    paintText(brush, String(rank), x + 22, y, { ...style, align: 'center' });
    paintFlash(brush, x + 44, y, 18, color);
    paintText(brush, name, x + 56, y, { ...style, maxWidth: 122 });
    paintText(brush, String(score), x + width - 12, y, { ...style, align: 'right' });
  });
  return plate;
}

/** Teams where there are any, or else pilots: the first few, and the clip's own wherever they stand. */
function leadersOf(world: World, own: number): Leader[] {
  const { seats } = world.mission;
  const teams = teamsOf(scoresOf(world), seats).map(({ team, ...standing }): Leader => {
    return { ...standing, name: team.toUpperCase(), isOwn: team === itemAt(seats, own).team };
  });
  const pilots = rankingOf(world).map(({ seat, rank, score }): Leader => {
    const { callsign: name, color } = itemAt(seats, seat);
    return { name, color, rank, score, isOwn: seat === own };
  });
  return (teams.length > 0 ? teams : pilots).filter(
    ({ isOwn }, index) => isOwn || index < LEADERS.count,
  );
}

function paintLowerThird(easel: Easel, { clip, screen }: ClipFrame): Rect {
  const { brush, mission, elapsedSeconds, lengthSeconds } = easel;
  const { tick, words, accolade } = clip.highlight;
  const seat = itemAt(mission.seats, clip.highlight.seat);
  // A highlight's words open with the callsign, which has a line of its own here.
  const deed = words.slice(seat.callsign.length).trim();
  const toldSeconds = Math.min(toSeconds(elapsedAt(clip, tick)), lengthSeconds - READING_SECONDS);
  const told = eased((elapsedSeconds - toldSeconds) / 0.35);
  const [detail, detailStyle] = [
    detailOf(seat).toUpperCase(),
    { ...LABEL, size: 19, maxWidth: 500 },
  ];
  const lineWidth =
    (1 - told) * textWidth(brush, detail, detailStyle) + told * textWidth(brush, deed, DEED);
  const width = 150 + Math.max(textWidth(brush, seat.callsign, NAME), lineWidth);
  const plate = { x: MARGIN, y: screen.height - MARGIN - 100, width, height: 100 };
  const [left, lower] = [plate.x + 120, plate.y + 76];

  arriving(brush, eased(elapsedSeconds / 0.5), { x: -160 }, () => {
    paintPilotPlate(brush, plate, seat.teamColor);
    paintFigure(brush, seat, { x: plate.x + 18, y: plate.y + 8, width: 88, height: 84 });
    paintText(brush, seat.callsign, left, plate.y + 34, NAME);
    arriving(brush, 1 - 2 * told, {}, () => paintText(brush, detail, left, lower, detailStyle));
    arriving(brush, 2 * told - 1, { x: -24 }, () =>
      paintText(brush, deed, left, lower, { ...DEED, color: COLORS.cyan }),
    );
    if (accolade)
      arriving(brush, told, { y: 30 }, () => paintTab(brush, accolade, plate.x, plate.y - 30, 30));
  });
  return { ...plate, y: plate.y - 56, height: plate.height + 56 };
}
