// The guide to packs is true to the example pack.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { EXAMPLE_PATHS } from '../support/example-pack';

test("each of the guide's snippets is in the file that it names", () => {
  const snippets = [
    ...readFileSync('docs/content/packs.md', 'utf8').matchAll(/```ini (.+)\n([^`]+)```/g),
  ];
  expect(snippets.length).toBeGreaterThan(8);
  for (const [, file, snippet] of snippets) {
    const text = readFileSync(
      EXAMPLE_PATHS.find((path) => basename(path) === file) ?? file,
      'utf8',
    );
    for (const page of snippet.trim().split('\n\n')) expect(text).toContain(page);
  }
});
