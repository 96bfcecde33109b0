// Draws a pod's live feed as its pilot sees it, and says what they hear.
import { itemAt, type Comfort } from '@podbay/formats';
import {
  HudPainter,
  isSame,
  livingPose,
  loadFonts,
  pilotSightOf,
  prepareDiagrams,
  Stage,
  wreckLens,
  type CockpitLayout,
  type Hearing,
  type StageOptions,
} from '@podbay/render';
import { viewOf } from '@podbay/sim';
import type { LiveFeed } from '@podbay/station/browser';

export type PilotFeed = Pick<
  LiveFeed,
  'missionId' | 'mission' | 'seat' | 'world' | 'instruments' | 'now'
>;

export interface Viewing {
  /** Leaves the cockpit off, for a picture that is only a backdrop. */
  bare: boolean;
  layout: CockpitLayout;
  comfort: Comfort;
}

export class PilotView {
  /** Whether the last frame was seen through the canopy. */
  isInside = false;
  private readonly stage: Stage;
  private readonly hud: HudPainter;
  private readonly life = new AbortController();
  private feed: PilotFeed | null = null;
  /** All that the scene and the HUD depended on when last drawn. While that holds, they are left. */
  private drawn: { scene?: unknown; hud?: unknown } = {};

  /** @throws Error without WebGL. */
  constructor(scene: HTMLCanvasElement, hud: HTMLCanvasElement, options?: StageOptions) {
    this.stage = new Stage(scene, options);
    this.hud = new HudPainter(hud);
    const { signal } = this.life;
    scene.addEventListener('webglcontextrestored', () => (this.drawn = {}), { signal });
    hud.addEventListener('contextrestored', () => this.invalidateHud(), { signal });
  }

  async show(feed: PilotFeed): Promise<void> {
    this.stage.load(feed.mission);
    prepareDiagrams(feed.mission.seats);
    this.feed = feed;
    this.drawn = {};
    await loadFonts(feed.mission.seats.map(({ callsign }) => callsign).join(''));
    this.invalidateHud();
  }

  draw(viewing: Viewing): void {
    const { feed } = this;
    if (!feed || feed.seat === null) return;
    const { tick } = feed.now();
    const { world } = feed;
    const { bare, layout, comfort } = viewing;
    const pilot = { world, tick, seat: itemAt(feed.mission.seats, feed.seat) };
    const sight = pilotSightOf(pilot, bare ? null : feed.instruments, layout, comfort);

    const { drawn } = this;
    const scene = [tick, sight.lens, layout.screen];
    const hud = [!feed.instruments, viewing];
    const hasMoved = !isSame(scene, drawn.scene);
    this.drawn = { scene, hud };
    // A mission's first picture is its finest, and is not given up for the HUD's sake.
    if (hasMoved) this.stage.draw(world, tick, sight.lens, layout.screen);
    else if (isSame(hud, drawn.hud)) return;
    const state = sight.hudOver((point) => this.stage.project(point));
    this.hud.paint(state);
    this.isInside = state !== null;
  }

  hear(): Hearing | null {
    const { feed } = this;
    if (!feed || feed.seat === null) return null;
    const { world, mission, seat, instruments } = feed;
    const now = feed.now();
    const pose = livingPose(world, seat, now.tick);
    const view = pose
      ? viewOf(itemAt(mission.seats, seat).blueprint, pose)
      : wreckLens(world, seat, now.tick);
    const attributes = pose && instruments?.attributes;
    return {
      ...now,
      world,
      speed: 1,
      listener: { ...view, seat },
      instruments: attributes ?? null,
    };
  }

  dispose(): void {
    this.life.abort();
    this.stage.dispose();
  }

  private invalidateHud(): void {
    this.drawn.hud = undefined;
    this.hud.invalidate();
  }
}
