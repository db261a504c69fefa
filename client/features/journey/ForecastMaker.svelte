<script lang="ts">
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { forecastForm } from './forecast-form.ts';
  import ForecastFields from './ForecastFields.svelte';

  const table = useTable();
  const draft = useDraft('forecast', () =>
    forecastForm(table.view, table.view.forecastSource?.climate ?? 'TEMPERATE'),
  );
  const last = $derived(table.view.forecast.at(-1));

  async function make(event: SubmitEvent) {
    event.preventDefault();
    const { climate, season, days, startNow } = draft.value;
    if (climate && (await table.send('generateForecast', { climate, season, days, startNow }))) draft.clear();
  }
</script>

<form class="stack tight" aria-label="A new forecast" onsubmit={make}>
  <ForecastFields bind:form={draft.value} />
  <div class="row spread">
    <p class="muted small" role="status">
      {last ? `The forecast runs to day ${last.day}.` : 'With no forecast, the weather stays as it is.'}
    </p>
    <button disabled={!draft.value.climate}>{last ? 'Replace the forecast' : 'Make the forecast'}</button>
  </div>
</form>
