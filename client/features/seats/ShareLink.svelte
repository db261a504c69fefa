<script lang="ts">
  import CopyButton from '../../ui/CopyButton.svelte';
  import QrCode from './QrCode.svelte';

  let { link, code }: { link: string; code: string } = $props();
</script>

<div class="share row">
  <QrCode text={link} />
  <div class="words stack tight">
    <span class="label">Code</span>
    <code>{code}</code>
    <input readonly aria-label="Link" value={link} onfocus={(event) => event.currentTarget.select()} />
    <CopyButton class="primary" label="Copy link" text={link} />
  </div>
</div>

<style>
  .share {
    justify-content: center;
    gap: var(--space-3);
  }
  .words {
    flex: 1 1 10rem;
  }
  code {
    font-size: 1.125rem;
    font-weight: 700;
    user-select: all;
  }
</style>
