import { Content, describeProblem, readCatalog } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { SHIPPED_CONTENT } from '../testing';
import { surveyContent } from './survey';

/** One mech, no map and no sound, which is all that these need beneath them. */
const NEEDED = /^warden|^(mech|effects|insignia|standard|novice|beacon|training)\.|\.lst$/;
const BENEATH = {
  ...Object.fromEntries(Object.entries(SHIPPED_CONTENT).filter(([file]) => NEEDED.test(file))),
  'sounds.snd': '',
};
const MAP = `[map]
title=Yard
description=A yard.
extent=900
solids=yard.sld
[dropzone one]
x=850
z=0
heading=0
[hill]
x=0
z=0
radius=30`;
const SOLIDS = '[solid tower]\nshape=cone\nposition=100 0 0\nradius=20\ntopRadius=15\nheight=30';

function survey(files: Record<string, string>) {
  const { problems, warnings } = surveyContent({ ...BENEATH, ...files }, Object.keys(files));
  return {
    places: problems.map(({ file, line }) => `${file}:${line}`).sort(),
    problems: problems.map(describeProblem),
    warnings: warnings.map(describeProblem),
  };
}

/** A shipped file with some of its lines rewritten, and where those are. */
function spoil(file: string, changes: Record<string, string>) {
  const lines = SHIPPED_CONTENT[file].split('\n');
  const places = Object.entries(changes).map(([from, to]) => {
    const index = lines.indexOf(from);
    lines[index] = to;
    return `${file}:${index + 1}`;
  });
  return { files: { [file]: lines.join('\n') }, places: places.sort() };
}

it('passes a mech that leaves its title and tons to its like, which an egg can then choose', () => {
  const files = { 'twin.mod': '[model]\nlike=warden\ndescription=A twin.' };
  expect(survey(files).problems).toEqual([]);
  const [twin, warden] = readCatalog(new Content({ ...BENEATH, ...files })).vehicles;
  expect(twin).toEqual({ ...warden, name: 'twin', description: 'A twin.' });
});

describe('problems', () => {
  it('are all told, on one page, in one file and in several, with no echoes', () => {
    const map = MAP.replace('extent=900', 'extent=wide\ncolour=red')
      .replace('heading=0', 'heading=200')
      .replace('radius=30', 'radius 30');
    const solids = SOLIDS.replace('=cone', '=cnoe')
      .replace('=20', '=big')
      .replace('\nheight=30', '');
    expect(survey({ 'yard.map': map, 'yard.sld': solids }).problems.sort()).toEqual([
      'yard.map:10: heading: expected a number from -180 to 180, found "200"',
      'yard.map:14: expected key=value, found "radius 30"',
      'yard.map:4: extent: expected a number from 50 to 5000, found "wide"',
      'yard.map:5: [map] takes no colour',
      'yard.sld:1: [solid tower] expected a value for height',
      expect.stringContaining('yard.sld:2: unknown shape "cnoe"'),
      'yard.sld:4: radius: expected a number above 0, found "big"',
    ]);
  });

  it('are found past a missing file, and in what the rest of a mech depends on', () => {
    const { files, places } = spoil('warden.mod', {
      'walk=warden-walk.ani': 'walk=stroll.ani',
      'topSpeed=30': 'topSpeed=fast',
      'class=Generator': 'class=Genrator',
      'site=sitecgunport': 'site=nowhere',
    });
    expect(survey(files).places).toEqual(places);
  });

  it('include every missing file, even past one that nothing can stand in for', () => {
    const { files, places } = spoil('warden.mod', {
      'skeleton=warden.skl': 'skeleton=bones.skl',
      'fall=warden-fall.ani': 'fall=topple.ani',
    });
    expect(survey(files).places).toEqual(places);
  });

  it('do not spread from a material to the shapes that use it, or from a count to its frames', () => {
    const mat = SHIPPED_CONTENT['mech.mat'].replace(/^diffuse=.*/m, 'diffuse=grey');
    const clip = SHIPPED_CONTENT['warden-run.ani'].replace(/framecount=.*/, 'framecount=many');
    expect(survey({ 'mech.mat': mat, 'warden-run.ani': clip }).problems).toEqual([
      expect.stringMatching(/^warden-run.ani:\d+: framecount/),
      expect.stringMatching(/^mech.mat:\d+: diffuse/),
    ]);
  });

  it('of shipped content are laid to the override that breaks it', () => {
    const skeleton = SHIPPED_CONTENT['warden.skl'].replace('[sitecgunport]', '[sitenose]');
    expect(survey({ 'warden.skl': skeleton }).problems).toEqual([
      expect.stringMatching(/^warden.skl: this breaks warden.mod:\d+: unknown site "sitecgunport"/),
    ]);
  });

  it('are found in files that nothing uses, and in the lists', () => {
    const { files, places } = spoil('careers.lst', { 'renown=0': 'renown=none' });
    const found = survey({
      ...files,
      'spare.mat': '[material a]\ndiffuse=red\n[material b]\ndiffuse=#102030\nshine=1',
      'spare.sld': '[solid a]\nshape=ball\nposition=0 0 0\nradius=1\nheight=1',
      'spare.pnt': '[colors]\nteal=blue',
    });
    expect(found.places).toEqual([
      ...places,
      'spare.mat:2',
      'spare.mat:5',
      'spare.pnt:2',
      'spare.sld:2',
    ]);
  });

  it('include a prompt that no mech can follow', () => {
    const text = SHIPPED_CONTENT['training.scn'].replace(/^attribute=.*/m, 'attribute=Torso.Mood');
    expect(survey({ 'training.scn': text }).problems).toEqual([
      expect.stringMatching(/^training.scn:\d+: warden publishes no Torso.Mood/),
    ]);
  });
});

it('warns of what flies badly, and of what nothing uses', () => {
  const map = `${MAP}\n[dropzone two]\nx=100\nz=0\nheading=0\n[dropzone three]\nx=121\nz=0\nheading=0`;
  const { problems, warnings } = survey({ 'yard.map': map, 'yard.sld': SOLIDS, 'old.sld': SOLIDS });
  expect(problems).toEqual([]);
  expect(warnings).toEqual([
    'yard.map:14: [dropzone two] is inside a solid, so a mech lands on top of it, 30 m up',
    expect.stringContaining('yard.map:18: [dropzone three] is too near a solid'),
    'yard.map:1: it has no [beacon] page, so beacon cannot be flown on it',
    'yard.map:1: it has no [target] page, so training cannot be flown on it',
    'old.sld: nothing uses this file',
  ]);
});
