import { describe, expect, it } from 'vitest';
import { COLLECTIONS } from '../../../shared/model/ids';
import { ELEMENT_SCHEMAS } from '../../../shared/model/map';
import { REFERENCES } from '../../../shared/model/references';
import { idKindOf, leavesOf } from '../../support/every-field';

describe('the table of references', () => {
  it.each(COLLECTIONS)('lists exactly the fields of %s that hold an id', (collection) => {
    const idFields = leavesOf(ELEMENT_SCHEMAS[collection]).filter(
      ({ path, schema }) => path !== 'id' && idKindOf(schema),
    );

    expect(Object.keys(REFERENCES[collection]).sort()).toEqual(
      idFields.map(({ path }) => path).sort(),
    );
  });
});
