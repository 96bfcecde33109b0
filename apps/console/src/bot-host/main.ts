// The bot host's process. The console forks it, and it ends when the console does.
import type { ToBotHost } from './pipe';
import { runBots } from './run-bots';

// The callback takes the error of a channel that has just closed, which would otherwise be thrown.
const bots = runBots((message) => process.send?.(message, () => undefined));

process.on('message', (message) => bots.hear(message as ToBotHost));
// The console may have gone while this was still loading.
if (process.connected) process.on('disconnect', () => bots.stop());
else bots.stop();
