/** docs/data.md states it. */
export const CHARACTER_FILE_CHARACTERS = 700_000;
