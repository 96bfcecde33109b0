// A shower of confetti over a card, which has fallen out of sight by the card's end.
import { itemAt } from '@podbay/formats';
import { between, seededRandom } from '@podbay/sim';
import { COLORS, type Brush } from '../overlay/paint';
import { FRAME } from './set';

const PAPERS = [COLORS.amber, COLORS.cyan, COLORS.text, COLORS.green, COLORS.red];
const PIECES = Array.from({ length: 140 }, (_, index) => {
  const random = seededRandom(index);
  return {
    x: between(random, 0, FRAME.width),
    /** These two are shares of the shower's time. */
    delay: between(random, 0, 0.35),
    fall: between(random, 0.35, 0.6),
    turns: between(random, 2, 6),
    color: itemAt(PAPERS, index % PAPERS.length),
  };
});

/** `progress` runs from 0 to 1. */
export function paintConfetti(brush: Brush, progress: number): void {
  for (const { x, delay, fall, turns, color } of PIECES) {
    const fallen = (progress - delay) / fall;
    if (fallen <= 0 || fallen >= 1) continue;
    const angle = 2 * Math.PI * turns * fallen;
    brush.save();
    brush.translate(x + 26 * Math.sin(angle / 2), fallen * FRAME.height);
    brush.rotate(angle / 3);
    brush.fillStyle = color;
    brush.fillRect(-6, 0, 12, 7 * Math.cos(angle));
    brush.restore();
  }
}
