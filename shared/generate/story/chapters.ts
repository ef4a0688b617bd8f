import { addUsualChapters, lacksUsualChapters, promptFor } from '../../edits/chapters';
import { inOneStep, type Edit } from '../../edits/edit';
import { setStoryOrder, storyIds } from '../../edits/order';
import { create } from '../../model/create';
import type { ChapterId } from '../../model/ids';
import type { AtlasMap } from '../../model/map';
import type { Chapter } from '../../model/story';
import { castIn, type Story } from './roles';

const USUAL = ['Summary', 'Background', 'Synopsis', 'Hooks', 'Resolution', 'Aftermath'];

function addAfter(map: AtlasMap, after: ChapterId, name: string, order: string[]): Chapter {
  const chapter = create(map, 'chapters', { name });
  order.splice(order.indexOf(after) + 1, 0, chapter.id);
  return chapter;
}

/** The usual chapters and one for the twist. Where the GM has written one, the story's follows it. */
export function castChapters(story: Story): Edit {
  const label = 'Add chapters';
  const casting: Edit = {
    label,
    apply(map, before) {
      const order = storyIds(before);
      for (const name of USUAL) {
        const usual = Object.values(map.chapters).find(
          (each) => promptFor(each.name) === promptFor(name),
        );
        if (!usual) continue;
        const isFree = usual.text.trim() === '';
        const chapter = isFree ? usual : addAfter(map, usual.id, `${name}, as rolled`, order);
        castIn(story, `${name.toLowerCase()} chapter`, chapter);
        if (name === 'Background')
          castIn(story, 'twist chapter', addAfter(map, chapter.id, 'The twist', order));
      }
      setStoryOrder(map, order);
    },
  };
  return {
    label,
    apply: (map, before) =>
      inOneStep(label, [
        ...(lacksUsualChapters(before) ? [addUsualChapters()] : []),
        casting,
      ]).apply(map, before),
  };
}
