// Everything that is painted over a reel's scene. It follows from the reel's time alone.
import { toSeconds, type Card, type Reel, type ReelPicture } from '@podbay/sim';
import { nameTagsAt, paintNameTags, type Projection } from '../overlay/name-tags';
import { COLORS, faded, paintText, type Brush, type Size } from '../overlay/paint';
import { paintWipe, WIPE_SECONDS } from '../overlay/replay-marks';
import { paintAwards } from './awards-card';
import { paintClipCaptions } from './clip-captions';
import { paintPromotions } from './promotions-card';
import { paintRanking } from './ranking-card';
import { paintRecord } from './record-card';
import { BODY, FRAME, LABEL, type Easel } from './set';
import { paintLineUp, paintPilotTitle, paintTitle } from './title-cards';
import { verdictOf } from './verdict';

/** A segment with less time than this has quicker wipes, or it would be little else. */
const UNHURRIED_SECONDS = 5;

/** The brush is scaled so that `FRAME` just fits `screen`, and `project` is into the same units. */
export function paintGraphics(
  brush: Brush,
  screen: Size,
  reel: Reel,
  picture: ReelPicture,
  project: Projection,
): void {
  const { playback, venueName } = reel;
  const { world, mission } = playback;
  const { segment, elapsedSeconds, cutSeconds, tick, view } = picture;
  const easel = { brush, mission, elapsedSeconds, lengthSeconds: toSeconds(segment.ticks) };
  if (segment.kind === 'clip') {
    const taken = paintClipCaptions(easel, { clip: segment, world, tick, screen, venueName });
    paintNameTags(brush, screen, nameTagsAt(world, tick, view, null), project, taken);
  } else {
    brush.fillStyle = faded(COLORS.void, 0.7);
    brush.fillRect(0, 0, screen.width, screen.height);
    brush.save();
    brush.translate((screen.width - FRAME.width) / 2, (screen.height - FRAME.height) / 2);
    paintCard(easel, segment, venueName);
    paintFooter(easel, segment, venueName);
    brush.restore();
  }

  if (cutSeconds === null) return;
  const wipeSeconds = cutSeconds * Math.max(1, UNHURRIED_SECONDS / easel.lengthSeconds);
  if (Math.abs(wipeSeconds) < WIPE_SECONDS) paintWipe(brush, screen, wipeSeconds);
}

function paintCard(easel: Easel, card: Card, venueName: string | null): void {
  switch (card.kind) {
    case 'title':
      return paintTitle(easel, venueName);
    case 'line-up':
      return paintLineUp(easel);
    case 'awards':
      return paintAwards(easel, card.honours);
    case 'promotions':
      return paintPromotions(easel, card.promotions);
    case 'ranking':
      return paintRanking(easel, card.result);
    case 'pilot-title':
      return paintPilotTitle(easel, card.seat, venueName);
    case 'pilot-record':
      return paintRecord(easel, card, venueName);
  }
}

function paintFooter({ brush, mission }: Easel, card: Card, venueName: string | null): void {
  if (card.kind === 'title' || card.kind === 'pilot-title') return;
  const y = FRAME.height - 32;
  const style = { ...LABEL, maxWidth: BODY.width / 2 - 10 };
  const caveat = 'result' in card ? verdictOf(card.result).caveat : null;
  const billing = caveat ?? `${mission.map.title} · ${mission.scenario.title}`;
  const color = caveat ? COLORS.amber : COLORS.muted;
  paintText(brush, (venueName ?? 'Podbay').toUpperCase(), BODY.x, y, style);
  paintText(brush, billing.toUpperCase(), BODY.x + BODY.width, y, {
    ...style,
    align: 'right',
    color,
  });
}
