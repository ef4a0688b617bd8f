import BookOpenText from '@lucide/svelte/icons/book-open-text';
import Compass from '@lucide/svelte/icons/compass';
import Dices from '@lucide/svelte/icons/dices';
import Table from '@lucide/svelte/icons/table';
import Tornado from '@lucide/svelte/icons/tornado';
import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
import { fail, ok } from '../../shared/base/result';
import { inOneStep } from '../../shared/edits/edit';
import { explorableEnd } from '../../shared/generate/explore';
import { reroll } from '../../shared/generate/reroll';
import { mayHaveStory } from '../../shared/generate/story/add-story';
import { rerollPart } from '../../shared/generate/story/reroll-part';
import { addTourbillionFrame } from '../../shared/generate/tourbillion';
import { isA } from '../../shared/model/ids';
import { conduitsAt } from '../../shared/model/lookup';
import { offerRoom } from '../canvas/offer-room';
import { defineCommand, editing, type Command } from '../commands/command';
import { selected } from '../commands/targets';
import { dialogs } from '../session/dialogs.svelte';
import { session } from '../session/session.svelte';
import AddStoryDialog from './AddStoryDialog.svelte';
import GenerateDialog from './GenerateDialog.svelte';
import PacksDialog from './PacksDialog.svelte';
import { addAndReveal, explore, selectedPartHolders, selectedRollables } from './rolling';
import { rollOptions } from './settings.svelte';

export const commands: Command[] = [
  defineCommand({
    id: 'generate.map',
    title: 'Generate…',
    icon: WandSparkles,
    shortcut: 'Mod+G',
    scope: 'app',
    menu: { name: 'Adventure', order: 0 },
    toolbar: 400,
    run: () => dialogs.open(GenerateDialog, {}),
  }),
  editing({
    id: 'generate.explore',
    title: 'Explore Conduit',
    icon: Compass,
    shortcut: 'X',
    menu: { name: 'Adventure', order: 10 },
    contextMenu: 300,
    target() {
      const { map, selection } = session;
      const conduit = [
        ...selected('conduits').flatMap((id) => map.conduits[id] ?? []),
        ...selected('frames').flatMap((id) => conduitsAt(map, id)),
      ].find((each) => explorableEnd(each) >= 0);
      return conduit && selection.length === 1
        ? ok(conduit.id)
        : fail('Select a conduit with an unexplored end, or its frame.');
    },
    run: explore,
  }),
  editing({
    id: 'generate.reroll',
    title: 'Re-roll',
    icon: Dices,
    shortcut: 'Mod+R',
    menu: { name: 'Adventure', order: 20 },
    contextMenu: 310,
    target() {
      const chosen = selectedRollables();
      const nodes = new Set<string | undefined>(selected('nodes'));
      const free = chosen.filter(
        (each) => !each.pinned && !(isA(each, 'frames') && nodes.has(each.node)),
      );
      const holders = selectedPartHolders();
      if (free.length + holders.length > 0) return ok({ ids: free.map(({ id }) => id), holders });
      return fail(
        chosen.length > 0
          ? 'That is pinned. Unpin it to re-roll it.'
          : 'Select a node, frame or conduit, or a story’s hooks, twist or NPC.',
      );
    },
    run({ ids, holders }) {
      const rolls = [
        ...ids.map((id) => reroll(id, rollOptions())),
        ...holders.map((id) => rerollPart(id, rollOptions())),
      ];
      session.dispatch(inOneStep('Re-roll', rolls));
      offerRoom();
    },
  }),
  editing({
    id: 'generate.story',
    title: 'Add a Story…',
    icon: BookOpenText,
    menu: { name: 'Adventure', order: 25 },
    target: () => mayHaveStory(session.map),
    run: () => dialogs.open(AddStoryDialog, {}),
  }),
  defineCommand({
    id: 'generate.tourbillion',
    title: 'Add Tourbillion Frame',
    icon: Tornado,
    menu: { name: 'Adventure', order: 40 },
    run() {
      const [frame] = selected('frames').flatMap((id) => session.map.frames[id] ?? []);
      const container = frame ? (frame.parent ?? frame.node) : selected('nodes')[0];
      addAndReveal(addTourbillionFrame(container, frame?.id, rollOptions()));
    },
  }),
  defineCommand({
    id: 'generate.packs',
    title: 'Table Packs…',
    icon: Table,
    scope: 'app',
    menu: { name: 'Adventure', order: 50 },
    run: () => dialogs.open(PacksDialog, {}),
  }),
];
