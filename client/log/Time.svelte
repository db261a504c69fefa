<script lang="ts" module>
  /** A page's first date format is slow to make, so none is made before it is needed. */
  function formatter(options: Intl.DateTimeFormatOptions) {
    let made: Intl.DateTimeFormat | undefined;
    return (moment: number) => (made ??= new Intl.DateTimeFormat(undefined, options)).format(moment);
  }

  const today = formatter({ timeStyle: 'short' });
  const earlier = formatter({ day: 'numeric', month: 'short' });
  const inFull = formatter({ dateStyle: 'long', timeStyle: 'medium' });
  const HALF_A_DAY_MS = 12 * 60 * 60 * 1000;
</script>

<script lang="ts">
  let { at }: { at: string } = $props();
  const moment = $derived(Date.parse(at));
</script>

<time class="muted number" datetime={at} title={inFull(moment)}>
  {(Date.now() - moment < HALF_A_DAY_MS ? today : earlier)(moment)}
</time>

<style>
  time {
    flex: none;
    white-space: nowrap;
    font-size: 0.6875rem;
  }
</style>
