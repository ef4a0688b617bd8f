import type { FigureGroup } from '../../shared/describe/fact';

function numbersOf({ figures }: FigureGroup): string {
  return JSON.stringify(figures.map((figure) => ({ ...figure, reason: '' })));
}

/** The two directions of a barrier as one group, where no number tells them apart. */
export function eitherWay(groups: FigureGroup[]): FigureGroup[] {
  const [there, back] = groups;
  if (!there || !back || numbersOf(there) !== numbersOf(back)) return groups;
  const figures = there.figures.map((figure, index) => {
    const reasonBack = back.figures[index]?.reason;
    return reasonBack === figure.reason
      ? figure
      : { ...figure, reason: `${there.title}: ${figure.reason}\n${back.title}: ${reasonBack}` };
  });
  return [{ title: 'Either way', figures }];
}
