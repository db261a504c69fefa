<script lang="ts" module>
  export interface SingleUseCode {
    code: string;
    expiresAt: string;
  }
</script>

<script lang="ts">
  import type { Invites } from './invites.svelte.ts';
  import ShareLink from './ShareLink.svelte';

  let { code, expiresAt, invites }: SingleUseCode & { invites: Invites } = $props();
  const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<ShareLink {code} link={invites.linkFor(code)} />
<p class="muted small">It works once, until {moment.format(Date.parse(expiresAt))}.</p>
