const LONGEST_NAME = 80;

/** A title without the characters that some file system refuses. */
export function fileNameOf(title: string): string {
  const name = title.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').slice(0, LONGEST_NAME);
  return name.replace(/^[\s.]+|[\s.]+$/g, '') || 'Ruledeck';
}
