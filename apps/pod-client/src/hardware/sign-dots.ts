// Which of a sign's dots are lit, for a name in any script and for place and score.
import {
  SIGN_BOXES,
  SIGN_DOTS,
  signFigureOf,
  type SignBox,
  type SignContent,
} from '@podbay/formats';

export type Dot = readonly [x: number, y: number];

/** Text in dots, from the top left of its ink. */
export interface Lettering {
  dots: Dot[];
  width: number;
  height: number;
}

/** Each figure's seven rows of five dots, as digits in base 32. */
const FIGURES: Record<string, string> = {
  '0': 'ehhhhhe',
  '1': '4c4444e',
  '2': 'u11eggv',
  '3': 'u11e11u',
  '4': 'hhhv111',
  '5': 'vggu11u',
  '6': 'egguhhe',
  '7': 'v112444',
  '8': 'ehhehhe',
  '9': 'ehhf11e',
  '-': '000e000',
};
const FIGURE = { width: 5, height: 7, pitch: 6 };
/** A name that is too wide rests at each end, for as long as it would take to move this far. */
const REST_DOTS = 24;

export function isTooWide({ width }: Lettering): boolean {
  return width > SIGN_DOTS.width;
}

/** A name that is too wide slides to and fro, by a dot for each `step`. */
export function signDotsOf(
  name: Lettering,
  standing: SignContent['standing'],
  step: number,
): Dot[] {
  const { width, height } = SIGN_DOTS;
  const room: SignBox = [0, 0, width - 1, standing ? SIGN_BOXES.place[1] - 1 : height - 1];
  const [roomWidth, roomHeight] = [room[2] + 1, room[3] + 1];
  const fitsDoubled = name.width * 2 <= roomWidth && name.height * 2 <= roomHeight;
  const nameDots = isTooWide(name)
    ? moved(name.dots, -slideOf(name.width - width, step), (roomHeight - name.height) >> 1)
    : centred(fitsDoubled ? doubled(name) : name, room);
  return [
    ...nameDots.filter(([x, y]) => x >= 0 && x < roomWidth && y >= 0 && y < roomHeight),
    ...(standing ? boxed(standing.place, SIGN_BOXES.place) : []),
    ...(standing ? boxed(standing.score, SIGN_BOXES.score) : []),
  ];
}

export function gridOf(width: number, height: number): Dot[] {
  return Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]);
}

function slideOf(spare: number, step: number): number {
  const leg = REST_DOTS + spare;
  const travelled = Math.max(0, (step % leg) - REST_DOTS);
  return Math.floor(step / leg) % 2 === 0 ? travelled : spare - travelled;
}

function boxed(value: number, box: SignBox): Dot[] {
  const [x0, y0, x1, y1] = box;
  const edge = moved(gridOf(x1 - x0 + 1, y1 - y0 + 1), x0, y0).filter(
    ([x, y]) => x === x0 || x === x1 || y === y0 || y === y1,
  );
  return [...edge, ...centred(figuresOf(signFigureOf(value, box)), box)];
}

function figuresOf(text: string): Lettering {
  const { width, height, pitch } = FIGURE;
  const dots = [...text].flatMap((figure, place) => {
    const isLit = ([x, y]: Dot): boolean =>
      (parseInt(FIGURES[figure]?.charAt(y) ?? '0', 32) >> (width - 1 - x)) % 2 === 1;
    return moved(gridOf(width, height).filter(isLit), place * pitch, 0);
  });
  return { dots, width: text.length * pitch - 1, height };
}

function doubled({ dots, width, height }: Lettering): Lettering {
  const block = gridOf(2, 2);
  return {
    dots: dots.flatMap(([x, y]) => moved(block, x * 2, y * 2)),
    width: width * 2,
    height: height * 2,
  };
}

function centred({ dots, width, height }: Lettering, [x0, y0, x1, y1]: SignBox): Dot[] {
  return moved(dots, (x0 + x1 + 1 - width) >> 1, (y0 + y1 + 1 - height) >> 1);
}

function moved(dots: Dot[], right: number, down: number): Dot[] {
  return dots.map(([x, y]) => [x + right, y + down]);
}
