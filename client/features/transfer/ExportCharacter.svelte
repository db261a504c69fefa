<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { messageOf } from '../../../shared/basics/refusal.ts';
  import { fileName } from '../../../shared/features/transfer/file-name.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { toast } from '../../ui/messages.svelte.ts';
  import { CHARACTER_FILE } from './documents.ts';
  import { save } from './save.ts';

  let { character }: { character: { id: string; name: string } } = $props();
  const table = useTable();

  const onclick = () =>
    table.query<{ session: { characterFile: string } }>(CHARACTER_FILE, { id: character.id }).then(
      ({ session }) =>
        save(
          fileName(character.name, 'json'),
          new Blob([session.characterFile], { type: 'application/json' }),
        ),
      (error) => toast(messageOf(error), 'bad'),
    );
</script>

<button type="button" {onclick}><Download /> Export</button>
