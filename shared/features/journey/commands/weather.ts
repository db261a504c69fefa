import type { z } from 'zod';
import { isSame } from '../../../basics/changes.ts';
import { editsOf, id, list, maybe, name, withEdits } from '../../../basics/fields.ts';
import { refuse } from '../../../basics/refusal.ts';
import { foldName } from '../../../basics/text.ts';
import { command } from '../../../engine/command.ts';
import { changeEnvironment } from '../../weather/change.ts';
import { environment, environmentCondition } from '../../weather/schema.ts';
import { ENVIRONMENT_CONDITIONS } from '../../weather/vocabulary.ts';
import { forecastCleared, forecastEdited, weatherPresetDeleted, weatherPresetSaved } from '../facts.ts';
import { JOURNEY_LIMITS } from '../limits.ts';
import { forecastDay, forecastFields, skyCondition } from '../schema.ts';
import { followForecast, isNightDark, makeForecast, withDarkness } from '../sky.ts';
import { forecastDayAt, forecastFor, SKY_CONDITIONS, switched } from '../weather.ts';

const common = { who: 'GM', kind: 'JOURNEY', undoable: true } as const;

const switchesOf = <Condition extends z.ZodType>(condition: Condition) => ({
  add: list(condition, 20).describe('Conditions to switch on.'),
  remove: list(condition, 20).describe('Conditions to switch off. One that is also in `add` stays on.'),
});

const editEnvironment = command({
  ...common,
  name: 'editEnvironment',
  description:
    "GM only. Changes only the parts of the environment that are named, so that two GMs' changes both land.",
  kind: 'ENVIRONMENT',
  input: { ...editsOf(environment.omit({ conditions: true }).shape), ...switchesOf(environmentCondition) },
  run(draft, { add, remove, ...edits }) {
    const before = draft.state.environment;
    const conditions = switched(ENVIRONMENT_CONDITIONS, before.conditions, { add, remove });
    const after = { ...withEdits(before, edits), conditions };
    if (isSame(before, after)) refuse('NO_EFFECT', 'The weather is already like that.');
    changeEnvironment(draft, after);
  },
});

const generateForecast = command({
  ...common,
  name: 'generateForecast',
  description:
    'GM only. Replaces the forecast, which only GMs see. It changes the weather at each dawn and dusk.',
  input: forecastFields,
  run: (draft, order) => makeForecast(draft, order, draft.surroundings.die),
});

const editForecast = command({
  ...common,
  name: 'editForecast',
  description: "GM only. Changes the fields of one forecast day that are given. Today's take effect at once.",
  input: { ...editsOf(forecastDay.shape), day: forecastDay.shape.day, ...switchesOf(skyCondition) },
  run(draft, { add, remove, ...edits }) {
    const { forecast, clock, travelRules } = draft.state;
    const today = forecastDayAt(clock.minute, travelRules);
    if (edits.day < today) refuse('BAD_USER_INPUT', `Day ${edits.day} has already happened.`);
    const before =
      forecastFor(forecast, edits.day) ?? refuse('NOT_FOUND', `The forecast has no day ${edits.day}.`);
    const wanted = withEdits(before, edits);
    const after = { ...wanted, conditions: switched(SKY_CONDITIONS, wanted.conditions, { add, remove }) };
    draft.set('forecast', forecast.with(forecast.indexOf(before), after));
    draft.record(forecastEdited, { forecast: after });
    if (after.day === today) followForecast(draft);
  },
});

const clearForecast = command({
  ...common,
  name: 'clearForecast',
  description: 'GM only. Drops the forecast, so that the weather stays until it is set by hand.',
  input: {},
  run(draft) {
    draft.set('forecast', []);
    draft.record(forecastCleared, {});
  },
});

const saveWeatherPreset = command({
  ...common,
  name: 'saveWeatherPreset',
  description: 'GM only. Saves an environment under a name, in place of any preset with that name.',
  input: {
    name: name.describe('What to call it.'),
    environment: maybe(environment).describe('The present one, if it is null.'),
  },
  run(draft, input) {
    const { weatherPresets } = draft.state;
    const namesake = weatherPresets.find((each) => foldName(each.name) === foldName(input.name));
    if (!namesake && weatherPresets.length >= JOURNEY_LIMITS.presets)
      refuse(
        'LIMIT_EXCEEDED',
        `A session holds at most ${JOURNEY_LIMITS.presets} weather presets. Delete one first.`,
      );
    draft.put('weatherPresets', {
      id: namesake?.id ?? draft.newId('preset'),
      name: input.name,
      environment: input.environment ?? draft.state.environment,
    });
    draft.record(weatherPresetSaved, { name: input.name });
  },
});

const presetId = id.describe("The preset's id.");

const applyWeatherPreset = command({
  ...common,
  name: 'applyWeatherPreset',
  description: "GM only. Sets the environment from a preset. The night's darkness stays.",
  kind: 'ENVIRONMENT',
  input: { presetId },
  run(draft, input) {
    const { environment } = draft.get('weatherPresets', input.presetId);
    const { clock, travelRules } = draft.state;
    const night = isNightDark(clock.minute, travelRules);
    changeEnvironment(draft, night ? withDarkness(environment, true) : environment);
  },
});

const deleteWeatherPreset = command({
  ...common,
  name: 'deleteWeatherPreset',
  description: 'GM only. Deletes a weather preset.',
  input: { presetId },
  run(draft, input) {
    draft.record(weatherPresetDeleted, { name: draft.get('weatherPresets', input.presetId).name });
    draft.remove('weatherPresets', input.presetId);
  },
});

export const weatherCommands = [
  editEnvironment,
  generateForecast,
  editForecast,
  clearForecast,
  saveWeatherPreset,
  applyWeatherPreset,
  deleteWeatherPreset,
] as const;
