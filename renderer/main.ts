import './platform/jitless';
import './ui/base.css';
import { mount, type Component } from 'svelte';
import { followTheme } from './ui/theme.svelte';

followTheme();

// Each window imports only its own code, so the players' window holds nothing of the editor.
const [playerApp] = Object.values(
  import.meta.glob<{ default: Component }>('./player/PlayerApp.svelte'),
);
const { default: Root } = await (location.hash === '#player' && playerApp
  ? playerApp()
  : import('./App.svelte'));
mount(Root, { target: document.body });
