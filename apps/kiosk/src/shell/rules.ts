// What a console's page may do: where it may go, which windows it may open, and what it may use.

/** By Electron's names, and `print` for the bridge. */
const PERMISSIONS = new Set([
  'fullscreen',
  'local-network',
  'local-network-access',
  'loopback-network',
  'pointerLock',
  'print',
  'screen-wake-lock',
  'serial',
]);

/** The scheme is checked too, since a `blob:` address has the origin of the page that made it. */
export function isOnConsole(url: string, origin: string): boolean {
  const parsed = URL.parse(url);
  return parsed?.origin === origin && origin.startsWith(parsed.protocol);
}

export function mayUse(permission: string, url: string, origin: string): boolean {
  return PERMISSIONS.has(permission) && isOnConsole(url, origin);
}

/** The display window that an address is for. A page may open no other kind. */
export function displayAt(url: string, origin: string): string | null {
  if (!isOnConsole(url, origin)) return null;
  const { pathname, searchParams } = new URL(url);
  return pathname === '/pod' ? searchParams.get('window') : null;
}
