// The `podbay` command. Each command imports its code when it runs, so that those which only read
// files never load the server.
import { CommanderError } from 'commander';
import { describeFailure } from './failure';
import { buildProgram } from './program';

const EXIT_BAD_INPUT = 1;
const EXIT_BAD_USAGE = 2;

// A reader such as `head` may stop listening, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already said why.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_USAGE;
  } else {
    console.error(`podbay: ${describeFailure(error)}`);
    process.exitCode = EXIT_BAD_INPUT;
  }
}

buildProgram().parseAsync().catch(fail);
