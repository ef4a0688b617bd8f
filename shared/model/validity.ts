import type { z } from 'zod';
import { collectionOf, isA, type ElementId } from './ids';
import { canBeTravelled, isUnexplored, type Conduit } from './links';
import { ELEMENT_SCHEMAS, findElement, headerAlone, type AtlasMap } from './map';
import { referencesOf } from './references';

function faultAgainst(schema: z.ZodType, value: unknown): string | undefined {
  const issue = schema.safeParse(value).error?.issues[0];
  return issue && `That is no possible ${issue.path.join(' ')}: ${issue.message}.`;
}

function faultOfConduit(conduit: Conduit): string | undefined {
  const { ends, discriminator } = conduit;
  if (ends.length < 2) return 'A conduit needs two ends. One of them can be unexplored.';
  if (ends.every(isUnexplored)) return 'A conduit needs one end on the map.';
  if (!canBeTravelled(conduit))
    return 'A conduit needs one end to leave by and another to arrive at.';
  if (
    discriminator &&
    Math.max(discriminator.pass, discriminator.fail, discriminator.apparent) >= ends.length
  ) {
    return 'The discriminator names an end that the conduit lacks.';
  }
  return undefined;
}

/** Why an element cannot stand as it is, if it cannot. */
export function faultOfElement(map: AtlasMap, id: ElementId): string | undefined {
  const element = findElement(map, id);
  if (!element) return undefined;
  const fault = faultAgainst(ELEMENT_SCHEMAS[collectionOf(id)], element);
  if (fault) return fault;
  if (referencesOf(element).some(({ target }) => !findElement(map, target)))
    return 'That refers to something that is no longer on the map.';
  if (isA(element, 'barriers') && element.from === element.to)
    return 'A barrier needs two different frames.';
  return isA(element, 'conduits') ? faultOfConduit(element) : undefined;
}

export function faultOfHeader(map: AtlasMap): string | undefined {
  return faultAgainst(headerAlone, map);
}
