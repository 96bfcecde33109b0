// What a pod's sign shows, as the bytes that draw it.
import type { SignContent } from '../api/signs';
import { plainTextOf } from './plain-text';

/** Its corners, in dots from the top left. */
export type SignBox = readonly [x0: number, y0: number, x1: number, y1: number];

export const SIGN_BAUD = 9600;
export const SIGN_DOTS = { width: 112, height: 32 } as const;
export const SIGN_BOXES = {
  place: [27, 19, 42, 30],
  score: [42, 19, 93, 30],
} as const satisfies Record<string, SignBox>;

const ESCAPE = 0x1b;
const COMMANDS = { clear: 0x40, x: 0x52, y: 0x51, font: 0x4b, box: 0x58 };

interface Font {
  code: number;
  width: number;
  height: number;
  /** Between characters: nine large ones then just fill the sign. */
  gap: number;
}

const LARGE: Font = { code: 4, width: 10, height: 14, gap: 2 };
const SMALL: Font = { code: 0, width: 5, height: 7, gap: 1 };
const LARGE_CHARACTERS = 9;
const LINE_CHARACTERS = 18;
const LINE_PITCH = 9;
/** With place and score, the name moves up to clear their boxes. */
const NAME_CENTRE = { x: 56, y: 15, raisedY: 9 };

/** The whole picture, from a clear. A callsign that cannot be spelt gives way to the pod's name. */
export function encodeSign({ pod, callsign, standing }: SignContent): Uint8Array {
  const name = plainTextOf(callsign ?? pod) ?? plainTextOf(pod) ?? '';
  const font = name.length <= LARGE_CHARACTERS ? LARGE : SMALL;
  const lines = linesOf(name);
  const firstY =
    (standing ? NAME_CENTRE.raisedY : NAME_CENTRE.y) - ((lines.length - 1) * LINE_PITCH) / 2;
  return Uint8Array.from([
    ...command('clear'),
    ...lines.flatMap((line, row) => centred(line, font, NAME_CENTRE.x, firstY + row * LINE_PITCH)),
    ...(standing ? boxed(standing.place, SIGN_BOXES.place) : []),
    ...(standing ? boxed(standing.score, SIGN_BOXES.score) : []),
  ]);
}

/** A whole number in the small font, held to what its box has room for. */
export function signFigureOf(value: number, [x0, , x1]: SignBox): string {
  const digits = Math.floor((x1 - x0) / (SMALL.width + SMALL.gap));
  const [least, most] = [1 - 10 ** (digits - 1), 10 ** digits - 1];
  return String(Math.min(Math.max(Math.round(value), least), most));
}

/** One line or two, broken at the space nearest the middle if both then fit. */
function linesOf(name: string): string[] {
  if (name.length <= LINE_CHARACTERS) return [name];
  const text = name.slice(0, 2 * LINE_CHARACTERS);
  const middle = Math.ceil(text.length / 2);
  const [cut = middle] = [...text.matchAll(/ /g)]
    .map(({ index }) => index)
    .filter((index) => Math.max(index, text.length - index - 1) <= LINE_CHARACTERS)
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return [text.slice(0, cut).trim(), text.slice(cut).trim()];
}

function boxed(value: number, box: SignBox): number[] {
  const [x0, y0, x1, y1] = box;
  const figure = centred(signFigureOf(value, box), SMALL, (x0 + x1) / 2, (y0 + y1) / 2);
  return [...command('box', ...box), ...figure];
}

function centred(text: string, font: Font, x: number, y: number): number[] {
  const width = text.length * (font.width + font.gap) - font.gap;
  return [
    ...command('font', font.code),
    ...command('x', Math.ceil(x - width / 2)),
    ...command('y', Math.ceil(y - font.height / 2)),
    ...Array.from(text, (character) => character.charCodeAt(0)),
  ];
}

function command(name: keyof typeof COMMANDS, ...values: number[]): number[] {
  return [ESCAPE, COMMANDS[name], ...values];
}
