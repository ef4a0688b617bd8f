<!-- Keeps what happened at the table as it was when the design is edited, or else tells the GM. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { AtlasMap } from '../../shared/model/map';
  import { revise, type Revision } from '../../shared/play/edited/revision';
  import { notices } from '../session/notices.svelte';
  import { session } from '../session/session.svelte';

  const topic = 'revision';
  const MOST_TOLD = 3;

  let known = { map: session.map, loads: session.loads };
  let revision: Revision | undefined;

  function dismiss(): void {
    for (const notice of notices.shown) if (notice.topic === topic) notices.dismiss(notice.id);
  }

  function tell(news: string[], map: AtlasMap): void {
    const more = news.length > MOST_TOLD ? ' The Log has the rest.' : '';
    const run = (): void => {
      if (session.map === map) session.undoEdit();
      else
        session.notify('The design has been edited since. In Design, Undo goes back step by step.');
    };
    session.notify(`That touches what was played. ${news.slice(0, MOST_TOLD).join(' ')}${more}`, {
      tone: 'warning',
      topic,
      action: { label: 'Undo', run },
    });
  }

  function follow(before: AtlasMap, map: AtlasMap): void {
    const told = revision?.play === session.play ? revision.clashes : [];
    revision = revise({ map: before, play: session.play }, map, revision);
    session.changePlay(revision.play);
    const news = revision.clashes.filter((clash) => !told.includes(clash));
    if (news.length > 0) tell(news, map);
    else if (revision.clashes.length < told.length) dismiss();
  }

  $effect.pre(() => {
    const { map, loads } = session;
    const before = known;
    known = { map, loads };
    untrack(() => {
      if (loads !== before.loads) {
        revision = undefined;
        dismiss();
      } else if (map !== before.map) follow(before.map, map);
    });
  });
</script>
