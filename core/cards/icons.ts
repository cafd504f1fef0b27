/** The shapes of game-icons.net by name, as SVG path data on a square of 512. */
export type Icons = Map<string, string>;

interface IconifySet {
  icons: Record<string, { body: string }>;
}

/** Reads the icons.json of @iconify-json/game-icons, in which every icon is a single path. */
export function readIcons(bytes: Uint8Array): Icons {
  const { icons }: IconifySet = JSON.parse(new TextDecoder().decode(bytes));
  const shape = (body: string) => body.slice(body.indexOf(' d="') + 4, body.lastIndexOf('"'));
  return new Map(Object.entries(icons).map(([name, { body }]) => [name, shape(body)]));
}
