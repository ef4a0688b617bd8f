import type { XmlElement } from '@rgrove/parse-xml';
import type { Result } from '../base/result';
import type { ReportEntry } from '../file/report';
import type { ElementId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import type { FoundPictures } from '../model/pictures';

export interface ImportOptions {
  /** For nodes that the source gives no level. */
  level?: number;
  /** Whether a JSON Canvas edge with one arrowhead is a one-way link. */
  arrowsOneWay?: boolean;
  /** Those that an outline shows, where it has a folder to read them from. */
  pictures?: FoundPictures | undefined;
}

/** A file's text, parsed once if it is JSON or XML. */
export interface Source {
  text: string;
  /** The file's name with no folder or extension; empty for pasted text. */
  name: string;
  json?: unknown;
  xml?: XmlElement;
}

export interface Reading {
  map: AtlasMap;
  report: ReportEntry[];
  /** Whether the frames have no positions, the source's own centres, or final ones. */
  positions: 'none' | 'source' | 'final';
  /** What tells this source from others of its format, and stays the same as it grows. */
  identity: string;
  /** The source's own ids for nodes and frames. Without one, the name serves. */
  refs?: ReadonlyMap<ElementId, string>;
  /** Names as the source has them, where the map has them tidier. */
  writtenNames?: ReadonlyMap<ElementId, string>;
}

/** Reads one format. Limits, layout and origins come afterwards and are the same for all. */
export interface Importer {
  id: string;
  name: string;
  recognises(source: Source): boolean;
  read(source: Source, options: ImportOptions): Result<Reading>;
}
