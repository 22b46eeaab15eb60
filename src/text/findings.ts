import { BENCHMARKS, scaleFor, verdictOf } from '../analysis/benchmarks';
import type { Estimate, Scope } from '../analysis/estimate';
import type { Finding, OverviewFinding } from '../analysis/findings/finding';
import type { Dimension } from '../analysis/overview/dimensions';
import type { Result } from '../analysis/result';
import { isLow, type Row } from '../analysis/row';
import { categoryScale } from '../study/order';
import type { Study } from '../study/study';
import { factsOf } from './facts';
import { estimateText, fixed, listOf, percent, plural, pText, quoted, range, whole, wordFor } from './format';
import { annotatorTestText, VERDICT_NAMES, verdictsText, verdictText } from './models';
import { coefficientName } from './names';
import { reasonText } from './reasons';
import { differenceText, rowNoun } from './overview';
import { categoriesIn, isMeasured, itemCount, sidesIn, subjectName } from './scope';
import { firstOf, rowName } from './rows';
import { orderText } from './weights';

export interface FindingText {
  title: string;
  text: string;
}

/** As the card prints it: with the decimals of the scale that judges it. */
const decimalsOf = ({ id }: Estimate): number => BENCHMARKS[scaleFor(id)].decimals;
const printed = (estimate: Estimate): string => fixed(estimate.value ?? 0, decimalsOf(estimate));

/** What to do about low agreement depends on who disagrees, and about what. */
function remedy(study: Study, scope: Scope): FindingText {
  const { proxy, retest, ai, stage } = factsOf(study);
  const advice = (title: string, text: string): FindingText => ({ title, text });
  if (proxy) return advice('Self and proxy often differ', 'One report cannot safely stand in for the other.');
  if (isMeasured(scope)) {
    return advice(
      'Error is large beside the differences between items',
      'Judge the error in its own units, under Details: reliability is also low when the items are much alike.',
    );
  }
  if (retest || scope.between === 'sessions')
    return advice(
      'The ratings did not repeat well',
      'Check whether the items could have changed in between.',
    );
  if (ai || scope.between === 'model')
    return advice(
      'The model often differs',
      'Read the items on which it does, and test any change on new items.',
    );
  if (scope.between === 'reference')
    return advice(
      'The rater often departs from the reference',
      'The accuracy under Details shows in which direction.',
    );
  return advice(
    'Agreement is low: clarify the criteria',
    `Go through the disagreements together and sharpen the criteria${stage === 'pilot' ? ', then' : '. If this was a pilot,'} pilot again on new items.`,
  );
}

function prevalenceText(study: Study, finding: Extract<Finding, { kind: 'prevalence' }>): FindingText {
  const { estimate, category, share, even, rare, isWarning } = finding;
  const { scope, pe } = estimate;
  const [categories, name] = [categoriesIn(study, scope), coefficientName(estimate)];
  const kind = scope.weights === 'unweighted' ? '' : 'weighted ';
  const chance = pe === undefined ? '' : `, so chance alone gives ${percent(pe, 0)} ${kind}agreement`;
  const title = `A dominant category is holding ${name} down`;
  const opening = `${quoted(categories[category])} makes up ${percent(share, 0)} of the ratings${chance}. With evenly used categories, the same agreement would score ${fixed(even)}, not ${printed(estimate)}.`;
  if (!rare) return { title, text: opening };
  const what = categories.length === 2 ? quoted(categories[1 - category]) : 'something else';
  const counts = `the raters between them flagged ${itemCount(study, rare.flagged)} as ${what} and agreed on ${whole(rare.agreed)}`;
  return isWarning
    ? {
        title: 'The raters seldom agree on the rare cases',
        text: `${opening} But ${counts}, so the low value is a real warning, and no other coefficient removes it.`,
      }
    : { title, text: `${opening} Report beside it that ${counts}.` };
}

