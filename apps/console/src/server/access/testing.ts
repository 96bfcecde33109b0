// Lists a console's routes, as its own description gives them.
import type { TestConsole } from '../testing/test-console';

/** Each is such as `POST missions/{id}/launch`. */
export async function routesOf(venue: TestConsole): Promise<string[]> {
  const { paths } = await venue.must<{ paths: Record<string, object> }>('GET openapi.json');
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.slice('/api/'.length)}`),
  );
}
