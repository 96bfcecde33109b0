// `pack.ini`: what a pack is called. It is optional, as is each of its keys.
import type { Content } from '../content/content';
import type { Value } from '../notation/reader';

export const MANIFEST_FILE = 'pack.ini';

const MAX_NAME_CHARACTERS = 40;
const MAX_TITLE_CHARACTERS = 60;
const MAX_DESCRIPTION_CHARACTERS = 300;

export interface Manifest {
  /** A newer pack of the same name takes the older one's place. */
  name: string;
  title: string;
  description: string;
}

/** For a pack that says nothing of itself, from the name of its folder or zip. */
export function manifestFor(source: string): Manifest {
  // A browser numbers a second download of the same file.
  const title = source.normalize().replace(/( \(\d+\))?\.zip$/i, '');
  return {
    name: nameFrom(title) || 'pack',
    title: [...title.trim()].slice(0, MAX_TITLE_CHARACTERS).join('') || 'Pack',
    description: '',
  };
}

/** @throws InputError */
export function readManifest(content: Content, source: string): Manifest {
  const page = content.open(MANIFEST_FILE).get('pack');
  const name = page.optional('name');
  if (name && nameFrom(name.name) !== name.name) {
    throw name.expected(`up to ${MAX_NAME_CHARACTERS} letters, digits and hyphens`);
  }
  const plain = manifestFor(name?.text ?? source);
  return {
    name: plain.name,
    title: readText(page.optional('title'), MAX_TITLE_CHARACTERS) ?? plain.title,
    description: readText(page.optional('description'), MAX_DESCRIPTION_CHARACTERS) ?? '',
  };
}

function nameFrom(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return [...words.join('-')].slice(0, MAX_NAME_CHARACTERS).join('');
}

function readText(value: Value | undefined, most: number): string | undefined {
  if (value && [...value.text].length > most) throw value.expected(`at most ${most} characters`);
  return value?.text;
}
