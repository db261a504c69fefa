import type { z } from 'zod';
import { changeFields, entryFields, type EntryView } from '../../shared/engine/entry.ts';
import { involvedFields } from '../../shared/features/characters/entry.ts';
import { chatFields } from '../../shared/features/chat/entry.ts';
import { applyingFields } from '../../shared/features/checks/entry.ts';
import { checkRollFields, rollFields } from '../../shared/features/rolls/entry-schema.ts';
import { changedEnvironmentFields, environmentFields } from '../../shared/features/weather/entry.ts';
import { builder } from './builder.ts';
import { outputFields } from './from-zod.ts';

export const LogEntryRef = builder.interfaceRef<EntryView>('LogEntry').implement({
  description: 'One thing that happened, as this viewer may see it.',
  fields: (t) => outputFields(t, { ...entryFields, ...involvedFields }),
});

export const RollRef = builder.interfaceRef<EntryView>('Roll').implement({
  description: 'Plain dice, a check or a test. Fields that the viewer may not see are null.',
  interfaces: [LogEntryRef],
  fields: (t) => outputFields(t, rollFields),
});

const entryType = (name: EntryView['__typename'], description: string, shape: z.ZodRawShape) =>
  builder.objectRef<EntryView>(name).implement({
    description,
    interfaces: name.endsWith('Roll') ? [LogEntryRef, RollRef] : [LogEntryRef],
    fields: (t) => outputFields(t, shape),
  });

entryType('DiceRoll', 'A roll of plain dice.', {});
entryType('EnvironmentChange', 'A GM set the weather or light.', environmentFields);
export const CheckRollRef = entryType('CheckRoll', "A check or test by the game's rules.", checkRollFields);
export const ChatMessageRef = entryType('ChatMessage', 'Something said to the table.', chatFields);
export const TableChangeRef = entryType('TableChange', 'Any other change to the session.', {
  ...changeFields,
  ...applyingFields,
  ...changedEnvironmentFields,
});
