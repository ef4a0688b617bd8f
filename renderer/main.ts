import './platform/jitless';
import './ui/base.css';
import { mount } from 'svelte';
import { followTheme } from './ui/theme.svelte';

followTheme();

// Each window imports only its own code, so the players' window holds nothing of the editor.
const { default: Root } = await import('./App.svelte');
mount(Root, { target: document.body });
