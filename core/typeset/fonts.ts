import { Font, type Glyph } from './font.ts';

export const FONT_STYLES = ['regular', 'bold', 'italic', 'boldItalic', 'display'] as const;
export type FontStyle = (typeof FONT_STYLES)[number];

export interface FontFiles {
  styles: Record<FontStyle, Uint8Array>;
  /** Tried in order for a character that a style lacks. */
  fallbacks: Uint8Array[];
}

export interface KernedGlyph {
  glyph: Glyph;
  /** Added to the glyph's advance. */
  kerning: number;
}

/** A style of type: its own font, then the fonts that fill its gaps. */
export class Typeface {
  readonly #font: Font;
  readonly #fallbacks: Font[];
  readonly #glyphs = new Map<string, Glyph>();
  readonly #widths = new Map<string, number>();

  constructor(font: Font, fallbacks: Font[]) {
    this.#font = font;
    this.#fallbacks = fallbacks;
  }

  glyph(character: string): Glyph {
    let glyph = this.#glyphs.get(character);
    if (!glyph) {
      const covers = (font: Font) => font.glyph(character).id !== 0;
      glyph = ([this.#font, ...this.#fallbacks].find(covers) ?? this.#font).glyph(character);
      this.#glyphs.set(character, glyph);
    }
    return glyph;
  }

  /** Spaces are not kerned, so a line is as wide as the sum of its words. */
  shape(text: string): KernedGlyph[] {
    const shaped: KernedGlyph[] = [];
    let previous: KernedGlyph | undefined;
    for (const character of text) {
      const current = { glyph: this.glyph(character), kerning: 0 };
      if (previous?.glyph.font === current.glyph.font && character !== ' ' && previous.glyph.text !== ' ') {
        previous.kerning = current.glyph.font.kerning(previous.glyph, current.glyph);
      }
      shaped.push(current);
      previous = current;
    }
    return shaped;
  }

  /** The text's width at size 1. */
  measure(text: string, tracking = 0): number {
    let width = this.#widths.get(text);
    if (width === undefined) {
      width = this.shape(text).reduce((sum, { glyph, kerning }) => sum + glyph.advance + kerning, 0);
      this.#widths.set(text, width);
    }
    return tracking ? width + tracking * [...text].length : width;
  }
}

export type Fonts = Record<FontStyle, Typeface>;

export function loadFonts({ styles, fallbacks }: FontFiles): Fonts {
  const regular = new Font(styles.regular);
  const bold = new Font(styles.bold);
  const extra = fallbacks.map((bytes) => new Font(bytes));
  return {
    regular: new Typeface(regular, extra),
    bold: new Typeface(bold, [regular, ...extra]),
    italic: new Typeface(new Font(styles.italic), [regular, ...extra]),
    boldItalic: new Typeface(new Font(styles.boldItalic), [bold, regular, ...extra]),
    display: new Typeface(new Font(styles.display), [bold, regular, ...extra]),
  };
}

/** Why a file cannot serve as a fallback font, if it cannot. */
export function fontFault(bytes: Uint8Array): string | undefined {
  try {
    const { parsed } = new Font(bytes);
    if (parsed.type !== 'TTF') return 'Web fonts (WOFF) cannot be put into a PDF.';
    parsed.createSubset().encode();
    return undefined;
  } catch {
    return 'This is not a TrueType or OpenType font with outlines.';
  }
}
