/** A name that every file system takes: "Night Market" and "csv" give "night-market.csv". */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['untitled'];
  return `${words.join('-')}.${extension}`;
}
