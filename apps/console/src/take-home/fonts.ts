// Cuts a style sheet's fonts down to those that some text needs, and writes them into it.

interface Face {
  rule: string;
  family: string;
  /** Its WOFF2, if it has one. */
  file: string | undefined;
  ranges: [first: number, last: number][];
}

/** Whatever does not fit is left to the fonts of the reader's own device. */
export const MAX_FONT_BYTES = 220_000;
const FACE = /@font-face\s*\{[^}]*\}/g;
/** The text's own faces. The others stand behind these, for the scripts that they lack. */
const OWN_FAMILY = /Chakra Petch|Inter|JetBrains Mono/;
const BODY_FAMILY = /Inter/;

/** `readFont` gives null for a font that is not to be had. */
export function embedFonts(
  css: string,
  text: string,
  readFont: (file: string) => Buffer | null,
): string {
  const faces = (css.match(FACE) ?? []).map(faceOf);
  const body = faces.filter(({ family }) => BODY_FAMILY.test(family));
  const embedded = new Map<string, string>();
  let bytesLeft = MAX_FONT_BYTES;

  // Latin goes first, since the player's own words are in it.
  for (const character of new Set(`A${text}`)) {
    const isForeign = !body.some((face) => covers(face, character));
    for (const face of faces) {
      const { rule, family, file } = face;
      const isNeeded = covers(face, character) && (isForeign || OWN_FAMILY.test(family));
      const font = isNeeded && file && !embedded.has(rule) ? readFont(file) : null;
      if (!font || font.length > bytesLeft) continue;
      bytesLeft -= font.length;
      const source = `src:url(data:font/woff2;base64,${font.toString('base64')})`;
      embedded.set(rule, rule.replace(/src:[^;}]*/, source));
    }
  }
  return css.replace(FACE, (rule) => embedded.get(rule) ?? (rule.includes('url(') ? '' : rule));
}

function faceOf(rule: string): Face {
  const ranges = [...rule.matchAll(/U\+([\dA-F?]+)(?:-([\dA-F]+))?/gi)].map(
    ([, first = '', last = first]): [number, number] => [
      parseInt(first.replaceAll('?', '0'), 16),
      parseInt(last.replaceAll('?', 'F'), 16),
    ],
  );
  const [, family = ''] = /font-family:([^;}]*)/.exec(rule) ?? [];
  return { rule, family, file: /[\w-]+\.woff2/.exec(rule)?.[0], ranges };
}

function covers({ ranges }: Face, character: string): boolean {
  const code = character.codePointAt(0) ?? 0;
  return ranges.some(([first, last]) => first <= code && code <= last);
}
