import { useId, useRef, type ReactElement, type Ref } from 'react';

const TYPING_PAUSE_MS = 500;
/** Laying out a longer text in the box would freeze the page. */
const LONGEST_SHOWN = 50_000;

interface RatingsBoxProps {
  ref?: Ref<HTMLTextAreaElement>;
  label: string;
  placeholder?: string;
  /** `isEdit`: the text is a changed form of what the box held before. */
  onText: (text: string, isEdit: boolean) => void;
}

/** Passes on its text at once after a paste, and at a pause in typing. The text stays in the box. */
export function RatingsBox({ ref, label, placeholder, onText }: RatingsBoxProps): ReactElement {
  const id = useId();
  const last = useRef({ timer: 0, text: '', isFresh: true });
  const noteReplacement = ({ selectionStart, selectionEnd, value }: HTMLTextAreaElement): void => {
    last.current.isFresh ||= selectionEnd - selectionStart === value.length;
  };
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea
        ref={ref}
        id={id}
        rows={4}
        wrap="off"
        spellCheck={false}
        placeholder={placeholder}
        onBeforeInput={({ currentTarget }) => noteReplacement(currentTarget)}
        onPaste={(event) => {
          const text = event.clipboardData.getData('text/plain');
          if (text.length <= LONGEST_SHOWN) return noteReplacement(event.currentTarget);
          event.preventDefault();
          clearTimeout(last.current.timer);
          event.currentTarget.value = '';
          onText(text, false);
        }}
        onChange={({ target: { value } }) => {
          const state = last.current;
          const isTyped = Math.abs(value.length - state.text.length) === 1;
          state.text = value;
          clearTimeout(state.timer);
          const send = (): void => {
            onText(value, !state.isFresh);
            state.isFresh = false;
          };
          if (isTyped) state.timer = window.setTimeout(send, TYPING_PAUSE_MS);
          else send();
        }}
      />
    </div>
  );
}
