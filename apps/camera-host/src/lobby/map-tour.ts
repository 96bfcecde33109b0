// A fly-over of one of the venue's maps, which the viewer takes as both a mission and its camera.
import {
  Content,
  itemAt,
  readCatalog,
  writeEgg,
  type ContentFiles,
  type Egg,
} from '@podbay/formats';
import type { Broadcast, CameraOperator, Moment, Viewpoint } from '@podbay/render';
import {
  assembleMission,
  MILLISECONDS_PER_TICK,
  planFlyOver,
  SHIP_ELEVATION,
  toTicks,
  viewOfFlyOver,
  World,
  type FlyOver,
  type Now,
} from '@podbay/sim';

const SECONDS = 20;
const LENGTH_TICKS = toTicks(SECONDS);
/** Not the night, which from across a lobby is a black screen. */
const TIMES = ['day', 'dusk', 'dusk'] as const;

export class MapTour implements Broadcast, CameraOperator {
  readonly world: World;
  readonly elevation = SHIP_ELEVATION.usual;
  readonly shot = null;
  /** As of when the time was last asked. */
  isOver = false;
  private readonly pass: FlyOver;
  private startMs: number | null = null;

  /** Each `turn` has the next map. @throws InputError */
  constructor(
    content: ContentFiles,
    turn: number,
    private readonly wallClock: Now,
  ) {
    const { maps } = readCatalog(new Content(content));
    const egg: Egg = {
      map: itemAt(maps, turn % maps.length).name,
      time: itemAt(TIMES, turn % TIMES.length),
      weather: 'clear',
      scenario: 'freeforall',
      length: SECONDS,
      hosts: [],
      extras: [],
    };
    const mission = assembleMission(egg, { egg: writeEgg(egg), content });
    this.pass = planFlyOver(mission, turn);
    this.world = new World(mission);
    // A world's lamps and weather move only once its clock has been started.
    const timing = { startRoomTick: 0, startTick: 0, holdTick: null, endTick: LENGTH_TICKS };
    this.world.receive({
      kind: 'batch',
      tick: 0,
      packets: [{ kind: 'schedule', tick: 0, ...timing }],
    });
  }

  /** Its time starts when it is first asked for. */
  now(): Moment {
    const nowMs = this.wallClock();
    const playedMs = nowMs - (this.startMs ??= nowMs);
    const tick = Math.min(playedMs / MILLISECONDS_PER_TICK, LENGTH_TICKS);
    this.isOver = tick === LENGTH_TICKS;
    return { tick, phase: 'waiting', clock: null };
  }

  take(_: World, tick: number): Viewpoint {
    return { view: viewOfFlyOver(this.pass, tick / LENGTH_TICKS), shot: null };
  }
}
