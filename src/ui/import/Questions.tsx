import type { ReactElement } from 'react';
import { changeReading } from '../../state/importRunner';
import type { Account } from '../../study/readingOutcome';
import { answerText, noticeText, questionText } from '../../text/reading/questions';
import { Radios } from './Choices';

/** The doubts and notices that follow from the roles now chosen. */
export function Questions({ account }: { account?: Account }): ReactElement {
  return (
    <>
      {account?.notices.map(noticeText).map((text) => (
        <p key={text} className="note">
          {text}
        </p>
      ))}
      {account?.questions.map(({ doubt, answers, current }, at) => (
        <Radios
          key={at}
          legend={questionText(doubt)}
          labels={answers.map(({ effect }) => answerText(effect, doubt))}
          chosen={current}
          onChoose={(answer) => changeReading(answers[answer].reading)}
        />
      ))}
    </>
  );
}
