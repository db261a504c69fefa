<!-- What every game's sheet is edited through. It gathers the edits, and asks before one that kills. -->
<script lang="ts" generics="Sheet extends object">
  import { untrack, type Snippet } from 'svelte';
  import type { CharacterView } from '../../../shared/features/characters/schema.ts';
  import { isDeadIn } from '../../../shared/features/characters/standing.ts';
  import type { CommandName } from '../../../shared/session.ts';
  import { Gathered } from '../../table/gathered.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Question from '../../ui/Question.svelte';
  import type { SheetPart } from './sheet-part.ts';

  interface Props {
    character: CharacterView & { sheet: Sheet };
    command: CommandName;
    children: Snippet<[SheetPart<Sheet>]>;
  }
  let { character, command, children }: Props = $props();
  const { rules } = useTable().ui;
  const characterId = untrack(() => character.id);
  const editor = new Gathered(
    () => character.sheet,
    untrack(() => ({ command, about: { characterId } })),
  );
  let question: Question;

  const isDead = (sheet: Sheet) => isDeadIn(rules, { ...character, sheet });

  function edit(edits: Partial<Sheet>) {
    if (isDead(editor.value) || !isDead({ ...editor.value, ...edits })) return editor.edit(edits);
    const { name } = character;
    const warning = `With that change ${name} is dead, and any rolls asked of them are withdrawn.`;
    return question.askFirst(`Kill ${name}`, warning, () => editor.save(edits));
  }
</script>

{@render children({ characterId, sheet: editor.value, stored: character.sheet, edit, save: editor.save })}
<Question bind:this={question} />
