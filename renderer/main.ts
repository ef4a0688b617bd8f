import './platform/jitless';
import './ui/base.css';
import { mount, type Component } from 'svelte';
import { followTheme } from './ui/theme.svelte';

const isPlayer = location.hash === '#player';
// The players' window is always dark.
if (!isPlayer) followTheme();

// Each window imports only its own code, so the players' window holds nothing of the editor.
const player = (): Promise<{ default: Component }> => import('./player/PlayerApp.svelte');
const editor = (): Promise<{ default: Component }> => import('./shell/App.svelte');
const { default: Root } = await (isPlayer ? player : editor)();

mount(Root, { target: document.body });
