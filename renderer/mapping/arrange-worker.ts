import { arrange } from '../../shared/layout/arrange';
import type { ElementId } from '../../shared/model/ids';
import type { AtlasMap } from '../../shared/model/map';

addEventListener('message', ({ data }: MessageEvent<{ map: AtlasMap; ids?: ElementId[] }>) => {
  postMessage(arrange(data.map, data.ids));
});
