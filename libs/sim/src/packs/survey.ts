// Reads all of a set of content as missions would, and tells everything that one could trip on.
import {
  describeProblem,
  FaultFinder,
  LONE_READERS,
  problemAt,
  readCareerRules,
  readEffectLooks,
  readMap,
  readMapCameras,
  readPaints,
  readPatches,
  readScenario,
  readSoundSheets,
  readVehicle,
  type Content,
  type ContentFiles,
  type Findings,
  type Outcome,
  type Problem,
  type Reader,
} from '@podbay/formats';
import { bindGauges } from '../gauges/binding';
import { drawBlueprint, type Blueprint } from '../mech/blueprint';
import type { Seat } from '../mission/mission';
import { readMissionSounds } from '../mission/sounds';
import { checkPrompts, warnOfDropZones, warnOfMissingGoals, type PlacedMap } from './pairings';

/**
 * `changed` are the files in question. They take the blame for what they break elsewhere, are
 * checked even when nothing uses them, and are all that is warned of. `unreadable` are those that
 * were left out for a fault that has been told already.
 */
export function surveyContent(
  files: ContentFiles,
  changed: readonly string[],
  unreadable: readonly string[] = [],
): Findings {
  const survey = new Survey(new FaultFinder(files, unreadable), new Set(changed));
  survey.read('paints.lst', readPaints);
  survey.read('careers.lst', (_, all) => readCareerRules(all));
  survey.read('effects.mat', readEffectLooks);
  survey.read('sounds.snd', (content) => [readPatches(content), readSoundSheets(content)]);
  const mechs = survey.readEach('.mod', readMech).flatMap(({ value }) => value ?? []);
  const maps = survey.readEach('.map', readPlace).flatMap(({ value }) => value ?? []);
  const scenarios = survey.readEach('.scn', readScenario).flatMap(({ patched }) => patched ?? []);
  const unused = survey.readTheRest();

  const isNew = (file: string): boolean => survey.touched.has(file);
  const prompts = scenarios.map((scenario) => checkPrompts(scenario, mechs));
  return {
    problems: distinct([...survey.problems, ...prompts.flatMap(({ problems }) => problems)]),
    warnings: distinct([
      ...maps
        .filter(({ name }) => isNew(`${name}.map`))
        .flatMap((map) => warnOfDropZones(map, mechs)),
      ...maps.flatMap((map) => warnOfMissingGoals(map, scenarios, isNew)),
      ...prompts.flatMap(({ warnings }) => warnings),
      ...unused
        .filter((file) => !unreadable.includes(file))
        .map((file) => problemAt({ file }, 'nothing uses this file')),
    ]),
  };
}

class Survey {
  readonly problems: Problem[];
  /** The subjects that are read with a changed file. */
  readonly touched = new Set<string>();
  /** Every file that a reader opened, and whether any of them got to its end. */
  private readonly reached = new Map<string, boolean>();
  private isWhole = true;

  constructor(
    private readonly finder: FaultFinder,
    private readonly changed: ReadonlySet<string>,
  ) {
    this.problems = [...finder.garbled];
  }

  read<T>(subject: string, reader: Reader<T>): Outcome<T> {
    const outcome = this.finder.read(subject, reader);
    this.tell(subject, outcome, [...outcome.problems, ...outcome.strays]);
    for (const file of [subject, ...outcome.opened]) {
      this.reached.set(file, outcome.isWhole || !!this.reached.get(file));
      if (this.changed.has(file)) this.touched.add(subject);
    }
    this.isWhole &&= outcome.isWhole;
    return outcome;
  }

  readEach<T>(extension: string, read: (content: Content, name: string) => T): Outcome<T>[] {
    return this.finder
      .list(extension)
      .map((name) => this.read(name + extension, (content) => read(content, name)));
  }

  /** Checks the changed files that no subject was read right through, and gives the unused ones. */
  readTheRest(): string[] {
    for (const [extension, { read, isPartial }] of Object.entries(LONE_READERS)) {
      for (const name of this.finder.list(`.${extension}`)) {
        const file = `${name}.${extension}`;
        if (!this.changed.has(file) || this.reached.get(file)) continue;
        const outcome = this.finder.read(file, (all) => read(all, all.open(file), name));
        const strays = isPartial ? [] : outcome.strays.filter((stray) => stray.file === file);
        this.tell(file, outcome, [...outcome.problems, ...strays]);
      }
    }
    // Past a fault there is no knowing what would have been used.
    const isSure = this.isWhole && this.problems.length === 0;
    return isSure ? [...this.changed].filter((file) => !this.reached.has(file)) : [];
  }

  private tell(subject: string, { opened }: Outcome<unknown>, problems: Problem[]): void {
    const suspects = [subject, ...opened].filter((file) => this.changed.has(file));
    const told = new Set<string>();
    for (const problem of problems) {
      const culprit = suspects.find((file) => problem.message.includes(file)) ?? suspects[0];
      if (this.changed.has(problem.file) || !culprit) this.problems.push(problem);
      else if (!told.has(problem.message)) {
        told.add(problem.message);
        const verb = culprit === subject ? 'does not fit' : 'breaks';
        this.problems.push(
          problemAt({ file: culprit }, `this ${verb} ${describeProblem(problem)}`),
        );
      }
    }
  }
}

function readMech(content: Content, name: string): Blueprint {
  const blueprint = drawBlueprint(readVehicle(content, name));
  bindGauges(blueprint);
  readMissionSounds(content, [{ blueprint } as Seat]);
  return blueprint;
}

function readPlace(content: Content, name: string): PlacedMap {
  const map = readMap(content, name);
  readMapCameras(content, name);
  return { ...map, file: content.open(`${name}.map`) };
}

/** Files that several subjects share have their faults found by each. */
function distinct(problems: Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}
