// Says why an address cannot be listened on.
import { InputError } from '@podbay/formats';

/** @throws InputError */
export async function explainingRefusal(
  listening: Promise<unknown>,
  { host, port }: { host: string; port: number },
): Promise<void> {
  try {
    await listening;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new InputError(
      code === 'EADDRINUSE'
        ? `port ${port} is in use, perhaps by another console or a relay; stop that, or choose another with --port`
        : `cannot listen on ${host}:${port} (${code}); check --host and --port`,
    );
  }
}
