import { itemAt } from '@podbay/formats';
import { missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { arrangeSet } from './sets';
import { paintsOf, type Subject } from './subject';

const MAP: Subject = { map: 'grass', time: 'night', weather: 'clear' };
const MECH: Subject = { vehicle: 'goad', color: 'red' };

it.each([
  ['.map', MECH, MAP, 'grass.map:1'],
  ['.mod', MAP, MECH, 'goad.mod:1'],
])('lets faulty %s files spoil only their own pictures', (extension, spared, spoilt, place) => {
  const content = Object.fromEntries(
    Object.entries(SHIPPED_CONTENT).map(([file, text]) => [
      file,
      file.endsWith(extension) ? '[unclosed' : text,
    ]),
  );
  expect(arrangeSet({ subject: spared, content }).scene.children).not.toHaveLength(0);
  expect(() => arrangeSet({ subject: spoilt, content })).toThrow(place);
});

it('draws a seat’s mech from no more than its mission’s own content', () => {
  const mission = missionOf([{ vehicle: 'goad', color: 'green' }], { scenario: 'kingofthehill' });
  const subject = { vehicle: 'goad', ...paintsOf(mission, itemAt(mission.seats, 0)) };
  expect(subject.color).toBe('green');
  const { scene } = arrangeSet({ subject, content: mission.files.content });
  expect(scene.children).not.toHaveLength(0);
});
