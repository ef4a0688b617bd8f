import Eye from '@lucide/svelte/icons/eye';
import Hourglass from '@lucide/svelte/icons/hourglass';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Users from '@lucide/svelte/icons/users';
import type { Slot } from '../commands/slot';
import { session } from '../session/session.svelte';
import AsLeftBanner from './AsLeftBanner.svelte';
import Card from './card/Card.svelte';
import EffectList from './EffectList.svelte';
import LogPanel from './LogPanel.svelte';
import ModeSwitch from './ModeSwitch.svelte';
import PlayBar from './PlayBar.svelte';
import SeenList from './SeenList.svelte';
import Staging from './Staging.svelte';
import { table } from './table.svelte';
import TablePanel from './TablePanel.svelte';

const playing = (): boolean => session.playing;
const showsPlay = (): boolean => session.showing !== 'design';

export const slots: Slot[] = [
  { id: 'play.staging', place: 'background', order: 0, component: Staging },
  { id: 'play.card', place: 'made-in-play', order: 0, component: Card },
  { id: 'play.mode', place: 'toolbar', order: 100, component: ModeSwitch },
  { id: 'play.bar', place: 'overlay', order: 10, component: PlayBar, when: playing },
  {
    id: 'play.as-left',
    place: 'overlay',
    order: 10,
    component: AsLeftBanner,
    when: () => session.showing === 'as-left' && !session.seeAsPlayers,
  },
  {
    id: 'play.table',
    place: 'side',
    order: -2,
    title: 'Table',
    icon: Users,
    component: TablePanel,
    when: playing,
  },
  {
    id: 'play.effects',
    place: 'dock',
    order: 50,
    title: 'In effect',
    icon: Hourglass,
    component: EffectList,
    when: showsPlay,
  },
  {
    id: 'play.seen',
    place: 'dock',
    order: 55,
    title: 'Seen',
    icon: Eye,
    component: SeenList,
    when: showsPlay,
  },
  {
    id: 'play.log',
    place: 'dock',
    order: 60,
    title: 'Log',
    icon: ScrollText,
    component: LogPanel,
    badge: () => table.state.setAside.size,
    when: showsPlay,
  },
];