export function findingText(study: Study, result: Result, finding: Finding): FindingText {
  const { estimate } = finding;
  const { scope } = estimate;
  const name = coefficientName(estimate);
  const side = (at: number): string => sidesIn(study, scope)[at];
  const category = (code: number): string => quoted(categoriesIn(study, scope)[code]);
  switch (finding.kind) {
    case 'undefined': {
      const advice = result.agreement
        ? ' Report the counts and the percent agreement, and say that it is undefined.'
        : '';
      return { title: `${name} is undefined`, text: `${reasonText(estimate)}${advice}` };
    }
    case 'model': {
      const { comparison } = finding;
      const test = comparison.test ? ` ${annotatorTestText(comparison.test)}` : '';
      return { title: VERDICT_NAMES[comparison.verdict], text: verdictText(study, comparison) + test };
    }
    case 'constant':
      return {
        title: `${side(finding.rater)} never varied`,
        text: `${side(finding.rater)} gave ${category(finding.category)} every time. Any agreement is then just what chance predicts, so Cohen’s kappa is 0. Report the counts, and rate a sample that holds more of the other categories.`,
      };
    case 'swapped': {
      const how = finding.exchanged
        ? `${listOf(finding.exchanged.map(category))} exchanged`
        : 'the scale reversed';
      return {
        title: 'The codes may be swapped',
        text: `Agreement is worse than chance. With ${how} for ${side(finding.rater)}, unweighted kappa would be ${fixed(finding.kappa)}. Check that both used the codes the same way round.`,
      };
    }
    case 'prevalence':
      return prevalenceText(study, finding);
    case 'ordered': {
      const variable = study.variables[scope.variables[0]];
      return {
        title: 'Near misses get no credit',
        text: `The categories look ordered (${orderText(variable.categories, categoryScale(variable))}), yet without weights a one-step miss counts as much as the largest. If they are a scale, choose Linear weights before judging the raters.`,
      };
    }
    case 'low': {
      const { title, text } = remedy(study, scope);
      const despite =
        result.estimate.id === estimate.id
          ? ''
          : `, although ${coefficientName(result.estimate)} can stay high`;
      const enough = fixed(finding.enough, decimalsOf(estimate));
      return {
        title,
        text: `${name} is ${printed(estimate)}, below the ${enough} that is commonly asked for${despite}. ${text}`,
      };
    }
    case 'bias': {
      const [more, less] = finding.raters.map(side);
      const pi = finding.pi === null ? '' : `; Scott’s pi, which gives it no credit, is ${fixed(finding.pi)}`;
      return {
        title: `${more} says ${category(finding.category)} more often`,
        text: `${plural(finding.counts[0], 'time')} against ${whole(finding.counts[1])} for ${less} (${pText(finding.p)}). Such bias lowers chance agreement, which can inflate Cohen’s kappa${pi}.`,
      };
    }
    case 'confusion':
      return {
        title: 'One pair of categories causes most disagreement',
        text: `${whole(finding.count)} of the ${whole(finding.disagreements)} disagreements are between ${listOf(finding.categories.map(category))}.`,
      };
    case 'imprecise': {
      const scale = scaleFor(estimate.id, study.settings.scale);
      const spans = verdictOf(estimate, scale)?.spans ?? [];
      const limits = estimate.interval ? range(estimate.interval, decimalsOf(estimate)) : '';
      return {
        title: `The sample is too small to tell ${spans.length > 1 ? `${spans[0]} from ${spans.at(-1)}` : 'much'}`,
        text: `With ${itemCount(study, scope.items)} the interval of ${name} runs from ${limits}. Give the interval with the label. “Plan a study” says how many would narrow it.`,
      };
    }
    case 'raterApart':
      return {
        title: `${subjectName(study, finding.apart.scope)} stands apart`,
        text: `Their kappa against the rest is ${printed(finding.apart)}, where the others typically reach ${fixed(finding.typical)}. Check whether they read the criteria the same way.`,
      };
    case 'weakCategory':
      return {
        title: `${category(finding.weakest.scope.category ?? 0)} is the hardest category to agree on`,
        text: `Its kappa is ${printed(finding.weakest)}, and every other one reaches ${fixed(finding.others)} or more.`,
      };
    default:
      return {
        title: 'Differences between clusters may pass for agreement',
        text: `${name} is ${printed(estimate)}, but with chance worked out within each cluster kappa is ${fixed(finding.within.value ?? 0)}. Small clusters also pull that figure down.`,
      };
  }
}

/** A row is flagged on the coefficient that its design calls for, so only then is its own value the reason. */
function weakRow(study: Study, by: Dimension, { estimate }: Row): string {
  const name = rowName(study, by, estimate);
  return isLow(estimate) ? `${name} (${printed(estimate)})` : name;
}

export function overviewFindingText(study: Study, by: Dimension, finding: OverviewFinding): FindingText {
  const noun = rowNoun(study, by);
  switch (finding.kind) {
    case 'needWork': {
      const { rows, total } = finding;
      return {
        title: `${whole(rows.length)} of ${plural(total, noun)} ${wordFor(rows.length, 'needs', 'need')} work`,
        text: `Agreement beyond chance is below what is commonly asked for: ${firstOf(rows.map((row) => weakRow(study, by, row)))}.`,
      };
    }
    case 'undefinedRows': {
      const names = finding.rows.map(({ estimate }) => rowName(study, by, estimate));
      const reasons = new Set(finding.rows.map(({ estimate }) => reasonText(estimate)));
      return {
        title: `${plural(names.length, noun)} ${wordFor(names.length, 'has', 'have')} no value`,
        text: `${firstOf(names)}. ${reasons.size === 1 ? [...reasons][0] : 'Choose one to see why.'}`,
      };
    }
    case 'groupsDiffer':
      return {
        title: `Agreement differs between the ${noun}s`,
        text: differenceText(study, by, finding.difference),
      };
    case 'models': {
      const total = finding.asGood.length + finding.worse.length + finding.unclear.length;
      return {
        title: `${whole(finding.asGood.length)} of ${plural(total, 'model')} shown to be as good as the people`,
        text: verdictsText((verdict) => finding[verdict].map((rater) => study.raters[rater])),
      };
    }
    default: {
      const { lowestWithin, highestBetween } = finding;
      return {
        title: 'The raters agree with themselves more than with each other',
        text: `Even the least consistent, ${subjectName(study, lowestWithin.scope)}, reaches ${printed(lowestWithin)}, while between raters the best session gives ${estimateText(highestBetween, decimalsOf(highestBetween))}. They may differ in method or threshold.`,
      };
    }
  }
}
