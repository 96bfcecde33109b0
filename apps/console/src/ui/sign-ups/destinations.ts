// Where the operator can seat guests who have checked themselves in.
import {
  freePodsOf,
  stationsNear,
  takesWalkIns,
  type Desk,
  type Preset,
  type SignUpConfirmation,
} from '@podbay/formats';
import { counted, type Choice } from '../kit/words';

export interface Destination extends Choice<string> {
  place: Omit<SignUpConfirmation, 'ids'>;
}

/** A new group for each preset, and then each mission that has a free pod. */
export function destinationsOf(
  { missions, stations, bays }: Desk,
  presets: Preset[],
): Destination[] {
  const groups = presets.map(({ id, name }) => ({
    value: `preset ${id}`,
    label: `New group: ${name}`,
    place: { presetId: id },
  }));
  const vacancies = missions.filter(takesWalkIns).flatMap((mission) => {
    const { id, title, bayId } = mission;
    const bay = bays.find((candidate) => candidate.id === bayId);
    const free = freePodsOf(mission, stationsNear(bayId, stations, bays)).length;
    if (bay?.kind !== 'venue' || free === 0) return [];
    const label = `Mission ${id}, ${title ?? bay.name}: ${counted(free, 'pod')} free`;
    return { value: `mission ${id}`, label, place: { missionId: id } };
  });
  return [...groups, ...vacancies];
}
