import { showJson } from '../../electron/cli/show-json';
import { showText } from '../../electron/cli/show-text';
import { writeText } from '../../electron/host/export-job';
import { exportSettingsSchema } from '../../shared/export/settings';
import { manuscriptOf, pressFor, publish } from '../../shared/print/publish';
import { playerView } from '../../shared/views/player-view';

const WORDED = 'title eyebrow facts level number aside corner text boxes caption'.split(' ');

/** What a part of a manuscript has to say, in order. */
function wordsIn(data, isWorded = false): string {
  if (typeof data !== 'object' || !data) return isWorded && data ? `${data}` : '';
  if (Array.isArray(data)) return data.map((each) => wordsIn(each, true)).join(isWorded ? '' : ' ');
  const fields = Object.entries(data).filter(([name]) => !['layers', 'widths'].includes(name));
  const words = fields.map(([name, value]) =>
    wordsIn(value, name === 'runs' || WORDED.includes(name)),
  );
  return 'kind' in data ? ` ${words.join(' ')} ` : words.join('');
}

/** The words that Typst is given to set. */
export function manuscriptText(source, choices = {}): string {
  const press = pressFor(
    { source, settings: exportSettingsSchema.parse(choices) },
    () => undefined,
  );
  return wordsIn(manuscriptOf(press, publish(press).value.parts)).replace(/\s+/g, ' ');
}

/** The words of an export. */
function exported(source, choices) {
  if (choices.format === 'pdf') return manuscriptText(source);
  const { output } = writeText({ source, settings: exportSettingsSchema.parse(choices) });
  return Array.isArray(output) ? output.map(({ text }) => text).join() : output;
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
