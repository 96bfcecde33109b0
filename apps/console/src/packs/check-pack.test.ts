import { describeProblem, readCard, writeCard, type ContentFiles } from '@podbay/formats';
import { SHIPPED_CONTENT } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { sha256Of } from '../sha256';
import { checkPack, packNameOf } from './check-pack';
import { readPackAt } from './read-folder';
import { readPackZip } from './read-zip';
import { folderOf, YARD, zipOf } from './testing';

/** The least that any content has. */
const NEEDED = ['paints.lst', 'careers.lst', 'effects.mat', 'radar.gat'];
const BENEATH: ContentFiles = {
  ...Object.fromEntries(NEEDED.map((file) => [file, SHIPPED_CONTENT[file]])),
  'sounds.snd': '',
};

const entriesOf = (files: Parameters<typeof zipOf>[0]) =>
  readPackZip(zipOf(files), 'My Yard (2).zip');
const check = (files: Parameters<typeof zipOf>[0], beneath = BENEATH) =>
  checkPack(entriesOf(files), beneath);

it('takes a map and its solids, with one hash however they are packed', async () => {
  const { pack } = await checkPack(readPackAt(folderOf(YARD)), BENEATH);
  const zipped = await check({ 'b/YARD.SLD': YARD['yard.sld'], 'a/Yard.map': YARD['yard.map'] });
  const changed = await check({ ...YARD, 'yard.sld': '' });

  expect(pack).toMatchObject({ name: 'yard', files: YARD, replaces: [] });
  expect(zipped.pack).toMatchObject({ name: 'my-yard', title: 'My Yard', hash: pack?.hash });
  expect(changed.pack?.hash).not.toBe(pack?.hash);
});

it('is named by its manifest, and overrides whatever the case', async () => {
  const files = {
    'PACK.INI': '[pack]\nname=Dusk\ntitle=At dusk',
    'Radar.GAT': '[colors]\nwall=#102030',
  };
  const { pack } = await check(files);
  expect(pack).toMatchObject({ name: 'dusk', title: 'At dusk', replaces: ['radar.gat'] });
  expect(Object.keys(pack?.files ?? {})).toEqual(['radar.gat']);
  expect(packNameOf(entriesOf(files))).toBe('dusk');
});

it('is refused whole, with each problem once, by the path as it is spelled', async () => {
  const { pack, problems, warnings } = await check({
    'Maps/Yard.MAP': Buffer.from(
      YARD['yard.map'].replace('bare', 'bäre').replace('=100', '=far'),
      'latin1',
    ),
    'Maps/yard.sld': `${YARD['yard.sld']}material=yard:brick`,
    'old/YARD.sld': '',
    'yard.mat': '[material brick]\ntexture=brick.png\ngrain=2',
    'art/Brick.png': 'no image',
    'art/tank.bgf': 'DIV-BIZ2',
    'art/brick.psd': '',
    'pack.ini': '[pack]\nname=my yard\nauthor=me',
  });
  expect(pack).toBeNull();
  expect(problems.map(describeProblem)).toEqual([
    expect.stringMatching(/^art\/Brick.png: /),
    expect.stringMatching(/^art\/tank.bgf: this is Division's binary geometry/),
    expect.stringMatching(/^Maps\/Yard.MAP:3: this is not UTF-8/),
    expect.stringMatching(/^Maps\/Yard.MAP:8: z: expected a number/),
    expect.stringMatching(/^old\/YARD.sld: this has the same name as Maps\/yard.sld/),
    expect.stringMatching(/^pack.ini:2: name: /),
    'pack.ini:3: [pack] takes no author',
    expect.stringMatching(/^yard.mat:3: grain: /),
  ]);
  expect(warnings.map(({ file }) => file)).toEqual(['art/brick.psd']);
});

it('is refused for a name that no egg could give', async () => {
  const { problems } = await check({ 'yard .map': YARD['yard.map'], 'yard.sld': YARD['yard.sld'] });
  expect(problems.map(describeProblem)).toEqual([
    'yard .map: take the space off the start or the end of this name',
  ]);
});

it('does not call a file that it could not read unused', async () => {
  const { problems, warnings } = await check({ 'brick.png': 'no image' });
  expect([problems.map(({ file }) => file), warnings]).toEqual([['brick.png'], []]);
});

it('is refused when it holds no content', async () => {
  const { problems } = await check({ 'README.md': 'Soon.' });
  expect(problems).toMatchObject([{ message: expect.stringContaining('no content') }]);
});

it("keeps an asset's bytes by hash, but not in place of a part of another pack's model", async () => {
  const { pack } = await check({ 'Scene.bin': 'new' });
  const { sha256 } = readCard(pack?.files['scene.bin'] ?? '', 'scene.bin');
  expect([sha256, pack?.assets.get(sha256)?.length]).toEqual([sha256Of('new'), 3]);

  const about = { file: 'hut.gltf', sha256, bytes: 1, needs: ['scene.bin'] };
  const facts = { triangles: 0, nodes: [], clips: [] };
  const beneath = { ...BENEATH, 'hut.gltf': writeCard({ ...about, kind: 'model', facts }) };
  expect((await check({ 'Scene.bin': 'new' }, beneath)).problems.map(describeProblem)).toEqual([
    "Scene.bin: another pack's hut.gltf has a part of this name",
  ]);
});
