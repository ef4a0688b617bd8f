import { showJson } from '../../electron/cli/show-json';
import { showText } from '../../electron/cli/show-text';
import { prove } from '../../electron/host/export-job';
import { exportSettingsSchema } from '../../shared/export/settings';
import { eachItem } from '../../shared/print/paper/page';
import { playerView } from '../../shared/views/player-view';

/** The words of an export. */
function exported(source, choices) {
  const { value } = prove({ source, settings: exportSettingsSchema.parse(choices) });
  if (!value.publication) return value.text ?? value.files.map(({ text }) => text).join();
  const words = [];
  for (const { items } of value.publication.pages)
    eachItem(items, (item) => item.kind === 'text' && words.push(item.text));
  return words
    .join(' ')
    .replace(/\s+/g, ' ')
    .replace(/ ([.,;])/g, '$1');
}

const exportsOf = (source) => ({
  booklet: exported(source, { format: 'pdf' }),
  foundry: exported(source, { format: 'foundry' }),
  canvas: exported(source, { format: 'canvas' }),
  outline: exported(source, { format: 'md' }),
});

/** Each thing that tells the GM of the whole map, as text. */
export function gmOutputs(map) {
  return { ...exportsOf(map), show: showText(map, false), json: JSON.stringify(showJson(map)) };
}

export function playerOutputs(map) {
  const view = playerView(map);
  return {
    ...exportsOf(view),
    window: JSON.stringify(view),
  };
}
