import { TIMES, WEATHERS, type Egg, type Packet } from '@podbay/formats';
import { visibilityOf, World } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { Mesh, PerspectiveCamera, Texture, type EventDispatcher, type ShaderMaterial } from 'three';
import { describe, expect, it } from 'vitest';
import { Batch } from './batch';
import { Diorama } from './diorama';
import type { Viewpoint } from './moment';
import type { Fields } from './shading/block';
import { climateOf } from './shading/climate';

type Part = Mesh<Mesh['geometry'], ShaderMaterial>;

const STANDING = {
  status: 'active',
  score: 0,
  kills: 0,
  deaths: 0,
  damageDealt: 0,
  damageTaken: 0,
  protectedUntilTick: 0,
  returnTick: 0,
  killer: null,
} as const;

const mission = missionOf([{}, {}], { time: 'night', weather: 'snow' });
const diorama = new Diorama(mission, 1);

/** Both mechs stand on the road, and those named have their searchlights on. */
function arrange(lit: number[], view: Partial<Viewpoint>): void {
  const world = new World(mission);
  const packets = [0, 1].flatMap((seat): Packet[] => {
    const whose = { tick: 0, seat, life: 1 };
    return [
      { kind: 'drop', ...whose, x: 0, y: 0, z: 160 - 300 * seat, heading: Math.PI * seat },
      { kind: 'standing', ...whose, ...STANDING },
      { kind: 'signals', ...whose, lock: null, searchlight: lit.includes(seat), venting: false },
    ];
  });
  world.receive({ kind: 'snapshot', tick: 0, packets });
  const camera = new PerspectiveCamera(50, 16 / 9, 1, 9000);
  camera.position.set(0, 9, 160);
  camera.updateMatrixWorld();
  const usual = { camera, heightPixels: 720, insideSeat: 0, thermal: false, detail: 1 };
  diorama.arrange(world, 120, { ...usual, ...view });
}

function uniform(name: keyof Fields): number {
  return diorama.air.fields[name][0];
}

function trianglesShown(): number {
  let vertices = 0;
  diorama.scene.traverseVisible((object) => {
    if (object instanceof Batch) for (const { count } of object.parts) vertices += count;
    if (object instanceof Batch || !(object instanceof Mesh)) return;
    const { geometry } = object as Part;
    const { count } = geometry.index ?? geometry.getAttribute('position');
    vertices += Math.min(geometry.drawRange.count, count - geometry.drawRange.start);
  });
  return vertices / 3;
}

describe('the sky', () => {
  it('has its own horizon and reach for each time of day and weather', () => {
    const eggs = TIMES.flatMap((time) =>
      WEATHERS.map((weather): Pick<Egg, 'time' | 'weather'> => ({ time, weather })),
    );
    const climates = eggs.map((egg) => climateOf(egg, mission.map.art.sky));
    expect(new Set(climates.map(({ horizon }) => horizon.getHex())).size).toBe(15);
    expect(new Set(climates.map(({ visibility }) => visibility)).size).toBe(15);
  });
});

describe('a pilot at night', () => {
  const byDay = visibilityOf({ time: 'day', weather: 'snow' });

  it('sees as far as by day with the searchlight, and further with the thermal sight', () => {
    arrange([1], {});
    expect(uniform('visibility')).toBeLessThan(byDay);
    expect(uniform('gloom')).toBeGreaterThan(0.8);
    arrange([0], {});
    expect(uniform('visibility')).toBe(Math.fround(byDay));
    arrange([], { thermal: true });
    expect(uniform('visibility')).toBeGreaterThan(byDay);
    expect([uniform('thermal'), uniform('gloom')]).toEqual([1, 0]);
  });

  it('is lit by each searchlight that is on, and by none once they are off', () => {
    arrange([0, 1], {});
    expect(uniform('lightCount')).toBe(2);
    arrange([], {});
    expect(uniform('lightCount')).toBe(0);
  });
});

describe('a diorama', () => {
  it('draws far less at the least detail', () => {
    arrange([], { detail: 1 });
    const most = trianglesShown();
    arrange([], { detail: 0 });
    expect(trianglesShown()).toBeLessThan(0.7 * most);
  });

  it('draws the land whole again after the least detail', () => {
    const indices = (): number[][] =>
      diorama.scene.children
        .filter(
          (object): object is Part =>
            object instanceof Mesh && !(object as Part).material.transparent,
        )
        .map(({ geometry }) => [...(geometry.index?.array ?? [])]);
    arrange([], { detail: 1 });
    const [whole, most] = [indices().join(), trianglesShown()];
    arrange([], { detail: 0 });
    expect(indices().join() === whole).toBe(false);
    arrange([], { detail: 1 });
    expect([indices().join() === whole, trianglesShown()]).toEqual([true, most]);
  });

  it('disposes of every geometry, material, block and texture in it', () => {
    const spare = new Diorama(mission, 1);
    const live = new Set<EventDispatcher<{ dispose: object }>>();
    spare.scene.traverse((object) => {
      if (!(object instanceof Mesh)) return;
      const { geometry, material } = object as Part;
      live.add(geometry).add(material);
      for (const block of material.uniformsGroups) live.add(block);
      for (const { value } of Object.values(material.uniforms)) {
        if (value instanceof Texture) live.add(value);
      }
    });
    for (const thing of live) thing.addEventListener('dispose', () => live.delete(thing));
    spare.dispose();
    expect(live.size).toBe(0);
  });
});
