import { useId, useRef, type ClipboardEvent, type ReactElement, type Ref } from 'react';
import { importText } from '../../state/importing';
import { pastedText } from '../kit/clipboard';

const TYPING_PAUSE_MS = 500;
/** Laying out a longer text in the box would freeze the page. */
const LONGEST_SHOWN = 50_000;

/** Imports its text at once after a paste, and at a pause in typing. The text stays in the box. */
export default function RatingsBox({ ref }: { ref: Ref<HTMLTextAreaElement> }): ReactElement {
  const id = useId();
  /** `isFresh`: all the text has been replaced since it was last imported, so it is no edit of that. */
  const last = useRef({ timer: 0, length: 0, isFresh: true });

  const noteReplacement = ({ selectionStart, selectionEnd, value }: HTMLTextAreaElement): void => {
    last.current.isFresh ||= selectionEnd - selectionStart === value.length;
  };
  const onText = (text: string): void => {
    const state = last.current;
    const isTyped = Math.abs(text.length - state.length) === 1;
    state.length = text.length;
    clearTimeout(state.timer);
    const send = (): void => {
      importText(text, !state.isFresh);
      state.isFresh = false;
    };
    if (isTyped) state.timer = window.setTimeout(send, TYPING_PAUSE_MS);
    else send();
  };
  const onPaste = (event: ClipboardEvent<HTMLTextAreaElement>): void => {
    const { clipboardData, currentTarget: box } = event;
    const text = pastedText(clipboardData);
    noteReplacement(box);
    if (text.length > LONGEST_SHOWN) {
      event.preventDefault();
      clearTimeout(last.current.timer);
      box.value = '';
      importText(text);
    } else if (text !== clipboardData.getData('text/plain')) {
      event.preventDefault();
      box.setRangeText(text, box.selectionStart, box.selectionEnd, 'end');
      // React must see the change now, or it reports it again when the box loses the focus.
      box.dispatchEvent(new Event('input', { bubbles: true }));
    }
  };

  return (
    <div className="field">
      <label htmlFor={id}>Ratings</label>
      <textarea
        ref={ref}
        id={id}
        autoFocus
        rows={4}
        wrap="off"
        spellCheck={false}
        placeholder={'A column for each rater, such as\nInclude, Include\nExclude, Include'}
        onBeforeInput={({ currentTarget }) => noteReplacement(currentTarget)}
        onPaste={onPaste}
        onChange={({ target }) => onText(target.value)}
      />
    </div>
  );
}
