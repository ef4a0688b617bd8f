import { expect, it, vi } from 'vitest';
import { MountedDepictions } from '../../../renderer/canvas/mounted-depictions';
import { screenPalette } from '../../../renderer/canvas/palettes';
import { runCommand } from '../../../renderer/commands/command';
import { dialogs } from '../../../renderer/session/dialogs.svelte';
import { session } from '../../../renderer/session/session.svelte';
import { commands } from '../../../renderer/shell/all-commands';
import { seededDice } from '../../../shared/dice/dice';
import { deleteElements } from '../../../shared/edits/delete';
import { place } from '../../../shared/edits/move';
import { renameElement } from '../../../shared/edits/update';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { importInto } from '../../../shared/import/import-into';
import { arrange } from '../../../shared/layout/arrange';
import { allElements } from '../../../shared/model/map';
import { LiveBackdrop } from '../../../shared/scene/live-backdrop';
import { all, imported } from '../../shared/import/support';
import { OUTLINE, watabouDungeon } from '../../support/foreign-maps';
import { expectWhole } from '../../support/invariants';

// Main answers a command's request for the clipboard with an event in the page.
vi.hoisted(() => {
  const clipboard = new Map();
  const clipboardData = {
    setData: clipboard.set.bind(clipboard),
    getData: (type) => clipboard.get(type) ?? '',
  };
  const page = Object.assign(new EventTarget(), { querySelector: () => null });
  async function invoke(channel, action) {
    if (channel === 'menu:edit-text')
      page.dispatchEvent(Object.assign(new Event(action), { clipboardData }));
    return {};
  }
  vi.stubGlobal('atlas', { invoke, listen: () => () => {} });
  globalThis.standInPage = page;
});
vi.stubGlobal('document', globalThis.standInPage);
vi.stubGlobal('HTMLInputElement', EventTarget);

/** These work on the disk, the window's focus or a worker. Undo and Redo end each run. */
const NOT_RUN =
  /^(file\.|find\.|help\.|arrange\.|edit\.(undo|redo|rename)|view\.(inspect|.*region)|play\.(player-window|full-screen|recap))/;

/** Each step draws the map afresh, so one that doubles and doubles is thinned out. */
const MOST_FRAMES = 40;

const EVERYWHERE = { x: -40_000, y: -40_000, width: 80_000, height: 80_000 };

const { inksOf } = screenPalette('dark');

function mount(mounted, depictions, before = []) {
  const keys = new Set(depictions.map(({ key }) => key));
  for (const { key } of before) if (!keys.has(key)) mounted.delete(key);
  for (const depiction of depictions) mounted.set(depiction, inksOf(depiction));
  return mounted.cy
    .elements()
    .map((element) => JSON.stringify([element.data(), element.position()]))
    .sort();
}

/** A canvas that follows edits as the window's does. Its check compares it with one drawn afresh. */
function followingCanvas() {
  const [backdrop, mounted] = [new LiveBackdrop(session.map), new MountedDepictions()];
  let shown = [];
  return (step) => {
    backdrop.update(session.map);
    backdrop.cover(EVERYWHERE);
    const followed = backdrop.scene.depictions();
    const anew = new LiveBackdrop(session.map);
    anew.cover(EVERYWHERE);
    const fresh = anew.scene.depictions();
    const describe = (depictions) => depictions.map((depiction) => JSON.stringify(depiction));
    expect(describe(followed), step).toEqual(describe(fresh));
    const elements = mount(mounted, followed, shown);
    shown = followed;
    const afresh = new MountedDepictions();
    expect(elements, step).toEqual(mount(afresh, fresh));
    afresh.cy.destroy();
  };
}

it.each([1, 2, 3])(
  'undoes 200 random commands to the first bytes and redoes them to the last, the canvas following (%i)',
  (seed) => {
    const dice = seededDice(`commands ${seed}`);
    const pool = commands.filter(({ id }) => !NOT_RUN.test(id));
    const clipboard = pool.filter(({ id }) => /^edit\.(cut|paste)/.test(id));
    const dungeon = imported(watabouDungeon());
    const refill = () => importInto(dungeon, { secondCopy: dice.chance(0.3) });
    const edits = [
      () => place(arrange(session.map, session.selection)),
      refill,
      () => renameElement(dice.pick(all(session.map, 'frames')).id, `Name ${dice.die(99)}`),
    ];
    session.load(projectOf(imported(OUTLINE).map));
    const expectCanvasToEqualMap = followingCanvas();
    const labels = new Set();
    const first = serialiseProject(projectOf(session.map));

    for (let steps = 0; steps < 200;) {
      const before = session.map;
      const elements = dice.chance(0.5) ? all(before, 'frames') : allElements(before);
      session.select(
        dice
          .shuffle(elements)
          .slice(0, dice.pick([1, 1, 2, 3]))
          .map(({ id }) => id),
      );
      const frames = all(before, 'frames').map(({ id }) => id);
      if (frames.length === 0) session.dispatch(refill());
      else if (frames.length > MOST_FRAMES)
        session.dispatch(deleteElements(dice.shuffle(frames).slice(MOST_FRAMES / 2)));
      else if (dice.chance(0.05)) session.dispatch(dice.pick(edits)());
      else runCommand(dice.pick(dice.chance(0.1) ? clipboard : pool));
      session.closeStep();
      for (const { props } of dialogs.stack) props.onclose();
      if (dice.chance(0.3)) session.mode = 'design';
      if (session.map === before) continue;
      labels.add(session.undoLabel);
      expectCanvasToEqualMap(`${++steps}: ${session.undoLabel}`);
      expectWhole(session.map);
    }
    const last = serialiseProject(projectOf(session.map));
    expect([...labels]).toEqual(expect.arrayContaining(['Cut', 'Paste']));

    session.mode = 'design';
    for (let steps = 0; steps < 200; steps++) session.undo();
    expect(serialiseProject(projectOf(session.map))).toBe(first);
    expectCanvasToEqualMap('undone');
    for (let steps = 0; steps < 200; steps++) session.redo();
    expect(serialiseProject(projectOf(session.map))).toBe(last);
    expectCanvasToEqualMap('redone');
  },
);
