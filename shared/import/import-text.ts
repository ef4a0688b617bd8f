import { MAX_ELEMENTS, MAX_FRAMES } from '../base/limits';
import { fail, ok, type Result } from '../base/result';
import { encodingReport } from '../file/encoding';
import { isJsonObject } from '../file/json';
import type { Repair } from '../file/project';
import { describeEntry, type ReportEntry } from '../file/report';
import { arrangeMap } from '../layout/arrange';
import { fitArrangement } from '../layout/fit-arrangement';
import { elementCount, type AtlasMap } from '../model/map';
import type { Review } from '../outline/review';
import { nameKey, splitNumber } from '../text/escapes';
import { DIAGRAM_IMPORTERS } from './diagram/importers';
import { donjon } from './donjon/donjon';
import type { Importer, ImportOptions, Reading, Source } from './importer';
import { jsonCanvas } from './json-canvas';
import { folder } from './notes/folder';
import { refsOf, shortHash, stampOrigins } from './origins';
import { outline } from './outline';
import { project } from './project';
import { readSource } from './source';
import { statFile } from './stat-block/stat-file';
import { trizbort } from './trizbort';
import { watabou } from './watabou';

const IMPORTERS: readonly Importer[] = [folder, project, watabou, donjon, jsonCanvas, trizbort];

/** The outline takes any plain text, so it is asked last. */
const IN_ORDER = [...IMPORTERS, ...DIAGRAM_IMPORTERS, statFile, outline];

export interface Imported {
  map: AtlasMap;
  /** The same for a later version of the same file. It is the `source` of each origin. */
  source: string;
  /** What was guessed, not understood, left out or repaired. */
  report: ReportEntry[];
  /** The entries of the report that the `invalid-data` check shows. */
  repairs: Repair[];
  format: Importer['id'];
  formatName: string;
  /** How the headings and mentions of an outline or of notes were read. */
  review?: Review | undefined;
  hasArrows?: boolean | undefined;
}

function ofAnotherKind({ json, xml }: Source): string {
  const names = IN_ORDER.map(({ name }) => name).join(', ');
  const fields = isJsonObject(json) ? Object.keys(json).slice(0, 5).join(', ').slice(0, 80) : '';
  const top = isJsonObject(json) ? `has ${fields || 'no fields'}` : 'is a list';
  const kind = xml
    ? `XML of another kind: its root element is <${xml.name.slice(0, 40)}>`
    : `JSON of another kind: its top level ${top}`;
  return `It is ${kind}. These formats can be read: ${names}.`;
}

function faultOfSize(map: AtlasMap): string | undefined {
  if (Object.keys(map.frames).length > MAX_FRAMES)
    return `It makes more than ${MAX_FRAMES} frames.`;
  if (elementCount(map) <= MAX_ELEMENTS) return undefined;
  return `It makes more than ${MAX_ELEMENTS} elements.`;
}

/** Nodes that are numbered as rooms are were probably meant as rooms, even in our notation. */
function roomlessReport({ map, review }: Reading): ReportEntry[] {
  if (!review || Object.keys(map.frames).length > 0) return [];
  if (!review.isGuessed && !review.headings.some(({ text }) => splitNumber(text))) return [];
  const message = 'No room was found. In the Import dialog you can say which headings are rooms.';
  return [{ kind: 'not-understood', message }];
}

function finished(reading: Reading, source: string): AtlasMap {
  const { map, positions } = reading;
  if (positions === 'final') return map;
  stampOrigins(map, source, refsOf(map, reading));
  return positions === 'source' ? fitArrangement(map) : arrangeMap(map);
}

/**
 * Reads any format that can be imported, which it tells by content alone. The file's name only
 * stands in for a missing title. A reason for refusing is a sentence to follow that name.
 */
export function importText(
  text: string,
  fileName: string,
  options: ImportOptions = {},
): Result<Imported> {
  const { notes } = options;
  const source = notes ? ok<Source>({ text, name: fileName, notes }) : readSource(text, fileName);
  if (!source.ok) return source;
  const importer = IN_ORDER.find((each) => each.recognises(source.value));
  if (!importer) return fail(ofAnotherKind(source.value));
  const reading = importer.read(source.value, options);
  if (!reading.ok) return reading;
  const tooBig = faultOfSize(reading.value.map);
  if (tooBig) return fail(tooBig);

  const { identity, review, hasArrows } = reading.value;
  const report = [
    ...encodingReport(source.value.text),
    ...roomlessReport(reading.value),
    ...reading.value.report,
  ];
  const repairs = report
    .filter(({ kind }) => kind === 'repaired')
    .map((entry) => ({ message: describeEntry(entry), subjects: entry.subjects ?? [] }));
  const origin = `${importer.id}:${shortHash(nameKey(identity) || text)}`;
  const map = finished(reading.value, origin);
  return ok({
    map,
    source: origin,
    report,
    repairs,
    review,
    hasArrows,
    format: importer.id,
    formatName: importer.name,
  });
}
