// Which of a benchmark's parts and maps its arguments ask for.

export interface Choices {
  parts: string[];
  maps: string[];
}

/** Naming none of a kind asks for all of it. @throws Error for a name that is neither. */
export function choicesOf({ parts, maps }: Choices): Choices {
  const asked = process.argv.slice(2);
  const known = [...parts, ...maps];
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new Error(`"${unknown}" is no part or map. Expected: ${known.join(', ')}`);

  const chosenOf = (names: string[]): string[] => {
    const named = names.filter((name) => asked.includes(name));
    return named.length > 0 ? named : names;
  };
  return { parts: chosenOf(parts), maps: chosenOf(maps) };
}
