import { describe, expect, it } from 'vitest';
import { writeFoundry } from '../../../shared/export/foundry/write-foundry';
import { writeCanvas } from '../../../shared/export/write-canvas';
import { create } from '../../../shared/model/create';
import { freezeMap } from '../../../shared/model/freeze';
import { emptyMap } from '../../../shared/model/map';
import { playerView } from '../../../shared/views/player-view';
import { updated, updateFrom } from '../../../shared/views/view-update';
import { gmOutputs, playerOutputs } from '../../support/outputs';
import { prepared } from '../../support/pictures';

const [open, secret] = [await prepared(1), await prepared(2)];
const forPlayers = `![The gate](${open.id} "for players")`;
const forGm = `![Its trap](${secret.id})`;

function adventure({ withSecrets = true } = {}) {
  const map = emptyMap({ title: 'Salt', tier: 2 });
  const ifSecrets = (text) => (withSecrets ? text : '');
  const chapter = (name, text) => withSecrets && create(map, 'chapters', { name, text });
  chapter('Background', `It began in [[Vault / Hall]]. ${forGm}`);
  for (const name of ['Vault', 'Annex']) {
    if (name === 'Annex') chapter('Interlude', 'A pause.');
    const node = create(map, 'nodes', { name, level: 3 }).id;
    const readAloud = `Brine.${ifSecrets(`\n\n${forGm}`)}\n\n${forPlayers}`;
    const notes = 'See [[Hall|the hall]], [[Interlude]] and [[Nothing]].';
    const gate = create(map, 'frames', {
      name: `${name} gate`,
      node,
      entry: true,
      readAloud,
      notes,
    });
    const hall = create(map, 'frames', { name: 'Hall', node, position: { x: 300, y: 0 } });
    create(map, 'barriers', { from: gate.id, to: hall.id });
    const moth = { name: 'Moth', frame: hall.id, hidden: true };
    create(map, 'occupants', {
      ...moth,
      readAloud: forGm,
      notes: ifSecrets(`![Moth](${secret.id} "for players")`),
    });
    create(map, 'items', { name: 'Lamp', frame: hall.id, details: [{ text: ifSecrets(forGm) }] });
  }
  map.pictures = { [open.id]: open.picture, [secret.id]: secret.picture };
  return freezeMap(map);
}
const map = adventure();

describe('Foundry', () => {
  const documents = writeFoundry(map).files.map(({ text }) => JSON.parse(text));
  const journals = documents.filter(({ pages }) => pages);
  const [front, vault, , annex] = journals;

  it('has the story in its order', () => {
    expect(journals.map(({ pages }) => pages.slice(0, 2).map(({ name }) => name))).toEqual([
      ['Salt', 'Background'],
      ['Vault', '1. Vault gate'],
      ['Interlude'],
      ['Annex', '1. Annex gate'],
    ]);
    expect(front.pages[1].text.content).toMatch(/^<section class="secret"/);
  });

  it('links to the namesake in the same node, and to other journals by name', () => {
    for (const { pages } of [vault, annex])
      expect(pages[1].text.content).toContain(
        `See @UUID[.${pages[2]._id}]{the hall}, @JournalEntry[Interlude (GM)]{Interlude} and Nothing.`,
      );
    expect(front.pages[1].text.content).toContain('@JournalEntry[Vault (GM)]{Hall}');
  });

  it('holds its pictures, with the GM’s out of what players can be shown', () => {
    const { description, notes } = documents.at(-1).system;
    const [shown, kept] = vault.pages[1].text.content.split('<section class="secret"');
    const holds = (html) =>
      [open, secret].map(({ picture }) =>
        html.includes(`src="data:image/png;base64,${picture.data}"`),
      );
    expect([shown, kept, description, notes].map(holds)).toEqual([
      [true, false],
      [false, true],
      [false, false],
      [false, true],
    ]);
  });
});

it('sets the story down the side of a canvas, with links as words', () => {
  const { nodes } = JSON.parse(writeCanvas(map).text);
  const story = nodes.filter(({ id }) => id.startsWith('story')).sort((a, b) => a.y - b.y);
  expect(story.map(({ text }) => /^### (.*)/.exec(text)[1])).toEqual([
    'Salt',
    'Background',
    'Vault',
    'Interlude',
    'Annex',
  ]);
  expect(story[1].text).toContain('It began in Hall.');
});

it('prints a picture’s caption and not its mark', () => {
  const { booklet, foundry } = gmOutputs(map);
  expect(booklet).toContain('Its trap');
  expect(booklet + foundry).not.toMatch(/picture_|!\[/);
});

it('gives players the same bytes whatever the GM’s pictures and chapters are', () => {
  const outputs = playerOutputs(map);
  expect(outputs).toEqual(playerOutputs(adventure({ withSecrets: false })));
  expect(Object.keys(playerView(map).pictures)).toEqual([open.id]);
  expect(outputs.foundry).toContain(open.picture.data);
});

it('sends the players’ window a picture only once', () => {
  const [view, next] = [playerView(map), playerView(adventure())];
  const update = updateFrom(view, next);
  expect([update.view.pictures, updated(view, update)]).toEqual([{}, next]);
});
