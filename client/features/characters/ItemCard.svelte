<!-- One item of a list on a sheet: its name, its own fields, and a button that removes it. -->
<script lang="ts" generics="List extends string, Each extends Item">
  import type { Snippet } from 'svelte';
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { withoutItem, type Item } from '../../../shared/engine/edits/items.ts';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import SavedText from '../../ui/SavedText.svelte';
  import type { SheetPart } from './sheet-part.ts';

  type Lists = Record<List, Each[]>;

  interface Props {
    part: SheetPart<NoInfer<Lists>>;
    list: List;
    item: Each;
    children: Snippet<[(edits: Partial<Each>) => unknown]>;
  }
  let { part, list, item, children }: Props = $props();

  const holding = (items: Each[]) => ({ [list]: items }) as Partial<NoInfer<Lists>>;
  const changed = (edits: object) =>
    holding(part.sheet[list].map((each) => (each.id === item.id ? { ...each, ...edits } : each)));
</script>

<div class="card stack tight" role="group" aria-label={item.name}>
  <div class="heading row nowrap">
    <SavedText
      label="Name"
      hideLabel
      name="{list}.{item.id}.name"
      of={part.characterId}
      value={item.name}
      maxlength={TEXT_LIMITS.name}
      save={(name) => part.save(changed({ name }))}
    />
    <RemoveButton
      label="Remove {item.name}"
      onclick={() => part.edit(holding(withoutItem(part.sheet[list], item.id)))}
    />
  </div>
  <div class="row bottom">{@render children((edits) => part.edit(changed(edits)))}</div>
</div>

<style>
  .heading {
    align-items: start;
    font-weight: 700;
  }
</style>
