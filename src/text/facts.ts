import type { ReportFacts } from '../study/settings/report';
import type { Study } from '../study/study';

/** Which facts the design leaves open. The form asks for no others, and the text uses no others. */
export function openFacts(study: Study): Record<keyof ReportFacts, boolean> {
  const { raters, kinds, sessions, unnamedRaters, groups, variables, settings } = study;
  const { retest, ai, proxy } = settings.facts ?? {};
  const isUndescribed = !kinds && !sessions && !unnamedRaters;
  const isPair = isUndescribed && raters.length === 2;
  const isOneSided = (isUndescribed && retest) || (isPair && proxy) || raters.length === 1;
  const isJudged = variables.some(({ measurements }) => !measurements) && !isOneSided;
  const isOneRound = isJudged && !groups?.areStages && !sessions;
  return {
    itemKind: true,
    raterKind: !isOneSided && !(isPair && ai),
    retest: isUndescribed,
    ai: isPair,
    proxy: isPair,
    independent: true,
    stage: isOneRound && variables.some(({ sets, measurements }) => !sets && !measurements),
    pilotItems: isOneRound,
    pilotKappa: isOneRound,
    resolution: isJudged,
  };
}

export function factsOf(study: Study): ReportFacts {
  const open = openFacts(study);
  const given = Object.entries(study.settings.facts ?? {});
  return Object.fromEntries(given.filter(([fact]) => open[fact as keyof ReportFacts]));
}

/** Self and proxy, a person and a model, or two occasions are no sample of raters, so there are no others like them. */
export function couldHaveOtherRaters(study: Study): boolean {
  const { proxy, ai, retest } = factsOf(study);
  return !(proxy || ai || retest);
}
