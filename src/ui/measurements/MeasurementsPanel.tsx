import type { ReactElement } from 'react';
import { blandAltmanSection, iccSection } from '../../report/group/measurementSections';
import { alphaSection } from '../../report/group/raterSections';
import { useDetails } from '../../state/results';
import { useStudy } from '../../state/store';
import { ICCS } from '../../study/settings';
import { Pending } from '../kit/Pending';
import { Section } from '../kit/Section';
import { IccQuestions } from './IccQuestions';
import './measurements.css';

export default function MeasurementsPanel(): ReactElement {
  const study = useStudy();
  const job = useDetails();
  return (
    <Pending job={job}>
      {({ group, headline }) => {
        if (!group?.measurements) return null;
        const { isCrossed } = group.measurements.layout;
        const leading = ICCS.find((id) => id === headline.coefficient.id);
        return (
          <>
            <IccQuestions
              id={leading ?? (isCrossed ? 'icc2' : 'icc1')}
              isCrossed={isCrossed}
              leads={!!leading}
            />
            {[iccSection(group), blandAltmanSection(study, group), alphaSection(group)].map(
              (section) => section && <Section key={section.heading} section={section} />,
            )}
          </>
        );
      }}
    </Pending>
  );
}
