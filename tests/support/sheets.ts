import { emblemPaths } from '../../electron/host/emblem-paths';
import { exportSettingsSchema } from '../../shared/export/settings';
import { sheetPlate } from '../../shared/print/plates/sheet';
import { pressFor } from '../../shared/print/publish';
import { marksOf } from '../../shared/scene/marks';

const emblems = emblemPaths();

export function pressOf(source, choices = {}) {
  return pressFor(
    { source, settings: exportSettingsSchema.parse({ layout: 'sheet', ...choices }) },
    emblems,
  );
}

/** What a sheet of a map shows, and its smallest type in points. */
export function sheetOf(source, choices = {}) {
  const { plate, scale } = sheetPlate(pressOf(source, choices));
  const sizes = plate.depictions.flatMap(marksOf).flatMap(({ size }) => size ?? []);
  return { plate, smallestType: Math.min(...sizes) * scale };
}
