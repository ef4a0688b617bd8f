import { writeMermaid } from '../../shared/export/write-mermaid';
import { importText } from '../../shared/import/import-text';
import { medianMs, type Figure } from './support/figures';

const repeat = (count, part) => Array.from({ length: count }, (_, at) => part(at)).join('\n');

/** Each node is a ring of ten rooms, with a way on to the next. */
function nodes(count, open, room, line, close) {
  const ring = (n, at) =>
    `${room(`r${n}_${at}`, `Room ${n} ${at}`)}\n${line(`r${n}_${at}`, `r${n}_${(at + 1) % 10}`)}`;
  const groups = repeat(count, (n) => `${open(n)}\n${repeat(10, (at) => ring(n, at))}\n${close}`);
  return `${groups}\n${repeat(count - 1, (n) => line(`r${n}_5`, `r${n + 1}_0`))}`;
}

function mermaid(count) {
  const room = (id, name) => `${id}["${name}"]`;
  const line = (from, to) => `${from} -->|locked| ${to}`;
  return `flowchart LR\n${nodes(count, (n) => `subgraph Wing ${n}`, room, line, 'end')}`;
}

function dot(count) {
  const room = (id, name) => `${id} [label="${name}"]`;
  const line = (from, to) => `${from} -- ${to} [style=dashed]`;
  return `graph {\n${nodes(count, (n) => `subgraph cluster_${n} {`, room, line, '}')}\n}`;
}

function note(count) {
  const wing = (n) =>
    `## Wing ${n}\n${repeat(10, (at) => `### Room ${n} ${at}\nDust lies thick.`)}`;
  return `# Halls\n\`\`\`mermaid\n${mermaid(count)}\n\`\`\`\n${repeat(count, wing)}`;
}

function statBlocks(count) {
  const block = (at) =>
    `## Toad ${at} (Level 3)\nIt squats.\n**Motive:** Warmth\n**Health:** 12\n### Combat\nIt bites.\n`;
  return repeat(count * 10, block);
}

function mapOf(text, collection, count) {
  const { reason, value } = importText(text, 'bench');
  if (reason || Object.keys(value.map[collection]).length !== count)
    throw new Error(reason ?? `The ${collection} are not all there`);
  return value.map;
}

const importing = (make, collection) => (count) => {
  const text = make(count);
  return () => mapOf(text, collection, count * 10);
};

const JOBS = {
  import_mermaid: importing(mermaid, 'frames'),
  import_dot: importing(dot, 'frames'),
  import_note_with_chart: importing(note, 'frames'),
  import_stat_blocks: importing(statBlocks, 'occupants'),
  export_mermaid(count) {
    const map = mapOf(mermaid(count), 'frames', count * 10);
    return () => writeMermaid({ ...map });
  },
};

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, jobOf] of Object.entries(JOBS)) {
    const [small, large] = [jobOf(50), jobOf(500)];
    // Code that is not yet compiled would flatter the ratio.
    large();
    const [smallMs, largeMs] = [await medianMs(small, 9), await medianMs(large, 3)];
    figures.push(
      { name: `${name}_5000_ms`, value: largeMs },
      { name: `${name}_ten_times_the_input_ratio`, value: largeMs / smallMs, atMost: 12 },
    );
  }
  return figures;
}
