import { numberIn } from './labels';
import { openVariable, type Study, type Variable } from './study';

/** The numbers that the labels are, where there are three or more and each still stands for itself. */
export function scoresAsNumbers({ categories, merges = [], sets }: Variable): Float64Array | undefined {
  const numbers = categories.map(numberIn).filter((number) => number !== undefined);
  const isScale = categories.length > 2 && new Set(numbers).size === categories.length;
  return isScale && merges.length === 0 && !sets ? Float64Array.from(numbers) : undefined;
}

/** Reads the open variable, and those on the same scale, as measurements or as categories. The codes stay. */
export function withMeasurements(study: Study, areMeasured: boolean): Study {
  const scale = JSON.stringify(openVariable(study).categories);
  const variables = study.variables.map((variable): Variable => {
    if (variable.categories.length === 0 || JSON.stringify(variable.categories) !== scale) return variable;
    return { ...variable, measurements: areMeasured ? scoresAsNumbers(variable) : undefined };
  });
  return { ...study, variables, settings: { ...study.settings, headline: undefined } };
}
