import { distance, type World } from '@podbay/sim';
import { stand, tell, worldOf } from '@podbay/sim/testing';
import { assert, expect, it } from 'vitest';
import { cockpitLayoutOf } from '../cockpit/layout';
import { ReviewOperator, type ReviewView } from './review-operator';

/** The replay is paused throughout, and each take is a frame later on the wall clock. */
function rig() {
  const world = worldOf([{}, {}]);
  stand(world, 0, { x: 0, z: 0 });
  stand(world, 1, { x: 200, z: 0 });
  const helm = { forward: 0, right: 0, up: 0, panRight: 0, tiltUp: 0, isWide: false };
  let view: ReviewView = { kind: 'director', seat: 0, camera: null };
  let nowMs = 0;
  const operator = new ReviewOperator({
    view: () => view,
    layout: () => cockpitLayoutOf({ width: 1280, height: 720 }, []),
    helm: () => helm,
    now: () => (nowMs += 100),
  });
  const take = (change: Partial<ReviewView> = {}) => {
    view = { ...view, ...change };
    const viewpoint = operator.take(world, 60, null);
    assert(viewpoint);
    return viewpoint;
  };
  return { world, helm, operator, take };
}

function kill(world: World, seat: number): void {
  const standing = world.latest('standing', seat);
  assert(standing);
  tell(world, 60, { ...standing, status: 'dead' });
}

it('sits in any pilot’s cockpit, and is thrown clear of their wreck', () => {
  const { world, operator, take } = rig();
  expect(take({ kind: 'cockpit', seat: 1 })).toMatchObject({
    view: { insideSeat: 1 },
    instruments: { 'HUD.locked': false },
  });
  kill(world, 1);
  const { view, instruments } = take();
  expect([view.insideSeat, instruments, operator.cockpit]).toEqual([undefined, undefined, null]);
  expect(distance(view.eye, { x: 200, y: 0, z: 0 })).toBeLessThan(60);
});

it('flies free from where the picture was, while paused, and goes to a pilot who is chosen', () => {
  const { helm, take } = rig();
  const { eye } = take({ kind: 'chase' }).view;
  expect(take({ kind: 'free' }).view.eye).toEqual(eye);
  helm.up = 1;
  expect(take().view.eye.y).toBeGreaterThan(eye.y);
  expect(take({ seat: 1 }).view.eye.x).toBeGreaterThan(100);
});

it('leaves the scene undrawn under the map, and only there', () => {
  const { take } = rig();
  expect(take({ kind: 'map' }).isCovered).toBe(true);
  expect(take({ kind: 'trackside', camera: 0 }).isCovered).toBeUndefined();
});
