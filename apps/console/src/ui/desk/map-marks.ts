// Where a live map's labels go, and how it is put into words for those who cannot see it.
import { itemAt, type Plot, type PlottedMech, type PlottedObjective } from '@podbay/formats';

/** From the map's top left corner, as a share of its side. */
export interface Place {
  left: number;
  top: number;
}

export interface MechMark extends Place {
  mech: PlottedMech;
  /** Which side of the mech its label is on, and by how many lines it is moved down. */
  label: { side: 'left' | 'right'; lines: number };
}

/** As shares of the map's side. The map sets its type in proportion to its own size. */
const LINE_HEIGHT = 0.052;
const LETTER_WIDTH = 0.02;
const MAX_LABEL_WIDTH = 0.22;
const MECH_RADIUS = 0.022;

const LABEL_PLACINGS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5].flatMap((lines) =>
  (['right', 'left'] as const).map((side) => ({ side, lines })),
);
const COMPASS = 'north north-east east south-east south south-west west north-west'.split(' ');

interface Box extends Place {
  width: number;
}

export function placeOn(extent: number, { x, z }: { x: number; z: number }): Place {
  return { left: (x + extent) / (2 * extent), top: (z + extent) / (2 * extent) };
}

/** Each label takes the nearest room that is on the map, and clear of mechs and earlier labels. */
export function markMechs(extent: number, mechs: readonly PlottedMech[]): MechMark[] {
  const taken = mechs.map((mech): Box => {
    const { left, top } = placeOn(extent, mech);
    return { left: left - MECH_RADIUS / 2, top, width: MECH_RADIUS };
  });

  return mechs.map((mech) => {
    const place = placeOn(extent, mech);
    const width = Math.min(MAX_LABEL_WIDTH, (mech.callsign.length + 1) * LETTER_WIDTH);
    const boxOf = ({ side, lines }: MechMark['label']): Box => ({
      left: place.left + (side === 'right' ? MECH_RADIUS : -MECH_RADIUS - width),
      top: place.top + lines * LINE_HEIGHT,
      width,
    });
    const onMap = LABEL_PLACINGS.filter((placing) => isOnMap(boxOf(placing)));
    const label =
      onMap.find((placing) => !taken.some((other) => overlap(boxOf(placing), other))) ??
      onMap[0] ??
      itemAt(LABEL_PLACINGS, 0);
    taken.push(boxOf(label));
    return { mech, ...place, label };
  });
}

function isOnMap({ left, top, width }: Box): boolean {
  return left >= 0 && left + width <= 1 && Math.abs(top - 0.5) <= 0.5 - LINE_HEIGHT / 2;
}

function overlap(a: Box, b: Box): boolean {
  const isLevel = Math.abs(a.top - b.top) < LINE_HEIGHT * 0.95;
  return isLevel && a.left < b.left + b.width && b.left < a.left + a.width;
}

/** A sentence for each mech on the field, and for what they are fighting over. */
export function describePlot(extent: number, { mechs, objectives }: Plot): string {
  const where = ({ x, z }: { x: number; z: number }): string =>
    Math.hypot(x, z) < extent / 3
      ? 'in the middle'
      : `in the ${compassPoint((Math.atan2(x, -z) * 180) / Math.PI)}`;
  const stateOf = ({ holder, contested }: PlottedObjective): string => {
    if (contested) return ', contested';
    const callsign = mechs.find(({ seat }) => seat === holder)?.callsign;
    return callsign ? `, held by ${callsign}` : '';
  };

  const sentences = [
    ...mechs
      .filter(({ status }) => status === 'active')
      .map(
        (mech) =>
          `${mech.callsign} is ${where(mech)}, facing ${compassPoint(mech.headingDegrees)}, ` +
          `at ${mech.healthPercent}% health.`,
      ),
    ...objectives.map(
      (objective) =>
        `${objective.kind === 'target' ? 'A' : 'The'} ${objective.kind} is ` +
        `${where(objective)}${stateOf(objective)}.`,
    ),
  ];
  return sentences.join(' ') || 'No mech is on the field.';
}

function compassPoint(degrees: number): string {
  return itemAt(COMPASS, (Math.round(degrees / 45) + COMPASS.length) % COMPASS.length);
}
