<script lang="ts">
  import CopyButton from './CopyButton.svelte';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: string;
    advice: string;
    ondone: () => void;
  }
  let { label, value, advice, ondone }: Props = $props();
</script>

<div class="notice stack tight" data-tone="accent" role="status">
  <div class="row nowrap bottom">
    <div class="grow">
      <Field {label}><input readonly {value} onfocus={(event) => event.currentTarget.select()} /></Field>
    </div>
    <CopyButton text={value} />
  </div>
  <div class="row nowrap spread">
    <p class="small">Copy it first: it can't be shown again after Done. {advice}</p>
    <button type="button" class="small" onclick={ondone}>Done</button>
  </div>
</div>
