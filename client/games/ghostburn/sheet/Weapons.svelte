<script lang="ts">
  import type { SheetPart } from './edit.ts';
  import Entries from './Entries.svelte';
  import { STARTER_WEAPONS } from './starters.ts';
  import WeaponFields from './WeaponFields.svelte';

  const part: SheetPart = $props();
</script>

<Entries label="Weapons" {part} list="weapons" entries={part.sheet.weapons} starters={STARTER_WEAPONS}>
  {#snippet fields(weapon, change)}
    <WeaponFields {weapon} {change} />
  {/snippet}
</Entries>
