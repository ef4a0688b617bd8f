import type { ExportSettings } from '../../export/settings';
import type { ElementId } from '../../model/ids';
import type { MapView } from '../../views/map-view';
import type { Subject } from '../../views/subject';
import type { Style } from './style';

/** All that a booklet, sheet or poster is made from. For players, all of it comes from their view. */
export interface Press extends Subject {
  style: Style;
  view: MapView;
  /** The nodes and frames to print. Absent for all. */
  only: readonly ElementId[] | undefined;
  settings: ExportSettings;
  /** For the foot of each page. */
  imprint: string;
}
