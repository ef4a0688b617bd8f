<!-- Keeps what happened at the table as it was when the design is edited, or else tells the GM. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Play } from '../../shared/model/log';
  import type { AtlasMap } from '../../shared/model/map';
  import { revise, type Revision } from '../../shared/play/edited/revision';
  import { notices, type NoticeOptions } from '../session/notices.svelte';
  import { session } from '../session/session.svelte';

  const topic = 'revision';
  const MOST_TOLD = 3;

  /** The design that each log was last read against. Undo in Play can bring back one from before an edit. */
  let designs = new WeakMap<Play, AtlasMap>();
  let known = { map: session.map, loads: session.loads };
  let revision: Revision | undefined;

  function dismiss(): void {
    for (const notice of notices.shown) if (notice.topic === topic) notices.dismiss(notice.id);
  }

  function undoOf(map: AtlasMap): NoticeOptions['action'] {
    const run = (): void => {
      if (session.map === map) session.undoEdit();
      else
        session.notify('The design has been edited since. In Design, Undo goes back step by step.');
    };
    return { label: 'Undo', run };
  }

  function follow(before: AtlasMap, map: AtlasMap, isEdit: boolean): void {
    const told = !isEdit || revision?.play === session.play ? (revision?.clashes ?? []) : [];
    revision = revise({ map: before, play: session.play }, map, revision);
    designs.set(revision.play, map);
    session.changePlay(revision.play);
    const news = revision.clashes.filter((clash) => !told.includes(clash));
    const more = news.length > MOST_TOLD ? ' The Log has the rest.' : '';
    if (news.length > 0)
      session.notify(
        `An edit touches what was played. ${news.slice(0, MOST_TOLD).join(' ')}${more}`,
        {
          tone: 'warning',
          topic,
          action: isEdit ? undoOf(map) : undefined,
        },
      );
    else if (revision.clashes.length < told.length) dismiss();
  }

  $effect.pre(() => {
    const { map, play, loads } = session;
    const before = known;
    known = { map, loads };
    untrack(() => {
      if (loads !== before.loads) {
        [designs, revision] = [new WeakMap(), undefined];
        dismiss();
      }
      const design = designs.get(play) ?? map;
      if (design === map) designs.set(play, map);
      else follow(design, map, map !== before.map);
    });
  });
</script>
