// Pages a list that is short enough to be read whole.
import type { List, PageQuery } from '@podbay/formats';

export function pageOf<T>(items: T[], { limit, offset }: PageQuery): List<T> {
  return { items: items.slice(offset, offset + limit), total: items.length };
}
