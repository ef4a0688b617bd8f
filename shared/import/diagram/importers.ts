import { fail, ok, type Result } from '../../base/result';
import { emptyMap } from '../../model/map';
import { paragraphs } from '../../text/spacing';
import type { Importer, ImportOptions, Reading, Source } from '../importer';
import { outline } from '../outline';
import { fencedCharts, takeApart } from './fenced-charts';
import { languageOf, LANGUAGES, readChart, type Language } from './languages';
import { ChartReader, chartsAsText, chartsOfNote, linesOf, withCharts } from './note-charts';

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
      return ok(withCharts(reading, [{ chart }], options));
    },
  };
}

function hasChart({ text, json, xml }: Source): boolean {
  return json === undefined && !xml && chartsOfNote(text).length > 0;
}

/** A note with rooms of its own is not refused for a chart that is broken. */
function withChartsAsText(source: Source, options: ImportOptions, cause: string): Result<Reading> {
  const read = outline.read(source, options);
  if (read.ok) read.value.report.unshift(chartsAsText(cause));
  return read;
}

function readNote(source: Source, options: ImportOptions): Result<Reading> {
  const lines = linesOf(source.text);
  const fenced = fencedCharts(lines);
  const { prose, asides, headings, title } = takeApart(lines, fenced);
  const outlined = outline.read({ ...source, text: prose }, options);
  // Prose with no room in it is refused as an outline, and is then the notes of the map.
  if (!outlined.ok && !outlined.reason.includes('not an outline')) return outlined;
  const charts = new ChartReader().read(fenced);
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
  const charted = withCharts(reading, headed, options);
  if (Object.keys(map.nodes).length + Object.keys(map.frames).length === 0)
    return fail(
      `Its chart at line ${(fenced[0]?.start ?? 0) + 1} has no box, and its text has no room.`,
    );
  return ok(charted);
}

export const DIAGRAM_IMPORTERS: readonly Importer[] = [
  chartAlone('mermaid'),
  chartAlone('dot'),
  { id: 'charted-note', name: 'Note with a chart', recognises: hasChart, read: readNote },
];
