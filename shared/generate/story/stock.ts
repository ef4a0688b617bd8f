import names from '../../../assets/stories/names.json' with { type: 'json' };
import people from '../../../assets/stories/people.json' with { type: 'json' };
import places from '../../../assets/stories/places.json' with { type: 'json' };
import scenes from '../../../assets/stories/scenes.json' with { type: 'json' };
import telling from '../../../assets/stories/telling.json' with { type: 'json' };

/** The text that every plot draws on. */
export const STOCK = { names, people, places, scenes, telling };
