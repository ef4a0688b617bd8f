import { NodeCompiler, type NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler';
import { join } from 'node:path';
import { DRAFT, impose, pagesTaken, type Drafted } from '../../shared/print/imposition';
import type { Artwork, Lettering, Manuscript } from '../../shared/print/manuscript';
import type { OnProgress } from '../../shared/print/paper/press';
import { columnsOn, GUTTER, MARGIN, TEXT_MARGIN } from '../../shared/print/paper/style';
import { symbolFiles } from '../../shared/print/paper/symbols';
import { asJson } from '../../shared/print/printable';
import { fontFiles, type Fonts } from './export-fonts';

const TEMPLATE = import.meta.glob<string>('../../assets/print/*.typ', {
  eager: true,
  query: '?raw',
  import: 'default',
});
/** No such folder exists: the template can read only what it is handed. */
const ROOT = join(import.meta.dirname, 'typesetting');

/** Making a compiler reads the fonts, so the last one is kept for the next export. */
let kept: { fonts: string; compiler: NodeCompiler } | undefined;

/** Typst, holding the template and one manuscript. */
export class Typesetter {
  readonly #compiler: NodeCompiler;
  readonly #manuscript: Manuscript;

  constructor(manuscript: Manuscript, fonts: Fonts) {
    const key = fonts.fallbacks.join();
    if (kept?.fonts !== key) {
      const fontArgs = [{ fontBlobs: fontFiles(fonts) }];
      kept = { fonts: key, compiler: NodeCompiler.create({ workspace: ROOT, fontArgs }) };
    }
    [this.#compiler, this.#manuscript] = [kept.compiler, manuscript];
    this.#compiler.evictCache(0);
    this.#compiler.resetShadow();
    for (const [path, source] of Object.entries(TEMPLATE))
      this.#hand(path.slice(path.lastIndexOf('/') + 1), source);
    const { parts: _, artwork: __, ...book } = manuscript;
    const measures = { margin: MARGIN, textMargin: TEXT_MARGIN, gutter: GUTTER, columns: columnsOn(book.paper) };
    const { fallbacks, missing } = fonts;
    this.#hand('book.json', asJson({ ...book, ...measures, fallbacks, borrows: missing.size > 0 }));
  }

  #hand(name: string, content: string | Buffer): void {
    this.#compiler.mapShadow(join(ROOT, name), Buffer.from(content));
  }

  #compile(main: string): NodeTypstDocument {
    const compiled = this.#compiler.compile({ mainFilePath: join(ROOT, main) });
    const { result } = compiled;
    if (result) return result;
    const faults: { message: string }[] = compiled.takeError()?.shortDiagnostics ?? [];
    if (process.env.BOOKDEBUG) console.log(JSON.stringify(faults));
    throw new Error(faults.map(({ message }) => message).join('; '));
  }

  /** Lines as an SVG of their outlines. */
  outlines(lettering: Lettering): string {
    this.#hand('lettering.json', asJson(lettering));
    return this.#compiler.plainSvg(this.#compile('lettering.typ'));
  }

  #fileOf(artwork: Artwork): string | Buffer {
    if ('picture' in artwork) return Buffer.from(artwork.picture.data, 'base64');
    return 'svg' in artwork ? artwork.svg : this.outlines(artwork.lettering);
  }

  /** Where each part falls when it is set on pages of its own. */
  #draft(): Drafted[] {
    const { parts } = this.#manuscript;
    this.#hand('draft.json', 'true');
    this.#hand('placings.json', asJson(parts.map(() => DRAFT)));
    const [spots]: [number, boolean, number, number, number][][] = this.#compiler.query(
      this.#compile('main.typ'),
      { selector: '<spots>', field: 'value' },
    );
    const drafts = parts.map((): Drafted => ({ page: 0, spots: [] }));
    for (const [part, isFirst, page, x, y] of spots ?? []) {
      const draft = drafts[part];
      if (draft && isFirst) draft.page = page;
      else draft?.spots.push({ page, x, y });
    }
    return drafts;
  }

  /** Takes the next terser text of each section that has one and runs over its page. Says whether any did. */
  #shorten(drafts: readonly Drafted[]): boolean {
    const shortened = this.#manuscript.parts.filter((part, index) => {
      const { page = 0, spots = [] } = drafts[index] ?? {};
      const blocks = part.kind === 'section' && pagesTaken(spots, page) > 1 && part.terser?.shift();
      if (blocks) this.#hand(`part${index}.json`, asJson(Object.assign(part, { blocks })));
      return blocks;
    });
    return shortened.length > 0;
  }

  /** The same manuscript always gives the same bytes: the file has no date, and holds nothing random. */
  pdf(onProgress: OnProgress): Uint8Array {
    const { parts, artwork, inks } = this.#manuscript;
    for (const [name, each] of [...artwork, ...symbolFiles(inks)]) this.#hand(name, this.#fileOf(each));
    for (const [index, part] of parts.entries()) this.#hand(`part${index}.json`, asJson(part));
    let drafts = parts.some(({ kind }) => kind === 'section') ? this.#draft() : [];
    while (this.#shorten(drafts)) drafts = this.#draft();
    onProgress(0.4);
    this.#hand('draft.json', 'false');
    this.#hand('placings.json', asJson(impose(this.#manuscript, drafts)));
    const document = this.#compile('main.typ');
    onProgress(0.8);
    return this.#compiler.pdf(document, { pdfTags: true, creationTimestamp: 0 });
  }
}
