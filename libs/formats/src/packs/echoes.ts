// Tells a fault from an echo, which only an earlier fault or its patch has caused.
import { assetKindOf } from '../assets/card';
import type { Content } from '../content/content';
import type { InputError, Place } from '../input-error';
import { WrongValue } from '../notation/reader';
import type { Draft } from './draft';
import { missingFileOf, missingKeyOf } from './guesses';
import { packFileKindOf } from './pack-files';
import type { ParsedFiles } from './parse-files';
import { problemAt, type Problem } from './problem';

/** For the readings of one subject. Pages are known here as `file:line`. */
export class Echoes {
  /** Pages that lost their asset, and so may be read as another kind of page altogether. */
  private readonly stripped = new Set<string>();
  /** Pages with a guess at a choice, which may decide what other keys they take. */
  private readonly doubted = new Set<string>();
  /** A page may seem to lack a line that was taken out of it. */
  private readonly patched: { page: string; key: string }[] = [];

  constructor(private readonly parsed: ParsedFiles) {}

  /** Of a fault that is about to be patched. */
  note(fault: InputError, draft: Draft): void {
    const spot = fault.place && draft.find(fault.place);
    if (!spot) return;
    const page = keyOf({ file: spot.file, line: spot.page.line });
    if (spot.entry) this.patched.push({ page, key: spot.entry.key.toLowerCase() });
    if (assetKindOf(missingFileOf(fault) ?? '')) this.stripped.add(page);
    if (fault instanceof WrongValue && fault.reason.startsWith('unknown')) this.doubted.add(page);
  }

  isEcho(fault: InputError, draft: Draft): boolean {
    const { place, reason } = fault;
    if (this.parsed.unreadable.has(missingFileOf(fault) ?? '')) return true;
    if (!place) return false;
    if (this.stripped.has(keyOf(place))) return true;
    if (missingKeyOf(fault) && this.parsed.torn.has(keyOf(place))) return true;
    const own = keyOf({ file: place.file, line: draft.find(place)?.page.line });
    if (this.patched.some(({ page, key }) => page === own && reason.includes(` ${key}=`)))
      return true;
    return draft.isGuess(place) || draft.setAside.some((page) => isAbout(reason, page));
  }

  /** The lines that no reader asked for, after a reading that came to its end. */
  straysIn(content: Content, draft: Draft): Problem[] {
    return content.openedPages().flatMap((page) => {
      if (this.stripped.has(keyOf(page.place)) || this.doubted.has(keyOf(page.place))) return [];
      const unread = page.unread().filter(({ place }) => !draft.isGuess(place));
      // A page of which nothing was read has a slip in its name, and that is one fault.
      return unread
        .slice(0, page.countRead() === 0 ? 1 : undefined)
        .map(({ key, place }) => problemAt(place, `[${page.name}] takes no ${key}`));
    });
  }

  /** On the lines that a reading never came to. */
  missingFilesIn(content: Content, draft: Draft): Problem[] {
    const isMissing = (file: string): boolean =>
      /^\S+$/.test(file) &&
      ['text', 'asset'].includes(packFileKindOf(file)) &&
      !Object.hasOwn(this.parsed.files, file) &&
      !this.parsed.unreadable.has(file);
    return content
      .openedPages()
      .flatMap((page) => page.unread())
      .filter(({ name, place }) => isMissing(name) && !draft.isGuess(place))
      .map(({ name, place }) => problemAt(place, `the content has no file named ${name}`));
  }
}

function keyOf({ file, line }: Place): string {
  return `${file}:${line}`;
}

/** Whether a refusal wants a page that was set aside, or any of its kind. */
function isAbout(reason: string, page: string): boolean {
  const [kind = '', ...label] = page.split(/\s+/);
  const said = reason.toLowerCase();
  const wantsKind = said.includes(`[${kind}`) && said.includes('] page');
  return wantsKind || said.includes(`"${label.join(' ') || kind}"`);
}
