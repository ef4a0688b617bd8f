<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import X from '@lucide/svelte/icons/x';
  import { IMPORTABLE_EXTENSIONS } from '../../shared/import/extensions';
  import { pickNotesFolder, pickTextFiles } from '../../shared/ipc/files';
  import { invoke } from '../platform/bridge';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import type { ImportDraft } from './import-draft.svelte';
  import PasteBox from './PasteBox.svelte';

  const { draft }: { draft: ImportDraft } = $props();

  const EXAMPLE = `## Salt Archive (level 4)
### Porch
> Read this aloud.
- vertice: Cracked Lens
- barrier: Vault (locked, key: Tally)
- key: Tally
### Vault (goal)
- creature: Moth x3 (level 2)`;

  async function choose(): Promise<void> {
    const filters = [
      { name: 'Outlines and maps', extensions: IMPORTABLE_EXTENSIONS },
      { name: 'All files', extensions: ['*'] },
    ];
    const [file] = await invoke(pickTextFiles, { title: 'Import', filters });
    if (file) draft.takeFile(file);
  }

  async function chooseFolder(): Promise<void> {
    const folder = await invoke(pickNotesFolder);
    if (folder) draft.takeFile(folder);
  }

  let box: PasteBox | undefined = $state();

  export function showLine(line: number): void {
    box?.selectLine(line);
  }
</script>

<div class="row">
  <Button icon={FileText} onclick={choose}>Choose a file…</Button>
  <Button icon={FolderOpen} onclick={chooseFolder}>A folder…</Button>
</div>
{#if draft.fileName === undefined}
  <PasteBox
    bind:this={box}
    label="Or drop, type or paste"
    placeholder={EXAMPLE}
    value={draft.typed}
    onchange={(text) => draft.type(text)}
  />
{:else}
  <div class="card file row">
    {#if draft.isFolder}<FolderOpen size={20} />{:else}<FileText size={20} />{/if}
    <div class="grow">
      <div class="truncate">{draft.fileName || 'Pasted text'}</div>
      <div class="muted small">{draft.imported?.formatName ?? 'Not recognised'}</div>
    </div>
    <IconButton icon={X} label="Put this file away" onclick={() => draft.takeFile(undefined)} />
  </div>
{/if}

<style>
  .file {
    gap: 10px;
    padding: 8px 8px 8px 12px;
  }
</style>
