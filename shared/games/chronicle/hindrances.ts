// What conditions, light, weather and a roller's own hurts do to a test.
import { isSame } from '../../basics/changes.ts';
import { sentenceCase } from '../../basics/text.ts';
import type { Given } from '../../features/checks/game.ts';
import type { Table } from '../../features/checks/table.ts';
import { conditionFrom } from '../../features/conditions/catalogue.ts';
import { conditionInfluences } from '../../features/conditions/evaluate.ts';
import { conditionBehind, type Influence } from '../../features/conditions/influence.ts';
import { weatherOn } from '../../features/weather/reach.ts';
import type { EnvironmentCondition } from '../../features/weather/vocabulary.ts';
import type { Need } from './choices.ts';
import { talliesOf } from './conditions.ts';
import { harmPenalties } from './hazards/harm.ts';
import type { Chronicle, ChronicleCharacter, Readings } from './types.ts';

type Hindrances = Readings['hindrances'];

const TALLIES = ['injuries', 'wounds', 'fatigue', 'frustration'] as const;
const NO_TALLIES = { injuries: 0, wounds: 0, fatigue: 0, frustration: 0 };

const LIGHTING: Partial<Record<EnvironmentCondition, string>> = { DIM: 'Dim light', DARK: 'Darkness' };

export function hindrancesOf(
  {
    environment,
    houseRules: { dimPenalty, darkPenalty },
  }: Pick<Table<Chronicle>, 'environment' | 'houseRules'>,
  roller: Pick<ChronicleCharacter, 'sheet' | 'indoors' | 'lit'> | null,
): Hindrances {
  const sheet = roller?.sheet;
  const tallies: Hindrances['tallies'] = {};
  for (const tally of TALLIES) if (sheet?.[tally]) tallies[tally] = sheet[tally];
  return {
    weather: weatherOn(environment, roller),
    dimPenalty,
    darkPenalty,
    tallies,
    harm: (sheet ? harmPenalties(sheet.harm) : []).map(({ name, abilities, tags }) => ({
      name,
      any: [...abilities, ...tags.map(sentenceCase)],
    })),
  };
}

export interface Surroundings extends Pick<Given, 'definitions' | 'rollerConditions' | 'targetConditions'> {
  readings: { hindrances: Hindrances };
}

export function influencesOn(around: Surroundings, tags: readonly string[]): Influence[] {
  const { hindrances } = around.readings;
  // Rain, fog and wind have no rules here, unless a GM defines a condition with their name.
  const weather = hindrances.weather.map((each) => ({ name: LIGHTING[each] ?? sentenceCase(each) }));
  const harm = hindrances.harm.map(({ name, any }) =>
    conditionFrom({ name, rules: [{ kind: 'PENALTY_DICE', any }] }),
  );
  const find = (name: string) => harm.find((each) => each.name === name) ?? around.definitions.find(name);
  const tallies = talliesOf({ ...NO_TALLIES, ...hindrances.tallies });
  const light = new Map([
    ['Dim light', hindrances.dimPenalty],
    ['Darkness', hindrances.darkPenalty],
  ]);

  return conditionInfluences(
    { find },
    { own: [...around.rollerConditions, ...weather], target: around.targetConditions, tags },
  )
    .map((influence) => {
      const condition = conditionBehind(influence) ?? '';
      const tally = tallies.find(({ name }) => name === condition);
      if (tally) return { ...influence, source: tally.words, amount: influence.amount * tally.count };
      return { ...influence, amount: light.get(condition) ?? influence.amount };
    })
    .filter(({ amount }) => amount !== 0);
}

/** Whether marking a test with this need, on top of its other tags, would change anything. */
export function needMatters(around: Surroundings, tags: readonly string[], need: Need): boolean {
  const others = tags.filter((tag) => tag !== sentenceCase(need));
  return !isSame(influencesOn(around, others), influencesOn(around, [...others, sentenceCase(need)]));
}
