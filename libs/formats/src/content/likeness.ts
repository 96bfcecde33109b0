// A vehicle that is `like` another has that one's pages, but for the keys that it gives itself.
import { NotationReader, PageReader, type Value } from '../notation/reader';
import type { Content } from './content';

/** `ownPages` are those of its own file to lay over the other's. */
export function withLikeness(
  content: Content,
  own: NotationReader,
  ownPages = own.pages,
): NotationReader {
  const like = own.get('model').optional('like');
  if (!like) return own;
  const other = content.open(`${like.choice(content.list('.mod'))}.mod`);
  if (other.get('model').optional('like')) {
    throw like.expected('a mech that is not itself like another');
  }
  const dropped = droppedPages(own.get('model').optional('without'), other);
  const nameOf = ({ name }: PageReader): string => name.toLowerCase();
  const shared = other.pages
    .filter((under) => !dropped.includes(under))
    .map((under) => {
      const over = ownPages.find((page) => nameOf(page) === nameOf(under));
      return over ? new LayeredPage(over, under) : under;
    });
  return new LayeredFile(own.file, [
    ...shared,
    ...ownPages.filter(({ name }) => !other.optional(name)),
  ]);
}

function droppedPages(without: Value | undefined, other: NotationReader): PageReader[] {
  const subsystems = other.ofKind('subsystem');
  const labels = subsystems.map(({ label }) => label);
  const named = without?.words().map((word) => without.choice(labels, word)) ?? [];
  const dropped = subsystems.filter(({ label }) => named.includes(label));
  // Nobody else will ask for their keys, which would then be taken for slips of the pen.
  for (const page of dropped) page.all();
  return dropped;
}

class LayeredPage extends PageReader {
  constructor(
    private readonly over: PageReader,
    private readonly under: PageReader,
  ) {
    super({ name: under.name, line: over.place.line ?? 1, entries: [] }, over.place.file);
  }

  override all(key?: string): Value[] {
    const own = this.over.all(key);
    const given = new Set(own.map((value) => value.key.toLowerCase()));
    return [...own, ...this.under.all(key).filter((value) => !given.has(value.key.toLowerCase()))];
  }
}

class LayeredFile extends NotationReader {
  constructor(
    file: string,
    override readonly pages: readonly PageReader[],
  ) {
    super('', file);
  }
}
