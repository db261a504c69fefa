import type { Sheet } from '../../../../shared/games/ghostburn/schema.ts';
import type { SheetPart as AnySheetPart } from '../../../features/characters/sheet-part.ts';

export type SheetPart = AnySheetPart<Sheet>;
