// Tells one build of a browser app from another.

/** The address of the page's script, which holds a hash of all that the app can load. */
export function buildOf(html: string): string | undefined {
  return /<script type="module"[^>]* src="([^"]+)"/.exec(html)?.[1];
}
