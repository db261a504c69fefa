import { rankOf } from '../sheet.ts';
import type { Sheet } from '../types.ts';
import type { Body } from './harm.ts';

export function bodyOf(sheet: Sheet): Body {
  const { fatigue, injuries, wounds, harm } = sheet;
  return { endurance: rankOf(sheet, 'Endurance'), fatigue, injuries, wounds, harm };
}

export const withBody = (sheet: Sheet, { endurance, fatigue, injuries, wounds, harm }: Body): Sheet => ({
  ...sheet,
  fatigue,
  injuries,
  wounds: Math.min(wounds, Math.max(endurance, sheet.wounds)),
  harm,
});
