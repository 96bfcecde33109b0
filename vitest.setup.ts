// Property tests are seeded, so that a run that passes always passes.
import fc from 'fast-check';

fc.configureGlobal({ seed: 1995, numRuns: 200 });
