// Keeps the sign on an open line showing what the console says, as the sign's page does.
import { encodeSign, type Sign } from '@podbay/formats';
import type { StationPage } from '../station-page';
import { keepAsking } from './keep-asking';
import type { Session, Wire } from './serial-line';

/** A sign cannot say that it has lost power or missed a byte, so it is redrawn now and then anyway. */
const REDRAW_MS = 30_000;

export function startSign(wire: Wire, station: StationPage): Session {
  let drawn = { picture: '', atMs: 0 };
  const draw = (sign: Sign): void => {
    const [bytes, nowMs] = [encodeSign(sign), performance.now()];
    if (bytes.join() === drawn.picture && nowMs - drawn.atMs < REDRAW_MS) return;
    drawn = { picture: bytes.join(), atMs: nowMs };
    wire.write(bytes);
  };
  return { end: keepAsking(() => station.request<Sign>('GET', 'sign'), draw) };
}
