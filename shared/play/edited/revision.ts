import type { Project } from '../../file/project';
import { factSchema, type Play, type PlayEvent } from '../../model/log';
import type { AtlasMap } from '../../model/map';
import { replay, withEvent } from '../replay';
import { bearsOnPlay } from './bearing';
import { clashesBetween } from './clashes';
import { upholding } from './upholding';

const EDITED = 'The design was edited.';

/** All the edits since the log last changed. One event stands for them, and goes if they are undone. */
export interface Revision {
  /** As it was before the first of them. */
  base: Project;
  /** Its log, with that event if one is needed. */
  play: Play;
  /** What could not stay as it was. */
  clashes: string[];
}

export function isRevision({ lines }: PlayEvent): boolean {
  return lines[0] === EDITED;
}

function revised(base: Project, map: AtlasMap): Revision {
  const before = replay(base.map, base.play);
  const facts = upholding(before, replay(map, base.play)).map((fact) => factSchema.parse(fact));
  const logged = (lines: string[]): Play =>
    withEvent(base.play, { lines: [EDITED, ...lines], heading: false, rolls: [], facts });
  const upheld = facts.length > 0 ? logged(['What had happened stays as it was.']) : base.play;
  const clashes = clashesBetween(before, replay(map, upheld));
  return { base, play: clashes.length > 0 ? logged(clashes) : upheld, clashes };
}

/** What follows for the log when a project's design becomes `map`. `soFar` is the last answer given. */
export function revise(project: Project, map: AtlasMap, soFar?: Revision): Revision {
  const { play } = project;
  const open = soFar?.play === play ? soFar : { base: project, play, clashes: [] };
  return play.log.length > 0 && bearsOnPlay(project.map, map) ? revised(open.base, map) : open;
}
