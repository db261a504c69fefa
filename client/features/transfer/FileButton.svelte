<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';

  interface Props {
    label: string;
    disabled: boolean;
    onpick: (file: File) => void;
  }
  let { label, disabled, onpick }: Props = $props();
  let input: HTMLInputElement;

  function onchange() {
    const file = input.files?.[0];
    // So that the same file, once mended, can be chosen again.
    input.value = '';
    if (file) onpick(file);
  }
</script>

<button type="button" {disabled} onclick={() => input.click()}><Upload /> {label}</button>
<input type="file" hidden bind:this={input} {onchange} />
