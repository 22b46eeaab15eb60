import type { OtherPrograms } from '../../analysis/otherPrograms';
import type { Study } from '../../study/study';
import { recipeCodeText, tableCodeText } from '../../text/otherPrograms';
import { coefficientCode, iccCode } from './ratings';
import { tableInPython, tableInR, tableInSpss } from './table';

export interface Snippet {
  language: 'R' | 'Python' | 'SPSS';
  code: string;
  /** What it computes, and whether that is the figure on the card. */
  about: string;
}

/** Code for the leading figure where there is any, and otherwise for the kappa of the pair in the grid. */
export function snippetsOf(study: Study, programs: OtherPrograms): Snippet[] {
  const { recipe, table } = programs;
  const icc = recipe.estimate.value === null ? undefined : iccCode(recipe);
  const own = recipe.estimate.value === null ? undefined : (icc ?? coefficientCode(recipe));
  const writers = { R: tableInR, Python: tableInPython, SPSS: tableInSpss };
  return (['R', 'Python', 'SPSS'] as const).flatMap((language) => {
    if (own && language !== 'SPSS') {
      const about = recipeCodeText(study, programs, icc?.isWhole === false ? icc.items : undefined);
      return { language, code: own[language], about };
    }
    return table
      ? { language, code: writers[language](table.data), about: tableCodeText(programs, table) }
      : [];
  });
}
