import { betweenWorlds } from './between-worlds';
import { brokenLink } from './broken-link';
import { brokenVertice } from './broken-vertice';
import type { Check } from './check';
import { conditionalAccess } from './conditional-access';
import { crossNodeBarrier } from './cross-node-barrier';
import { goalUnreachable } from './goal-unreachable';
import { hiddenOnly } from './hidden-only';
import { intermittentExit } from './intermittent-exit';
import { invalidData } from './invalid-data';
import { keyBehindLock } from './key-behind-lock';
import { keyLeftBehind } from './key-left-behind';
import { keyLevel } from './key-level';
import { levelZero } from './level-zero';
import { missingPicture } from './missing-picture';
import { needsBypass } from './needs-bypass';
import { noEntry } from './no-entry';
import { noKey } from './no-key';
import { noWayIn } from './no-way-in';
import { oneWayDescent } from './one-way-descent';
import { randomArrival } from './random-arrival';
import { singleExit } from './single-exit';
import { singleUseKey } from './single-use-key';
import { stranded } from './stranded';
import { unexplored } from './unexplored';
import { unkickable } from './unkickable';
import { unplacedVertice } from './unplaced-vertice';
import { unreachable } from './unreachable';

/** In the order in which problems are listed. A cause comes before what follows from it. */
export const CHECKS: readonly Check[] = [
  invalidData,
  noWayIn,
  noEntry,
  goalUnreachable,
  unreachable,
  stranded,
  keyBehindLock,
  needsBypass,
  keyLevel,
  crossNodeBarrier,
  betweenWorlds,
  noKey,
  unkickable,
  singleUseKey,
  keyLeftBehind,
  hiddenOnly,
  brokenVertice,
  intermittentExit,
  singleExit,
  conditionalAccess,
  oneWayDescent,
  randomArrival,
  unplacedVertice,
  levelZero,
  unexplored,
  brokenLink,
  missingPicture,
];
