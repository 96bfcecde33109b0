// The content's own titles for the names in an egg.
import { useCatalog } from '../api/queries';

export type TitleOf = (kind: 'maps' | 'scenarios' | 'vehicles', name: string) => string;

/** A name that the content no longer has stands for itself. */
export function useTitles(): TitleOf {
  const { data: catalog } = useCatalog();
  return (kind, name) => catalog.value?.[kind].find((item) => item.name === name)?.title ?? name;
}
