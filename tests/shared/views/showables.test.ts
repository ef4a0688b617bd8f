import { expect, it } from 'vitest';
import { passagesToShow, picturesToShow } from '../../../shared/views/showables';

const CHAPTER = `The elder lies.

> The lamp gutters.
> Then it speaks.

> [!secret] It is her own voice.

![The lamp](picture_1)`;

it('offers a chapter’s quotations and pictures to be shown, and never a callout', () => {
  expect([...passagesToShow(CHAPTER), ...picturesToShow(CHAPTER)].map(({ text }) => text)).toEqual([
    'The lamp gutters.\nThen it speaks.',
    '![The lamp](picture_1)',
  ]);
});
