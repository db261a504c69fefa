// What a GM does to a journey and to the weather ahead. An advance's own facts are in `account-facts.ts`.
import { z } from 'zod';
import { choice, name } from '../../basics/fields.ts';
import { plural, sentenceCase } from '../../basics/text.ts';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { formatHours, formatMoment } from '../clock/time.ts';
import { minute } from './account-schema.ts';
import { describeRuleChanges, TRAVEL_RULE_NAMES } from './describe-rules.ts';
import { travelRules } from './plan-schema.ts';
import { forecastDay, forecastSource } from './schema.ts';
import { ROAD_NEWS, withTitle } from './title.ts';
import { describeForecastDay } from './weather.ts';

const title = open(z.string().nullable());

export const journeyBegun = fact('journeyBegun', {
  secrecy: 'OPEN',
  params: { title },
  words: ({ title }) => withTitle('The party sets out', title),
  story: { as: 'EVENT' },
  news: ROAD_NEWS,
});

export const marchAlreadyDone = fact('marchAlreadyDone', {
  secrecy: 'OPEN',
  params: { campUntil: open(minute) },
  words: ({ campUntil }) =>
    `The day's march is already done, so the party camps until ${formatMoment(campUntil)}`,
  news: ROAD_NEWS,
});

const planChange = {
  params: { title },
  words: ({ title }: { title: string | null }) => withTitle('The plan changes', title),
};

export const planChanged = fact('planChanged', { ...planChange, secrecy: 'OPEN', news: ROAD_NEWS });

export const hiddenPlanChanged = fact('hiddenPlanChanged', { ...planChange, secrecy: 'GM_ONLY' });

export const roadLeft = fact('roadLeft', {
  secrecy: 'OPEN',
  params: {},
  words: () => 'The party turns off its road',
  story: { as: 'EVENT' },
  news: ROAD_NEWS,
});

export const roadSecrecyChanged = fact('roadSecrecyChanged', {
  secrecy: 'OPEN',
  params: { hidden: open(z.boolean()) },
  words: ({ hidden }) => `The road ahead is ${hidden ? 'hidden' : 'shown'}`,
});

/** `forcedMinutes` is how far past the day's march the party means to go. */
export const campStruck = fact('campStruck', {
  secrecy: 'OPEN',
  params: { forcedMinutes: open(z.int()) },
  words: ({ forcedMinutes }) =>
    forcedMinutes > 0 ? `The party pushes on for ${formatHours(forcedMinutes)}` : 'The party strikes camp',
  news: ROAD_NEWS,
});

export const journeyEnded = fact('journeyEnded', {
  secrecy: 'OPEN',
  params: { title, arrived: open(z.boolean()) },
  words: ({ title }) => withTitle('The journey is over', title),
  story: { as: ({ arrived }) => (arrived ? null : 'EVENT') },
  news: ROAD_NEWS,
});

export const rollsLeftToServer = fact('rollsLeftToServer', {
  secrecy: 'OPEN',
  params: {},
  words: () => 'The server rolls for the rest',
});

export const travelRulesChanged = fact('travelRulesChanged', {
  secrecy: 'OPEN',
  params: {
    rules: open(travelRules),
    changed: open(z.array(choice('TravelRuleName', 'A field of the travel rules.', TRAVEL_RULE_NAMES))),
  },
  words: ({ rules, changed }) => describeRuleChanges(rules, changed),
});

export const forecastMade = fact('forecastMade', {
  secrecy: 'GM_ONLY',
  params: { source: open(forecastSource), days: open(z.int()) },
  words: ({ source: { climate, season }, days }) =>
    `Forecast: ${sentenceCase(`${climate} ${season}`)}, ${plural(days, 'day')}`,
});

export const forecastEdited = fact('forecastEdited', {
  secrecy: 'GM_ONLY',
  params: { forecast: open(forecastDay) },
  words: ({ forecast }) => `Forecast for day ${forecast.day}: ${describeForecastDay(forecast)}`,
});

export const forecastCleared = fact('forecastCleared', {
  secrecy: 'GM_ONLY',
  params: {},
  words: () => 'The forecast is cleared',
});

const presetFact = (type: string, done: string) =>
  fact(type, {
    secrecy: 'GM_ONLY',
    params: { name: open(name) },
    words: ({ name }) => `The weather preset ${name} is ${done}`,
  });

export const weatherPresetSaved = presetFact('weatherPresetSaved', 'saved');
export const weatherPresetDeleted = presetFact('weatherPresetDeleted', 'deleted');
