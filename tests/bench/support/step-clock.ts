const STEPS = 40;

/** The mean time of `act(step)` in the page, each step waiting until a frame has been drawn. */
export async function timeSteps(page, act: (step: number) => unknown): Promise<number> {
  const action = await page.evaluateHandle(`({ act: ${act} })`);
  const round = () =>
    action.evaluate(async ({ act }, steps) => {
      const start = performance.now();
      for (let step = 0; step < steps; step++) {
        act(step);
        await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
      }
      return (performance.now() - start) / steps;
    }, STEPS);
  // The first round is for the compiler to warm to the code.
  await round();
  return round();
}
