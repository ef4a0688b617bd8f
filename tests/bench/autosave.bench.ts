import { changesSince } from '../../shared/document/changes';
import { updateElements } from '../../shared/edits/update';
import { projectOf } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';
import { edited } from '../support/maps';
import { randomTree } from '../support/random-map';
import { medianMs, type Figure } from './support/figures';

/** What one autosave costs the window after a key press, beside writing out the whole map. */
export async function measure(): Promise<Figure[]> {
  const base = projectOf(randomTree(1, 20_000));
  const [id] = Object.keys(base.map.frames);
  const typed = {
    ...base,
    map: edited(
      base.map,
      updateElements([id], 'Type', (frame) => (frame.notes = 'Half a')),
    ),
  };

  const whole = await medianMs(() => serialiseProject(typed), 1);
  const changes = await medianMs(() => JSON.stringify(changesSince(base, typed)));
  return [
    { name: 'autosave_20000_frames_ms', value: changes },
    { name: 'autosave_to_whole_save_ratio', value: changes / whole, atMost: 0.1 },
  ];
}
