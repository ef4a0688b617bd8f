import { MAX_ELEMENTS } from '../../base/limits';
import { fail, ok, type Result } from '../../base/result';
import type { ReportEntry } from '../../file/report';
import { emptyMap, findElement } from '../../model/map';
import { paragraphs } from '../../text/spacing';
import type { Importer, ImportOptions, Reading, Source } from '../importer';
import { outline } from '../outline';
import { tally } from '../plan/plan';
import type { Chart } from './chart';
import { drawCharts } from './draw-charts';
import { fencedCharts, takeApart, type FencedChart } from './fenced-charts';
import { languageOf, LANGUAGES, readChart, type Language } from './languages';
import { MAX_CHART_LENGTH } from './scanner';

const MAX_CHARTS = 1000;

function blankReading(title: string, notes = ''): Reading {
  return { map: emptyMap({ title, notes }), report: [], positions: 'none', identity: title };
}

function chartAlone(id: Language): Importer {
  return {
    id,
    name: LANGUAGES[id],
    recognises: ({ text }) => languageOf(text) === id,
    read({ text, name }, options) {
      const read = readChart(text);
      if (!read.ok) return read;
      const chart = read.value;
      if (chart.boxes.size === 0) return fail(`It is a ${LANGUAGES[id]}, but it has no box.`);
      const reading = blankReading(chart.title || name);
      return ok({ ...reading, report: drawCharts(reading.map, [{ chart }], options) });
    },
  };
}

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** An outline that states its own links has said what the map is. A chart in it is only text. */
const STATES_LINKS = /^[ \t]{0,8}[-*+•] ?(?:barrier|conduit|vertice) ?:/im;

function hasChart({ text, json, xml }: Source): boolean {
  if (json !== undefined || xml || text.length > MAX_CHART_LENGTH) return false;
  if (!/```|~~~/.test(text) || STATES_LINKS.test(text)) return false;
  return fencedCharts(linesOf(text)).length > 0;
}

/** Charts together are held to the limits of one. */
function readCharts(fenced: readonly FencedChart[]): Result<Chart[]> {
  const charts: Chart[] = [];
  let size = 0;
  for (const { text, start } of fenced) {
    const chart = readChart(text, start + 1);
    if (!chart.ok) return chart;
    size += chart.value.boxes.size + chart.value.lines.length;
    const excess =
      charts.push(chart.value) > MAX_CHARTS
        ? `${MAX_CHARTS} charts`
        : size > MAX_ELEMENTS && `${MAX_ELEMENTS} boxes and lines`;
    if (excess) return fail(`Line ${start + 1}: it has more than ${excess}.`);
  }
  return ok(charts);
}

/** A note with rooms of its own is not refused for a chart that is broken. */
function withChartsAsText(source: Source, options: ImportOptions, cause: string): Result<Reading> {
  const read = outline.read(source, options);
  const message = `${cause} The note’s charts stay as text.`;
  if (read.ok) read.value.report.unshift({ kind: 'not-understood', message });
  return read;
}

function readNote(source: Source, options: ImportOptions): Result<Reading> {
  const lines = linesOf(source.text);
  const fenced = fencedCharts(lines);
  const { prose, asides, headings, title } = takeApart(lines, fenced);
  const outlined = outline.read({ ...source, text: prose }, options);
  // Prose with no room in it is refused as an outline, and is then the notes of the map.
  if (!outlined.ok && !outlined.reason.includes('not an outline')) return outlined;
  const charts = readCharts(fenced);
  if (!charts.ok) {
    const hasRooms = outlined.ok && Object.keys(outlined.value.map.frames).length > 1;
    return hasRooms ? withChartsAsText(source, options, charts.reason) : charts;
  }
  const notes = prose.replace(/^# .*/m, (line) =>
    line.includes(title) && !line.includes('](') ? '' : line,
  );
  const reading = outlined.ok
    ? outlined.value
    : blankReading(
        title || charts.value[0]?.title || source.name,
        notes.replace(/\n{3,}/g, '\n\n'),
      );
  const { map } = reading;
  map.notes = paragraphs([map.notes, ...asides]);
  const headed = charts.value.map((chart, index) => ({ chart, heading: headings[index] }));
  const rooms = Object.keys(map.frames).length;
  const guesses = drawCharts(map, headed, options);
  // The chart may be of something else, such as the plot.
  tally(
    { report: guesses },
    'guessed',
    rooms && Object.keys(map.frames).length - rooms,
    '{A box names|# boxes name} no room of the note, and became {a frame|frames}.',
  );
  if (Object.keys(map.nodes).length + Object.keys(map.frames).length === 0)
    return fail(
      `Its chart at line ${(fenced[0]?.start ?? 0) + 1} has no box, and its text has no room.`,
    );
  const isCurrent = ({ subjects = [] }: ReportEntry): boolean =>
    subjects.every((id) => findElement(map, id));
  return ok({ ...reading, report: [...reading.report.filter(isCurrent), ...guesses] });
}

export const DIAGRAM_IMPORTERS: readonly Importer[] = [
  chartAlone('mermaid'),
  chartAlone('dot'),
  { id: 'charted-note', name: 'Note with a chart', recognises: hasChart, read: readNote },
];
