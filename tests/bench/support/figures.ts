/** A benchmark file exports `measure(): Promise<Figure[]>`. */
export interface Figure {
  /** Unique among all benchmarks and ending in its unit, such as `open_5000_frames_ms`. */
  name: string;
  value: number;
  atMost?: number;
  atLeast?: number;
}

export function percentile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (samples: number[]) => percentile(samples, 0.5);

/** The median time of a job, in milliseconds. */
export async function medianMs(job: () => unknown, runs = 5): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await job();
    times.push(performance.now() - start);
  }
  return median(times);
}
