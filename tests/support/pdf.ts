import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

const open = (bytes) => getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;

/** A PDF as a viewer reads it. Places are in points from the top left, and `turn` is clockwise in degrees. */
export async function readPdf(bytes) {
  const document = await open(bytes);
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const [, , width, height] = page.view;
    const runs = (await page.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, transform: [a, b, , , x, y], width }) => ({
        text: str,
        x,
        y: height - y,
        width,
        size: Math.hypot(a, b),
        turn: (360 - Math.round((Math.atan2(b, a) * 180) / Math.PI)) % 360,
      }));
    pages.push({ width, height, runs, text: runs.map(({ text }) => text).join(' ') });
  }
  const preferences = await document.getViewerPreferences();
  await document.destroy();
  return { pages, preferences, text: pages.map(({ text }) => text).join(' ') };
}

/** Paints the first page, and gives a function that counts the dark pixels in an area. */
export async function inkOf(bytes, scale = 2) {
  const document = await open(bytes);
  const page = await document.getPage(1);
  const viewport = page.getViewport({ scale });
  const { context } = document.canvasFactory.create(Math.ceil(viewport.width), Math.ceil(viewport.height));
  await page.render({ canvasContext: context, viewport }).promise;
  return ({ x, y, width, height }) => {
    const { data } = context.getImageData(...[x, y, width, height].map((length) => Math.round(length * scale)));
    return data.filter((value, at) => at % 4 === 1 && value < 160).length;
  };
}

const words = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The words of `text` that `printed` holds too few times. */
export function lostWords(text, printed) {
  const counts = new Map();
  for (const word of words(printed)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return words(text).filter((word) => counts.set(word, (counts.get(word) ?? 0) - 1).get(word) < 0);
}
