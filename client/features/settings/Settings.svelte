<script lang="ts">
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import SavedText from '../../ui/SavedText.svelte';

  const table = useTable();
  const { name, settings } = $derived(table.view);
</script>

<p class="muted small">
  {table.isGm ? 'Each change counts at once, and can be undone in the log.' : 'Only a GM can change these.'}
</p>
<SavedText
  label="Session name"
  name="name"
  value={name}
  maxlength={TEXT_LIMITS.name}
  readonly={!table.isGm}
  save={(name) => table.send('renameSession', { name })}
/>
<label>
  <input
    type="checkbox"
    checked={settings.realDice}
    disabled={!table.isGm}
    onchange={({ currentTarget }) => table.send('setSettings', { realDice: currentTarget.checked })}
  />
  Players may enter the faces of real dice
</label>
<h3>House rules</h3>
<table.ui.HouseRules editable={table.isGm} />
