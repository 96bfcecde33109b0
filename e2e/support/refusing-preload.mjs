// Loaded before a command, it refuses every import of a package whose name `REFUSED_IMPORTS` matches.
import { register } from 'node:module';

const hooks = `
  const refused = new RegExp(${JSON.stringify(process.env.REFUSED_IMPORTS)});
  export function resolve(specifier, context, next) {
    if (refused.test(specifier)) throw new Error('It imports ' + specifier);
    return next(specifier, context);
  }`;

register(`data:text/javascript,${encodeURIComponent(hooks)}`);
