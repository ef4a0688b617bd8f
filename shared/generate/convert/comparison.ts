import { isA, type FrameId } from '../../model/ids';
import { nameOf, type AtlasMap, type Thing } from '../../model/map';
import { kindWord } from '../../model/real-world';
import { frameLevel } from '../../rules/levels';
import { withoutOriginal } from '../../text/original';
import { paragraphs, tidy } from '../../text/spacing';
import { capitalised } from '../../text/wording';
import { contentsOf, exitsOf } from './scope';

// A frame as Markdown, the same before and after, so that the two can be read side by side.

function headOf(map: AtlasMap, thing: Thing, frame: FrameId): string {
  if (isA(thing, 'barriers')) {
    const way = `To ${nameOf(map, thing.from === frame ? thing.to : thing.from)}`;
    return thing.name ? `${way}: ${thing.name}` : way;
  }
  const count = isA(thing, 'occupants', 'items') && thing.count > 1 ? ` ×${thing.count}` : '';
  return (thing.name || capitalised(kindWord(map, thing.id))) + count;
}

function lineFor(map: AtlasMap, thing: Thing, frame: FrameId): string {
  const side = isA(thing, 'barriers') ? thing : isA(thing, 'conduits') ? thing.ends[0] : undefined;
  const kind = isA(thing, 'items') && thing.kind !== 'other' && thing.kind;
  const facts = [
    kind || (isA(thing, 'keys', 'vertices') && kindWord(map, thing.id)),
    isA(thing, 'barriers') && thing.state,
    thing.hidden && 'hidden',
    'level' in thing && thing.level !== undefined && `level ${thing.level}`,
  ].filter(Boolean);
  const { text: hazard, damage } = side?.hazard ?? {};
  const words = [
    side?.appearance && `${capitalised(side.appearance)}.`,
    thing.readAloud,
    withoutOriginal(thing.notes),
    hazard && `*Hazard${damage ? `, ${damage} damage` : ''}.* ${hazard}`,
  ];
  const head = `**${headOf(map, thing, frame)}**${facts.length > 0 ? ` (${facts.join(', ')})` : ''}`;
  return `- ${tidy([head, ...words].filter(Boolean).join(' '))}`;
}

export function frameInWords(map: AtlasMap, id: FrameId): string {
  const frame = map.frames[id];
  if (!frame) return '';
  const list = (title: string, things: Thing[]): string[] =>
    things.length > 0 ? [`### ${title}`, things.map((it) => lineFor(map, it, id)).join('\n')] : [];
  return paragraphs([
    `## ${nameOf(map, id)} (level ${frameLevel(map, id)})`,
    frame.readAloud.replace(/^(?=.)/gm, '> '),
    frame.environment,
    ...frame.features,
    ...frame.qualities.map(({ text }) => text),
    withoutOriginal(frame.notes),
    ...list('Here', contentsOf(map, id)),
    ...list('Exits', exitsOf(map, id)),
  ]);
}
