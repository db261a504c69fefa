import type { z } from 'zod';
import * as view from '../../shared/engine/entry.ts';
import { builder } from './builder.ts';
import { outputFields } from './from-zod.ts';

export const LogEntryRef = builder.interfaceRef<view.EntryView>('LogEntry').implement({
  description: 'One thing that happened, as this viewer may see it.',
  fields: (t) => outputFields(t, view.entryFields),
});

export const RollRef = builder.interfaceRef<view.EntryView>('Roll').implement({
  description: 'Plain dice, a check or a test. Fields that the viewer may not see are null.',
  interfaces: [LogEntryRef],
  fields: (t) => outputFields(t, view.rollFields),
});

const entryType = (name: view.EntryView['__typename'], description: string, shape: z.ZodRawShape) =>
  builder.objectRef<view.EntryView>(name).implement({
    description,
    interfaces: name.endsWith('Roll') ? [LogEntryRef, RollRef] : [LogEntryRef],
    fields: (t) => outputFields(t, shape),
  });

entryType('DiceRoll', 'A roll of plain dice.', {});
entryType('EnvironmentChange', 'A GM set the weather or light.', view.environmentFields);
export const CheckRollRef = entryType(
  'CheckRoll',
  "A check or test by the game's rules.",
  view.checkRollFields,
);
export const ChatMessageRef = entryType('ChatMessage', 'Something said to the table.', view.chatFields);
export const TableChangeRef = entryType('TableChange', 'Any other change to the session.', view.changeFields);
