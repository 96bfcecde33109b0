// A stream of packets, each coded against what the stream has carried so far. Any kind and field in
// the table is coded as like its seat's last; the kinds that make up most of the bytes have models.
import { MAX_PILOTS } from '../egg/egg';
import { InputError } from '../input-error';
import { BlowsModel } from './coding/blows';
import { hasList, listOf, newColumn, otherColumns, SEAT_AT, TICK_AT } from './coding/columns';
import { Draft, NO_ROW } from './coding/draft';
import { MotionModel } from './coding/motion';
import { NUMBER_SLOTS, type Coder, type Decoder, type Encoder } from './coding/range-coder';
import { ShotsModel } from './coding/shots';
import { VitalsModel } from './coding/vitals';
import { flatten, rebuild, type Row } from './layouts';
import { PACKET_KINDS, specOf, type Packet, type PacketKind } from './packets';

const KIND_BITS = 5;
/** In place of a kind, it ends a frame, and stands before the first packet. */
const NO_KIND = (1 << KIND_BITS) - 1;
const SEAT_BITS = 32 - Math.clz32(MAX_PILOTS - 1);
const SEATS = 1 << SEAT_BITS;
/** What a packet or a frame counts for, in numbers, over those that it holds. */
const OVERHEAD = 8;

const LAYOUTS = PACKET_KINDS.map((kind, index) => {
  const { fields, from } = specOf(kind);
  return {
    kind,
    index,
    isRuling: from === 'room',
    hasSeat: 'seat' in fields.shape,
    blank: Object.keys(fields.shape).map(() => 0),
    tick: newColumn(TICK_AT),
    others: otherColumns(kind),
    list: hasList(kind) ? listOf(kind) : undefined,
  };
});
type Layout = (typeof LAYOUTS)[number];
const INDEXES = Object.fromEntries(PACKET_KINDS.map((kind, index) => [kind, index])) as Record<
  PacketKind,
  number
>;

class SeatMemory {
  /** The last of each kind. */
  readonly rows = LAYOUTS.map(() => NO_ROW);
  readonly motion = new MotionModel();
  readonly shots = new ShotsModel();
  readonly vitals = new VitalsModel();
  /** How many ticks older than its frame the master's last packet was. */
  lag = 0;
}

/** One end of one stream. Writer and reader must have seen the same packets. */
export class PacketCodec {
  private readonly draft = new Draft();
  private readonly seats: (SeatMemory | undefined)[] = [];
  private readonly blows = new BlowsModel();
  private readonly odds = {
    tick: new Int32Array(NUMBER_SLOTS),
    /** These two are by the kind before. */
    kind: new Int32Array(2 ** (2 * KIND_BITS)),
    isNewSeat: new Int32Array(2 ** (2 * KIND_BITS)),
    /** The first in a frame, and then each from the one before. */
    seat: new Int32Array(2 * SEATS),
  };
  private tick = 0;
  private lastKind = NO_KIND;
  private lastSeat = 0;

  write(encoder: Encoder, tick: number, packets: readonly Packet[]): void {
    this.codeTick(encoder, tick);
    for (const packet of packets) {
      const layout = this.codeKind(INDEXES[packet.kind]);
      if (layout) this.codeRow(layout, flatten(packet));
    }
    this.codeKind(NO_KIND);
  }

  /** @throws InputError, after which the stream has to restart. */
  read(decoder: Decoder): { tick: number; packets: Packet[] } {
    this.codeTick(decoder, 0);
    if (this.tick < 0) throw new InputError('a frame is from before the launch');
    const packets: Packet[] = [];
    for (let layout = this.codeKind(0); layout; layout = this.codeKind(0)) {
      const row = layout.blank.slice();
      this.codeRow(layout, row);
      packets.push(rebuild(layout.kind, row));
    }
    return { tick: this.tick, packets };
  }

  private codeTick(coder: Coder, tick: number): void {
    coder.count(OVERHEAD);
    this.draft.coder = coder;
    this.tick += coder.signed(this.odds.tick, 0, tick - this.tick);
    this.lastKind = NO_KIND;
  }

  private codeKind(index: number): Layout | undefined {
    const slot = this.lastKind << KIND_BITS;
    const coded = this.draft.coder.symbol(this.odds.kind, slot, KIND_BITS, index);
    if (coded === NO_KIND) return undefined;
    const layout = LAYOUTS[coded];
    if (!layout) throw new InputError('the frame holds an unknown kind of packet');
    return layout;
  }

  private codeSeat({ index }: Layout, seat: number): number {
    const { odds, lastKind, lastSeat } = this;
    const { coder } = this.draft;
    const slot = (lastKind << KIND_BITS) + index;
    if (!coder.flag(odds.isNewSeat, slot, seat !== lastSeat)) return lastSeat;
    if (lastKind === NO_KIND) return coder.symbol(odds.seat, 0, SEAT_BITS, seat);
    const step = coder.symbol(odds.seat, SEATS, SEAT_BITS, (seat - lastSeat) & (SEATS - 1));
    return (lastSeat + step) & (SEATS - 1);
  }

  private codeRow(layout: Layout, row: Row): void {
    const { draft } = this;
    draft.coder.count(OVERHEAD + layout.blank.length);
    const seat = layout.hasSeat ? (row[SEAT_AT] = this.codeSeat(layout, row[SEAT_AT] ?? 0)) : 0;
    const memory = (this.seats[seat] ??= new SeatMemory());
    draft.row = row;
    draft.seat = seat;
    draft.before = memory.rows[layout.index] ?? NO_ROW;

    if (layout.isRuling) draft.near(layout.tick, this.tick);
    else {
      const isRun = seat === this.lastSeat && this.lastKind !== NO_KIND;
      memory.lag -= draft.near(layout.tick, this.tick - memory.lag, isRun ? 0 : 1);
    }
    this.codeFields(layout, memory);
    memory.rows[layout.index] = row;
    this.lastKind = layout.index;
    this.lastSeat = seat;
  }

  private codeFields({ kind, others, list }: Layout, memory: SeatMemory): void {
    const { draft } = this;
    switch (kind) {
      case 'motion':
        return memory.motion.code(draft);
      case 'flight':
        return memory.shots.codeFlight(draft, memory.rows[INDEXES.motion] ?? NO_ROW);
      case 'impact':
        return memory.shots.codeImpact(draft);
      case 'vitals':
        return memory.vitals.code(draft);
      case 'claim':
        return this.blows.codeClaim(draft);
      case 'damage':
        return this.blows.codeDamage(draft);
      case 'standing':
        return this.blows.codeStanding(draft, memory.rows[INDEXES.score] ?? NO_ROW);
      default:
        draft.like(others, draft.before);
        if (list) draft.list(list, draft.before, 'other');
    }
  }
}
