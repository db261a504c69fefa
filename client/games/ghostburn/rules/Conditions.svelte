<script lang="ts">
  import { ghostburnRules } from '../../../../shared/games/ghostburn/rules.ts';
  import Conditions from '../../../rules/Conditions.svelte';
</script>

<Conditions rules={ghostburnRules} />
