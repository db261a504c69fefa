<script lang="ts">
  import { ghostburnRules } from '../../../shared/ghostburn/rules.ts';
  import Conditions from '../../rules/Conditions.svelte';
</script>

<Conditions rules={ghostburnRules} />
