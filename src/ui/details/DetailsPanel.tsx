import type { ReactElement, ReactNode } from 'react';
import type { RaterDetails } from '../../analysis/details/raters';
import type { Analysis } from '../../analysis/studyAnalysis';
import { detailSections } from '../../report/detailSections';
import { useAnalysis } from '../../state/results';
import { changeSettings, useStudy } from '../../state/store';
import type { Study } from '../../study/study';
import { findingText } from '../../text/findings';
import { scopeText } from '../../text/scope';
import { Disclosure } from '../kit/Disclosure';
import { ModelChoices } from '../kit/ModelChoices';
import { PairPicker } from '../kit/PairPicker';
import { Pending } from '../kit/Pending';
import { PositivePicker } from '../kit/PositivePicker';
import { Section } from '../kit/Section';
import './details.css';
import { Pairs } from './Pairs';
import { RaterKinds } from './RaterKinds';

interface DetailsProps {
  study: Study;
  analysis: Analysis;
}

function ComparedPairs({ paired, shown }: RaterDetails): ReactElement {
  const { raters, settings } = useStudy();
  const pairs = settings.comparedPairs ?? paired.pairs;
  const options = shown.map((value) => ({ value, label: raters[value] }));
  return (
    <>
      <PairPicker
        labels={['First pair, one rater', 'First pair, the other']}
        options={options}
        pair={pairs[0]}
        onChange={(pair) => changeSettings({ comparedPairs: [pair, pairs[1]] }, 'comparedPairs')}
      />
      <PairPicker
        labels={['Second pair, one rater', 'Second pair, the other']}
        options={options}
        pair={pairs[1]}
        onChange={(pair) => changeSettings({ comparedPairs: [pairs[0], pair] }, 'comparedPairs')}
      />
    </>
  );
}

/** The choices that a section's figures depend on. */
function choicesFor(id: string | undefined, { result, model, accuracy, raters }: Analysis): ReactNode {
  const isYesNo = result.shares.length === 2;
  if (id === 'model') return <ModelChoices hasTest={!!model?.test} />;
  if (id === 'paired')
    return raters && result.estimate.scope.between !== 'sessions' && <ComparedPairs {...raters} />;
  const needsPositive = id === 'accuracy' || (id === 'categories' && isYesNo && !accuracy);
  return (
    needsPositive && (
      <div className="row">
        <PositivePicker />
      </div>
    )
  );
}

function Details({ study, analysis }: DetailsProps): ReactElement {
  const { result, findings, raters } = analysis;
  const scope = scopeText(study, result.estimate.scope);
  return (
    <>
      {scope && <p className="muted">For the open result: {scope}.</p>}
      <div className="details">
        {findings.length > 0 && (
          <div className="stack">
            <h3>What stands out</h3>
            {findings.map((finding) => {
              const { title, text } = findingText(study, result, finding);
              return (
                <p key={finding.kind}>
                  <strong>{title}.</strong> {text}
                </p>
              );
            })}
          </div>
        )}
        {detailSections(study, analysis).map((section) =>
          section.id === 'pairs' && raters ? (
            <Pairs key={section.id} study={study} result={result} raters={raters} section={section} />
          ) : (
            <Section key={section.id} section={section}>
              {choicesFor(section.id, analysis)}
            </Section>
          ),
        )}
      </div>
    </>
  );
}

export default function DetailsPanel(): ReactElement {
  const study = useStudy();
  return (
    <>
      {!study.unnamedRaters && study.raters.length > 1 && (
        <div className="screen-only">
          <Disclosure title="Is a rater an AI model or a reference standard?" startOpen={!!study.kinds}>
            <RaterKinds />
          </Disclosure>
        </div>
      )}
      <Pending job={useAnalysis()}>{(analysis) => <Details study={study} analysis={analysis} />}</Pending>
    </>
  );
}
