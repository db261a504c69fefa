// The upgrade's door for a JSON log of format 1.
import { backupRestored, sessionImported } from '../features/transfer/facts.ts';
import { OLD_IMPORT_LINE } from './lines.ts';

/** The facts of an old entry, as far as verifying reads them. One flag stood for an import and a restore alike. */
export const oldLoggedFacts = ({ imported, summary }: Record<string, unknown>): { type: string }[] =>
  imported === true ? [(summary === OLD_IMPORT_LINE ? sessionImported : backupRestored).make({})] : [];
