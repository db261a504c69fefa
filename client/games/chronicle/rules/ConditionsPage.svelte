<script lang="ts">
  import { chronicleRules } from '../../../../shared/games/chronicle/rules.ts';
  import Conditions from '../../../rules/Conditions.svelte';
</script>

<Conditions rules={chronicleRules} />
