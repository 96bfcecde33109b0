// Where the feed goes. The URL may hold a password, so only `name` is ever shown.

export interface RedisAddress {
  url: string;
  /** The host and the port. */
  name: string;
  /** Redis shares its channels among all its databases, so this number goes into their names. */
  database: number;
}

const DEFAULT_PORT = 6379;

/** Null for anything but `redis://` or `rediss://`, with a host, and with no path but a number. */
export function redisAddressOf(text: string): RedisAddress | null {
  if (!URL.canParse(text)) return null;
  const { href, protocol, username, password, hostname, port, pathname, search, hash } = new URL(
    text,
  );
  const isSound = /^rediss?:$/.test(protocol) && hostname && /^(\/\d{0,5})?$/.test(pathname);
  if (!isSound || search || hash || !isEscaped(username) || !isEscaped(password)) return null;
  const name = `${hostname}:${port || DEFAULT_PORT}`;
  return { url: href, name, database: Number(pathname.slice(1)) };
}

function isEscaped(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}
