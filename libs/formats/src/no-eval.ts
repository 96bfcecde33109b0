// Keeps zod from compiling its parsers with `eval`, which the pages' content security policy forbids.
// It would fall back unaided, but only after a try that the browser reports as a violation.
// The assets' schemas import it too, since a bundle puts them in chunks that run before the index.
import { z } from 'zod';

z.config({ jitless: true });
