// A pilot at a panel, whose presses go to a real mech on the proving ground.
import { provingGround } from '../mech/testing';
import { Panel } from './panel';
import { DISPLAYS, type DisplayName } from './soft-keys';

export function cockpitOf(...pilots: Parameters<typeof provingGround>[0]) {
  const ground = provingGround(pilots);
  const panel = new Panel(ground.world.mission.seats[0]);
  ground.run(0.1);
  const keysOf = (display: DisplayName) => panel.keysOf(display, ground.mech().readAll());
  const find = (name: string) => {
    const display = DISPLAYS.find((each) => keysOf(each).some((key) => key?.name === name));
    if (!display) throw new Error(`No key is named "${name}"`);
    return { display, key: keysOf(display).findIndex((key) => key?.name === name) };
  };
  const pressAt = (place: ReturnType<typeof find>) =>
    ground.run(1 / 60, panel.press(place, ground.mech().readAll()));

  return {
    ...ground,
    panel,
    keysOf,
    find,
    pressAt,
    press: (...names: string[]) => names.forEach((name) => pressAt(find(name))),
    lamp: (name: string) => keysOf(find(name).display)[find(name).key]?.lamp,
    read: (attribute: string) => ground.mech().read(attribute),
  };
}
