// The names that a game's commands take.
import type { Game } from '../../shared/engine/game.ts';
import { FORBID } from '../../shared/features/conditions/influence.ts';
import { conditionDefinition } from '../../shared/features/conditions/schema.ts';
import type { TurnKind } from '../../shared/features/turns/game.ts';
import { environmentCondition } from '../../shared/features/weather/schema.ts';
import { gameOf } from '../../shared/session.ts';
import { builder } from './builder.ts';
import { enumType, outputType } from './from-zod.ts';
import { GameRef } from './session.ts';

const TurnKindRef = builder.objectRef<TurnKind>('TurnKind').implement({
  description: 'One way of taking turns.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'For `startTurns`.' }),
    name: t.exposeString('name', { description: 'Its name for people.' }),
  }),
});

const GameRulesRef = builder.objectRef<Game>('GameRules').implement({
  description: "The names that a game's commands take.",
  fields: (t) => ({
    name: t.exposeString('name', { description: "The game's name." }),
    conditions: t.expose('conditions', {
      type: [outputType(conditionDefinition)],
      description: 'Its built-in conditions.',
    }),
    tags: t.exposeStringList('tags', { description: 'The tags that a condition can match a roll on.' }),
    effects: t.stringList({
      description: 'The kinds of effect that a condition or an extra modifier can have.',
      resolve: ({ effects }) => [...Object.keys(effects), FORBID],
    }),
    attitudes: t.exposeStringList('attitudes', { description: 'From the warmest to the coldest.' }),
    weather: t.expose('weather', {
      type: [enumType(environmentCondition)],
      description: 'The environment conditions that it offers.',
    }),
    turnKinds: t.expose('turnKinds', { type: [TurnKindRef], description: 'Its ways of taking turns.' }),
  }),
});

builder.queryField('gameRules', (t) =>
  t.field({
    type: GameRulesRef,
    description: "A game's conditions, tags and other names. It needs no token.",
    args: { game: t.arg({ type: GameRef, required: true, description: 'Which game.' }) },
    resolve: (_root, args) => gameOf(args),
  }),
);
