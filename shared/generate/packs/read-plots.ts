import { plotSchema, type Plotline } from '../../catalogue/plot';

/** The `plots` of a JSON pack. Each fault says which plot it is in, and where. */
export function readPlots(written: unknown = []): { plots: Plotline[]; faults: string[] } {
  if (!Array.isArray(written)) return { plots: [], faults: ['“plots” must be a list.'] };
  const read = written.map((each) => plotSchema.safeParse(each));
  return {
    plots: read.flatMap(({ data }) => data ?? []),
    faults: read.flatMap(({ error }, index) =>
      (error?.issues ?? []).map(({ path, message }) => {
        const where = path.map((step) => (typeof step === 'number' ? step + 1 : String(step)));
        return `${[`Plot ${index + 1}`, where.join(' ')].filter(Boolean).join(', ')}: ${message}.`;
      }),
    ),
  };
}
