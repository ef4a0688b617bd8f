import type { ExportSettings } from '../../export/settings';
import type { Size } from '../../geometry/boxes';
import type { ElementId } from '../../model/ids';
import type { MapView } from '../../views/map-view';
import type { Subject } from '../../views/subject';
import type { Portfolio } from './drawing';
import type { Style } from './style';

/** All that a booklet, sheet or poster is made from. For players, all of it comes from their view. */
export interface Press extends Subject {
  style: Style;
  /** Of a booklet, node sheets, cards and handouts. A sheet or a poster may turn it. */
  paper: Size;
  portfolio: Portfolio;
  view: MapView;
  /** The nodes and frames to print. Absent for all. */
  only: readonly ElementId[] | undefined;
  settings: ExportSettings;
  /** For the foot of each page. */
  imprint: string;
}

/** Told the share that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;
