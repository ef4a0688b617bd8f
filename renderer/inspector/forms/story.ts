import { passageSchema, type Chapter } from '../../../shared/model/story';
import type { Frame } from '../../../shared/model/places';
import type { Form } from '../field';
import { fold, list } from '../fields/groups';
import { name, prose, text } from '../fields/texts';

export const intrusions = prose('intrusions', 'GM intrusions', 'One on each line');
export const hearsay = prose('hearsay', 'Hearsay', 'One lead on each line');
export const oddities = prose('oddities', 'Oddities', 'One on each line');

export const passages = list<'passages', Frame['passages'][number]>('passages', {
  label: 'Cued passage',
  plural: 'cued passages',
  make: () => passageSchema.parse({}),
  fields: [text('cue', 'Cue', 'When the lid is lifted'), prose('text', 'Read aloud then')],
});

export const chapterForm: Form<Chapter> = {
  usual: [name, prose('text', 'Text')],
  more: [fold<Chapter>('Story', [intrusions])],
};
