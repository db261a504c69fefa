import type { Plugin } from 'vite';

type Shape = [tag: string, attributes: Record<string, string>];

const ICON_FILE = /@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/;

function markupOf([tag, attributes]: Shape): string {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return `<${tag} ${pairs.join(' ')} />`;
}

/**
 * Turns each Lucide icon into fixed markup, which a page clones. The library's own component works out every
 * attribute as it mounts, which is a fifth of the script that opens a table. Icons so take no props: style `.lucide`.
 */
export const fixedIcons: Plugin = {
  name: 'fixed-icons',
  enforce: 'pre',
  transform: {
    filter: { id: ICON_FILE },
    handler(source, file) {
      const data = /__iconData = (\{.*\});/.exec(source)?.[1] ?? this.error(`No icon data in ${file}`);
      const shapes = (JSON.parse(data) as { node: Shape[] }).node.map(markupOf).join('');
      return `<svg class="lucide" viewBox="0 0 24 24" width="16" height="16" aria-hidden="true">${shapes}</svg>`;
    },
  },
};
