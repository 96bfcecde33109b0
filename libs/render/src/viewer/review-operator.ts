// The camera operator of a replay: it takes whichever view has been chosen.
import { itemAt, type Comfort, type ViewKind } from '@podbay/formats';
import {
  Follower,
  FreeCamera,
  HEIGHT_STEP,
  InstrumentRebuilder,
  raised,
  surveyOf,
  TracksideCrew,
  type CameraView,
  type Helm,
  type Now,
  type RebuiltInstruments,
  type Take,
  type World,
} from '@podbay/sim';
import type { CockpitLayout } from '../cockpit/layout';
import { pilotSightOf, type PilotSight } from '../cockpit/pilot-sight';
import type { CameraOperator, Viewpoint } from './broadcast';

export interface ReviewView {
  kind: ViewKind;
  /** The pilot who is chosen. The director takes no notice. */
  seat: number;
  /** A place in the map's `.cam`. With null, trackside cuts to whichever best sees the pilot. */
  camera: number | null;
}

/** It asks for these afresh in every frame. */
export interface Wishes {
  view(): ReviewView;
  layout(): CockpitLayout;
  helm(): Helm;
  now: Now;
}

/** No spool holds the gyroscope's shake, and a guess at it would differ after a seek. */
const STEADY: Comfort = { shake: 0, flashes: 1 };

export class ReviewOperator implements CameraOperator {
  /** Null unless the last take was from inside a mech. */
  cockpit: { sight: PilotSight; instruments: RebuiltInstruments } | null = null;
  private readonly follower = new Follower();
  private readonly crew = new TracksideCrew();
  private readonly rebuilder = new InstrumentRebuilder();
  private flying: { camera: FreeCamera; seat: number } | null = null;
  /** The last take's, if it was a view that free flight can set out from. */
  private outside: CameraView | null = null;

  constructor(private readonly wishes: Wishes) {}

  get elevation(): number {
    return this.follower.elevation;
  }

  /** Null in any other view. */
  get freeCamera(): FreeCamera | null {
    return this.flying?.camera ?? null;
  }

  raise(steps: number): void {
    this.follower.elevation = raised(this.elevation, steps * HEIGHT_STEP);
  }

  take(world: World, tick: number, directed: Take | null): Viewpoint | null {
    const { kind, seat, camera } = this.wishes.view();
    this.follower.seat = seat;
    const chase = (): Take | null => this.follower.take(world, tick, directed);
    const takes: Record<ViewKind, () => Viewpoint | null> = {
      director: () => directed,
      trackside: () => this.fromTrackside(world, tick, seat, camera) ?? chase(),
      chase,
      cockpit: () => this.fromCockpit(world, tick, seat) ?? chase(),
      free: () => this.fly(world, seat, chase),
      // The ears stay with the pilot.
      map: () => ({ view: viewOr(world, chase()), shot: { subject: seat }, isCovered: true }),
    };
    this.cockpit = null;
    if (kind !== 'free') this.flying = null;
    const viewpoint = takes[kind]();
    this.outside = this.cockpit ? null : (viewpoint?.view ?? null);
    return viewpoint;
  }

  private fromTrackside(
    world: World,
    tick: number,
    seat: number,
    place: number | null,
  ): Viewpoint | null {
    const camera = world.mission.cameras[place ?? -1];
    if (!camera) return this.crew.filmBest(world, seat, tick);
    return this.crew.filmFrom(camera, world, seat, tick, this.wishes.now());
  }

  /** A dead pilot sees their wreck until they drop again. Null for one who is not in the mission. */
  private fromCockpit(world: World, tick: number, index: number): Viewpoint | null {
    const instruments = this.rebuilder.read(world, index, tick);
    const { status, life } = world.latest('standing', index) ?? {};
    if (!instruments && (status !== 'dead' || life === 0)) return null;
    const seat = itemAt(world.mission.seats, index);
    const sight = pilotSightOf({ world, tick, seat }, instruments, this.wishes.layout(), STEADY);
    this.cockpit = instruments && { sight, instruments };
    return { view: sight.lens, shot: { subject: index }, instruments: instruments?.attributes };
  }

  /** It sets out from the view before, and again from behind any pilot who is then chosen. */
  private fly(world: World, seat: number, chase: () => Take | null): Viewpoint {
    if (this.flying?.seat !== seat) {
      const from = (this.flying ? null : this.outside) ?? viewOr(world, chase());
      this.flying = { camera: new FreeCamera(world.mission.ground, from), seat };
    }
    return { view: this.flying.camera.fly(this.wishes.helm(), this.wishes.now()), shot: null };
  }
}

function viewOr({ mission }: World, take: Take | null): CameraView {
  return take?.view ?? surveyOf(mission.map);
}
