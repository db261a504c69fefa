<!-- Bare, since a table's first moment is spent drawing it. -->
<script lang="ts">
  let { message = 'Finding the table…' }: { message?: string } = $props();
</script>

<main class="page">
  <p class="muted" role="status">{message}</p>
  <a href="/">Home page</a>
</main>

<style>
  main {
    display: grid;
    max-width: 28rem;
    min-height: 100dvh;
    place-content: center;
    gap: var(--space-4);
    text-align: center;
  }
</style>
