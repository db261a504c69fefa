import { mutationDocument } from '../../net/api.ts';

export const DOWNLOADS = '{ session { downloads { format path fileName } } }';
export const CHARACTER_FILE = 'query($id: ID!) { session { characterFile(characterId: $id) } }';
export const CHARACTER_FORMATS = '{ session { characterFormats } }';
export const IMPORT_CHARACTER = mutationDocument('importCharacter', 'summary details');
export const IMPORT_TERMS = '{ server { needsHostKey } archiveImport { path hostKeyHeader maxBytes } }';
export const DELETE_SESSION = 'mutation($input: DeleteSessionInput!) { deleteSession(input: $input) }';
