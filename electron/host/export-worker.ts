import { fail, ok, type Result } from '../../shared/base/result';
import type { Order } from '../../shared/export/order';
import type { SentOrder } from '../../shared/ipc/export';
import { svgOf } from '../../shared/print/paper/svg';
import type { Preview } from '../../shared/print/preview';
import { prove, runExport, type Proof } from './export-job';
import { serveTasks } from './serve-tasks';

const PREVIEWED_CHARACTERS = 30_000;

let shown: Proof | undefined;

const report = (progress: number): void => process.parentPort.postMessage({ progress });

function orderOf(sent: SentOrder): Order {
  // The editor made the JSON and the ids from a source that it had already checked.
  return { ...sent, source: JSON.parse(sent.source) } as Order;
}

function previewOf(proof: Proof): Preview {
  const { pages = [], tooSmall = false } = 'publication' in proof ? proof.publication : {};
  const texts =
    'text' in proof ? [{ path: '', text: proof.text }] : 'files' in proof ? proof.files : [];
  return {
    notes: proof.notes,
    pages: pages.map(({ width, height }) => ({ width, height })),
    texts: texts.map(({ path, text }) => ({
      path,
      text: text.length > PREVIEWED_CHARACTERS ? `${text.slice(0, PREVIEWED_CHARACTERS)}…` : text,
    })),
    tooSmall,
  };
}

const tasks = {
  preview(order: SentOrder): Result<Preview> {
    const proof = prove(orderOf(order), report);
    shown = proof.ok ? proof.value : undefined;
    return proof.ok ? ok(previewOf(proof.value)) : proof;
  },
  page(index: number): Result<string> {
    const drawn = shown && 'publication' in shown ? shown : undefined;
    const page = drawn?.publication.pages[index];
    return page ? ok(svgOf(page, drawn.fonts, '')) : fail('That page is no longer laid out.');
  },
  // Laid out afresh, so that the bytes cannot depend on which pages were looked at.
  make: (order: SentOrder) => runExport(orderOf(order), report),
};
export type Tasks = typeof tasks;

serveTasks(tasks, (cause) => `The export failed: ${cause}.`);
