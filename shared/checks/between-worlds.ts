import { addElement } from '../edits/add';
import { deleteElements } from '../edits/delete';
import { inOneStep } from '../edits/edit';
import { updateElements } from '../edits/update';
import { placesJoinedBy, type Barrier, type Conduit, type Vertice } from '../model/links';
import { allOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { isReal } from '../model/real-world';
import { quoted } from '../rules/wording';
import type { Check, Finding } from './check';

function barrierFinding(map: AtlasMap, barrier: Barrier): Finding | undefined {
  const { id, from, to, name, readAloud, notes, rumour, hidden, level, keys, anyKey } = barrier;
  const goesIn = isReal(map, from);
  if (goesIn === isReal(map, to)) return undefined;
  const [standsIn, frame] = goesIn ? [from, to] : [to, from];
  const vertice = addElement('vertices', {
    ...{ name, readAloud, notes, rumour, hidden, frame, standsIn },
    ...(level !== undefined && { level }),
    ...(barrier.state === 'locked' && { lock: { keys, anyKey } }),
    direction: barrier.oneWay ? (goesIn ? 'in' : 'out') : 'both',
  });
  const isWall = barrier.state === 'wall';
  return {
    message: `A ${isWall ? 'wall' : 'barrier'} joins the area ${quoted(map, standsIn)} to the frame ${quoted(map, frame)}. Only a vertice joins the real world to the datasphere.`,
    subjects: [id],
    fix: isWall
      ? { ...deleteElements([id]), label: 'Remove the wall' }
      : inOneStep('Make it a vertice', [deleteElements([id]), vertice]),
  };
}

function conduitFinding(map: AtlasMap, conduit: Conduit): Finding | undefined {
  const real = placesJoinedBy(conduit).find((place) => isReal(map, place));
  return (
    real && {
      message: `A conduit ends at ${quoted(map, real)}, in the real world, where there are none. Areas are joined by ways, and to the datasphere by a vertice.`,
      subjects: [conduit.id],
    }
  );
}

function verticeFinding(map: AtlasMap, { id, frame, standsIn }: Vertice): Finding | undefined {
  if (!standsIn || isReal(map, standsIn)) return undefined;
  const isReversed = frame && isReal(map, frame);
  return {
    message: `${quoted(map, id)} stands in ${quoted(map, standsIn)}, which is not an area of a real place.`,
    subjects: [id],
    fix: updateElements([id], isReversed ? 'Swap its two sides' : 'Clear that', (vertice) => {
      if (isReversed) [vertice.frame, vertice.standsIn] = [standsIn, frame];
      else delete vertice.standsIn;
    }),
  };
}

export const betweenWorlds: Check = {
  id: 'between-worlds',
  severity: 'warning',
  title: 'The worlds are mixed up',

  *find(map) {
    for (const vertice of allOf(map, 'vertices')) {
      const finding = !vertice.rumoured && verticeFinding(map, vertice);
      if (finding) yield finding;
    }
    if (!allOf(map, 'nodes').some(({ real }) => real)) return;
    for (const barrier of allOf(map, 'barriers')) {
      const finding = !barrier.rumoured && barrierFinding(map, barrier);
      if (finding) yield finding;
    }
    for (const conduit of allOf(map, 'conduits')) {
      const finding = !conduit.rumoured && conduitFinding(map, conduit);
      if (finding) yield finding;
    }
  },
};
