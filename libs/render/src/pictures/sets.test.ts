import { itemAt } from '@podbay/formats';
import { missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { arrangeSet } from './sets';
import { paintsOf, type Subject } from './subject';

const NO_ASSETS = async () => null;
const MAP: Subject = { map: 'grass', time: 'night', weather: 'clear' };
const MECH: Subject = { vehicle: 'goad', color: 'red' };

it.each([
  ['.map', MECH, MAP, 'grass.map:1'],
  ['.mod', MAP, MECH, 'goad.mod:1'],
])(
  'lets faulty %s files spoil only their own pictures',
  async (extension, spared, spoilt, place) => {
    const content = Object.fromEntries(
      Object.entries(SHIPPED_CONTENT).map(([file, text]) => [
        file,
        file.endsWith(extension) ? '[unclosed' : text,
      ]),
    );
    const { scene } = await arrangeSet({ subject: spared, content }, NO_ASSETS);
    expect(scene.children).not.toHaveLength(0);
    await expect(arrangeSet({ subject: spoilt, content }, NO_ASSETS)).rejects.toThrow(place);
  },
);

it('draws a seat’s mech from no more than its mission’s own content', async () => {
  const mission = missionOf([{ vehicle: 'goad', color: 'green' }], { scenario: 'kingofthehill' });
  const subject = { vehicle: 'goad', ...paintsOf(mission, itemAt(mission.seats, 0)) };
  expect(subject.color).toBe('green');
  const { scene } = await arrangeSet({ subject, content: mission.files.content }, NO_ASSETS);
  expect(scene.children).not.toHaveLength(0);
});
