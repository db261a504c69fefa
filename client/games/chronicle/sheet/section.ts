import type { Sheet } from '../../../../shared/games/chronicle/types.ts';
import type { SheetPart } from '../../../features/characters/sheet-part.ts';

export type SectionProps = SheetPart<Sheet>;
