import type { ReactElement } from 'react';
import { changeSettings, changeStudy, endStep, revertStep, useStudy } from '../../state/store';
import { raterRenamed } from '../../study/raterEdits';
import { variableName, type Study } from '../../study/study';
import { PROBLEMS } from '../../text/messages/entries';
import { Select, TextField } from '../kit/fields';

/** A crowd's workers are never named in a report. */
const MOST_NAMED = 100;

const variableRenamed = (study: Study, at: number, name: string): Study => ({
  ...study,
  variables: study.variables.with(at, { ...study.variables[at], name }),
});

function nameFields(noun: string, names: string[], rename: typeof raterRenamed): ReactElement[] {
  return names.slice(0, MOST_NAMED).map((name, at) => {
    const label = `Name of ${noun} ${at + 1}`;
    const problemWith = (text: string): string | undefined => {
      if (!text.trim()) return PROBLEMS.noName;
      return names.some((one, other) => other !== at && one === text.trim()) ? PROBLEMS.nameTaken : undefined;
    };
    return (
      <TextField
        key={label}
        label={label}
        value={name}
        problemWith={problemWith}
        onFocus={endStep}
        onChange={(text) => changeStudy((study) => rename(study, at, text.trim()), label)}
        onRevert={() => revertStep(label)}
      />
    );
  });
}

/** A name given here is the study's own, so the page, the report and the exports cannot differ in it. */
export function NamesForm(): ReactElement {
  const study = useStudy();
  const { variables, raters, unnamedRaters, settings } = study;
  const variableNames = variables.length > 1 ? variables.map((_, at) => variableName(study, at)) : [];
  return (
    <>
      <Select
        label="Decimals"
        value={settings.decimals}
        options={[
          { value: undefined, label: 'As is customary' },
          ...([2, 3, 4] as const).map((value) => ({ value, label: String(value) })),
        ]}
        onChange={(decimals) => changeSettings({ decimals })}
      />
      {nameFields('variable', variableNames, variableRenamed)}
      {nameFields('rater', unnamedRaters ? [] : raters, raterRenamed)}
    </>
  );
}
