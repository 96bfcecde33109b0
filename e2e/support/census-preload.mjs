// Loaded into a console, which then writes a census of itself to its data folder on SIGUSR2.
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { takeCensus } from './census.mjs';

// A bot host inherits the preload, and has no data folder.
if (process.argv.includes('--data')) {
  const file = join(process.argv[process.argv.indexOf('--data') + 1] ?? '', 'census.json');
  const { ModulesContainer, NestApplication } = await import('@nestjs/core');
  const { init } = NestApplication.prototype;
  NestApplication.prototype.init = function () {
    // Nest keeps its instances in weak maps, which no walk can enter.
    const instances = [...this.get(ModulesContainer).values()]
      .flatMap(({ providers, controllers }) => [...providers.values(), ...controllers.values()])
      .map(({ instance }) => instance)
      .filter((instance) => typeof instance === 'object' && instance !== null);
    process.on('SIGUSR2', () =>
      writeFileAtomic.sync(file, JSON.stringify(takeCensus([...instances, this, process]))),
    );
    return init.call(this);
  };
}
