import { describe, expect, it } from 'vitest';
import { copyElements } from '../../../shared/edits/copy';
import { applyEdit } from '../../../shared/edits/edit';
import { insertFragment } from '../../../shared/edits/insert-fragment';
import { showPicturesIn } from '../../../shared/edits/pictures';
import { updateElements } from '../../../shared/edits/update';
import { parseProject } from '../../../shared/file/parse-project';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { importInto } from '../../../shared/import/import-into';
import { importText } from '../../../shared/import/import-text';
import { edited, mapWith, named } from '../../support/maps';
import { heavy, prepared } from '../../support/pictures';

const [a, b] = [await prepared(1, 'Gate'), await prepared(2)];
const plain = mapWith({ nodes: { Vault: ['Gate', 'Hall'] } });
const [gate, hall] = ['Gate', 'Hall'].map((name) => named(plain, name).id);
const showing = (map, id, ...pictures) => edited(map, showPicturesIn(id, pictures));
const cleared = (map, id) =>
  edited(
    map,
    updateElements([id], '', (frame) => (frame.notes = '')),
  );
const textOf = (map) => serialiseProject(projectOf(map));
const map = showing(showing(plain, gate, a), hall, a, b);

it('saves each picture once, and none that no text shows', () => {
  expect(textOf(map).split(a.picture.data)).toHaveLength(2);
  expect(parseProject(textOf(map)).value).toMatchObject({ project: { map }, repairs: [] });
  expect(JSON.parse(textOf(cleared(map, hall))).map.pictures).toEqual({ [a.id]: a.picture });
});

it.each([
  ['is not Base64', { data: '<>' }, undefined],
  ['is no picture', { data: btoa('<svg></svg>') }, undefined],
  [
    'is too large to draw',
    { data: btoa(atob(a.picture.data).replace('\0\0\0\x30', '\0\x01\0\0')) },
    undefined,
  ],
  ['is wrongly described', { type: 'text/html', width: 7 }, a.picture],
])('opens a file with a picture that %s, with one report', (_what, damage, left) => {
  const file = JSON.parse(textOf(map));
  Object.assign(file.map.pictures[a.id], damage);
  const { project, repairs } = parseProject(JSON.stringify(file)).value;
  expect(project.map.pictures).toEqual({ [a.id]: left, [b.id]: b.picture });
  expect(repairs.map(({ message }) => message)).toEqual([expect.stringContaining(a.id)]);
});

it('carries to another project the pictures of what is copied, and no others', () => {
  const fragment = parseProject(textOf(copyElements(map, [gate]))).value.project.map;
  expect(edited(plain, insertFragment(fragment)).pictures).toEqual({ [a.id]: a.picture });
});

describe('with no room for more', async () => {
  const [first, second] = [await heavy(3, 21), await heavy(4, 21)];
  const [full, other] = [showing(plain, gate, first), showing(plain, hall, second)];

  it.each([
    ['adding', showPicturesIn(hall, [second])],
    ['pasting', insertFragment(copyElements(other, [hall]))],
    ['importing', importInto({ map: other, source: 'other' })],
  ])('refuses %s', (_how, edit) => {
    const { map, refused } = applyEdit(full, edit);
    expect([map === full, refused]).toEqual([true, expect.stringContaining('too large to save')]);
  });

  it('gives the room of a picture that was removed', () => {
    expect(Object.keys(showing(cleared(full, gate), hall, second).pictures)).toEqual([second.id]);
  });

  it('leaves the rest of an outline’s pictures out', () => {
    const pictures = new Map(
      [first, second].map((value, at) => [`${at}.png`, { ok: true, value }]),
    );
    const { map, report } = importText('## N (level 1)\n### F\n![](0.png) ![](1.png)', 'a.md', {
      pictures,
    }).value;
    expect(Object.keys(map.pictures)).toEqual([first.id]);
    expect(report.at(-1).message).toMatch(/“1.png” was left out.*too large to save/);
  });
});
