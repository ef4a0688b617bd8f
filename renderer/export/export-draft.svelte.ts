import { z } from 'zod';
import { fail, ok, type Result } from '../../shared/base/result';
import type { Source } from '../../shared/export/order';
import {
  DEFAULT_SETTINGS,
  exportSettingsSchema,
  LAYOUTS,
  type ExportSettings,
} from '../../shared/export/settings';
import type { SentOrder } from '../../shared/ipc/export';
import { freezeMap } from '../../shared/model/freeze';
import type { ElementId, NodeId, PlaneId } from '../../shared/model/ids';
import { nodesInOrder } from '../../shared/model/lookup';
import { titleOf, type AtlasMap } from '../../shared/model/map';
import { inPlane } from '../../shared/views/in-plane';
import { idsForPlayers, playerView } from '../../shared/views/player-view';
import type { PlayerView } from '../../shared/views/player-view-types';
import { selected } from '../commands/targets';
import { preference } from '../platform/preferences.svelte';
import { session } from '../session/session.svelte';

export interface ExportRequest {
  /** Opens on paper, with Print as the main button. */
  printing?: boolean;
  /** Makes it a handout of this view alone. */
  seen?: (plane: PlaneId | undefined) => PlayerView;
}

export type Part = 'all' | 'nodes' | 'selection';

const remembered = preference('export', exportSettingsSchema, DEFAULT_SETTINGS);
/** The layout in `remembered` is the GM's. */
const playersLayout = preference('export.playersLayout', z.enum(LAYOUTS), 'sheet');
export const dated = preference('export.dated', z.boolean(), false);

/** So that the page is not taken for the design, nor its file saved over the design's. */
function titledAsLeft(map: AtlasMap): AtlasMap {
  return freezeMap({ ...map, title: `${titleOf(map)}, as they left it` });
}

/** The choices made in the export dialog, and the order that follows from them. */
export class ExportDraft {
  readonly map = session.playedMap ? titledAsLeft(session.playedMap) : session.map;
  readonly selection: ElementId[] = [...selected('nodes'), ...selected('frames')];
  plane = $state(session.plane);
  part: Part = $state('all');
  leftOut: ReadonlySet<NodeId> = $state.raw(new Set());
  settings: ExportSettings = $state.raw(remembered.value);
  readonly #seen: ExportRequest['seen'];

  constructor({ printing, seen }: ExportRequest) {
    this.#seen = seen;
    if (printing) this.settings = { ...this.settings, format: 'pdf' };
    if (seen || session.seeAsPlayers) this.settings = { ...this.settings, audience: 'players' };
    this.#recallLayout();
  }

  readonly #forPlayers = $derived(this.settings.audience === 'players');
  readonly source: Source = $derived.by(() => {
    const { map, plane } = this;
    if (!this.#forPlayers) return inPlane(map, plane);
    return this.#seen?.(plane) ?? playerView(map, { plane });
  });
  readonly #sent = $derived(JSON.stringify(this.source));
  readonly nodes: readonly { id: NodeId; name: string }[] = $derived(
    'audience' in this.source ? this.source.nodes : nodesInOrder(this.source),
  );

  readonly order: Result<SentOrder> = $derived.by(() => {
    const only = this.#only();
    if (only?.length === 0)
      return fail(
        this.part === 'nodes' ? 'Tick at least one node.' : 'Players see none of the selection.',
      );
    const date = dated.value
      ? new Date().toLocaleDateString(undefined, { dateStyle: 'long' })
      : undefined;
    return ok({ source: this.#sent, settings: this.settings, only, date });
  });

  /** The two versions never suggest one name, so that neither replaces the other by a slip. */
  get fileName(): string {
    return `${titleOf(this.map)}${this.#forPlayers ? ' (players)' : ''}`;
  }

  /** Only what the GM chooses is remembered, not what the dialog was opened for. */
  choose(change: Partial<Omit<ExportSettings, 'layout'>>): void {
    this.settings = { ...this.settings, ...change };
    remembered.value = { ...remembered.value, ...change };
    if (!change.audience) return;
    // Players' nodes have ids of their own.
    this.leftOut = new Set();
    this.#recallLayout();
  }

  chooseLayout(layout: ExportSettings['layout']): void {
    this.settings = { ...this.settings, layout };
    if (this.settings.audience === 'players') playersLayout.value = layout;
    else remembered.value = { ...remembered.value, layout };
  }

  #recallLayout(): void {
    const forPlayers = this.settings.audience === 'players';
    const layout = forPlayers ? playersLayout.value : remembered.value.layout;
    this.settings = { ...this.settings, layout };
    this.choosePart(this.part);
  }

  choosePart(part: Part): void {
    this.part = part;
    // Only a map alone can show part of a node.
    if (part === 'selection' && this.settings.layout !== 'poster')
      this.settings = { ...this.settings, layout: 'sheet' };
  }

  #only(): ElementId[] | undefined {
    if (this.part === 'selection')
      return this.#forPlayers ? idsForPlayers(this.map, this.selection) : this.selection;
    if (this.part === 'all' || this.leftOut.size === 0) return undefined;
    return this.nodes.map(({ id }) => id).filter((id) => !this.leftOut.has(id));
  }
}
