// Any name in printable ASCII, which is all that a sign is known to take as text.

/** Letters that are more than a Latin one with an accent, in lower case. */
const SPELLINGS = new Map(
  [
    'ßss æae œoe øo łl đd ðd þth ıi ħh ‘\' ’\' “" ”" –- —-',
    'аa бb вv гg ґg дd ђdj еe єye жzh зz иi іi йy јj кk лl љlj мm нn њnj оo пp рr сs тt ћc уu фf',
    'хkh цts чch џdz шsh щshch ъ ыy ь эe юyu яya',
    'αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs ςs τt υy φf χch ψps ωo',
  ]
    .flatMap((row) => row.split(' '))
    .map((entry) => [entry.charAt(0), entry.slice(1)]),
);

const PRINTABLE = /^[ -~]$/;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/**
 * A letter with no spelling becomes `?`, and marks, pictures and control characters are left out.
 * Null when nothing of the name would be left to read.
 */
export function plainTextOf(name: string): string | null {
  const spelt = [...name.normalize('NFC')].map(spell).join('').replace(/ +/g, ' ').trim();
  return spelt === name || /[^ ?]/.test(spelt) ? spelt : null;
}

function spell(character: string): string {
  if (PRINTABLE.test(character)) return character;
  const lower = character.toLowerCase();
  const spelling = SPELLINGS.get(lower);
  if (spelling !== undefined) {
    return lower === character ? spelling : spelling.replace(/^./, (first) => first.toUpperCase());
  }
  const parts = character.normalize('NFKD');
  if (parts !== character) return [...parts].map(spell).join('').replace(/\?+/, '?');
  return WORD_CHARACTER.test(character) ? '?' : '';
}
