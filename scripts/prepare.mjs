// npm runs this after an install, before a pack, and in the clone that it makes of a git URL.
import { ensureBuilt, hasBuildTools, markInstalled, run } from './checkout.mjs';

if (!hasBuildTools()) {
  // A global install from a git URL leaks its flag into the clone, which then gets no build tools.
  run(
    'npm ci --global=false --include=dev --install-links=false --ignore-scripts --loglevel=error',
  );
} else if (process.env.npm_command === 'ci' || process.env.npm_command === 'install') {
  markInstalled();
}
ensureBuilt();
