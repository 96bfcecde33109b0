// `careers.lst`: the ladder of ranks, and the achievements. No mission opens it, so no spool has it.
import { InputError } from '../input-error';
import type { NotationReader, PageReader, Value } from '../notation/reader';
import { Content, type ContentFiles } from './content';

export const INSIGNIA = ['chevron', 'bar', 'diamond', 'star'] as const;

/** What an achievement can ask for. None of them ever falls as a pilot flies on. */
export const MEASURES = [
  'missions',
  'wins',
  'kills',
  'cleanWins',
  'streak',
  'mechs',
  'maps',
  'scenarios',
  'bestScore',
  'bestKills',
  'bestDamage',
  'bestAccuracy',
  'bestRating',
] as const;
export type Measure = (typeof MEASURES)[number];

/** Fewer shots than this say nothing of a pilot's aim. */
export const MIN_AIMED_SHOTS = 20;

const MAX_MARKS = 3;
/** A score sheet has room for no more. */
const MAX_TITLE_CHARACTERS = 24;

export interface Rank {
  title: string;
  /** It is reached with this much. */
  renown: number;
  insignia: { shape: (typeof INSIGNIA)[number]; marks: number } | null;
}

export interface Achievement {
  name: string;
  title: string;
  description: string;
  measure: Measure;
  goal: number;
}

export interface CareerRules {
  /** What each of these earns. */
  renown: { mission: number; kill: number; win: number };
  /** Lowest first, and the first needs no renown. */
  ranks: Rank[];
  achievements: Achievement[];
}

/** @throws InputError */
export function readCareerRules(files: ContentFiles): CareerRules {
  const content = new Content(files);
  const file = content.open('careers.lst');
  file.pages.forEach(refuseStray);
  const worthOf = (deed: string): number => readCount(file.get('renown').get(deed), 0);
  const rules = {
    renown: { mission: worthOf('mission'), kill: worthOf('kill'), win: worthOf('win') },
    ranks: readRanks(file),
    achievements: file.ofKind('achievement').map(readAchievement),
  };
  content.refuseUnread();
  return rules;
}

/** Pages of one name merge, so a copy that was not renamed would otherwise vanish. */
function refuseStray(page: PageReader): void {
  if (!/^(renown$|(rank|achievement)\s)/i.test(page.name)) {
    throw page.fault('expected [renown], [rank NAME] or [achievement NAME]');
  }
  const keys = new Set<string>();
  for (const { key, place } of page.unread()) {
    if (keys.has(key.toLowerCase())) {
      throw new InputError(`[${page.name}] has ${key} twice; is the page repeated?`, place);
    }
    keys.add(key.toLowerCase());
  }
}

function readRanks(file: NotationReader): Rank[] {
  const ranks: Rank[] = [];
  for (const page of file.ofKind('rank')) {
    const [value, below] = [page.get('renown'), ranks.at(-1)];
    const renown = readCount(value, 0);
    if (!below && renown > 0) throw value.expected('0, since every pilot starts at the first rank');
    if (below && renown <= below.renown) {
      throw value.expected(`more than the ${below.renown} of ${below.title}, the rank before it`);
    }
    ranks.push({ title: readTitle(page), renown, insignia: readInsignia(page) });
  }
  if (ranks.length > 0) return ranks;
  throw new InputError('expected at least one [rank NAME] page', { file: file.file, line: 1 });
}

function readInsignia(page: PageReader): Rank['insignia'] {
  const marks = page.optional('marks')?.integer({ min: 1, max: MAX_MARKS });
  const shape = marks ? page.get('insignia') : page.optional('insignia');
  return shape ? { shape: shape.choice(INSIGNIA), marks: marks ?? 1 } : null;
}

function readAchievement(page: PageReader): Achievement {
  const measure = page.get('measure').choice(MEASURES);
  return {
    name: page.label,
    title: readTitle(page),
    description: page.get('description').text,
    measure,
    goal: readCount(page.get('goal'), 1, measure === 'bestAccuracy' ? 100 : undefined),
  };
}

/** `1.000` is a thousand to some, and would be read as one. */
function readCount(value: Value, min: number, max?: number): number {
  if (/[.,]\d{3}$/.test(value.text)) throw value.expected('digits alone, such as 1000');
  return value.integer({ min, ...(max !== undefined && { max }) });
}

function readTitle(page: PageReader): string {
  const title = page.get('title');
  if ([...title.text].length <= MAX_TITLE_CHARACTERS) return title.text;
  throw title.expected(`at most ${MAX_TITLE_CHARACTERS} characters`);
}
