<script lang="ts">
  import type { CheckView } from '../../../shared/features/rolls/check-schema.ts';
  import Field from '../../ui/Field.svelte';
  import type { Form } from './memory.svelte.ts';

  let { form, check }: { form: Form; check: CheckView } = $props();
</script>

<Field
  name="faces"
  label="Faces of your {check.diceCount}d{check.diceSides}"
  hint="With spaces between them."
>
  <input bind:value={() => form.options.faces, (faces) => form.edit({ faces })} autocomplete="off" />
</Field>
