import { useEffect, useRef, useState, type ReactElement } from 'react';
import { importFiles, importText, prepareImport } from '../../state/importing';
import { lazyPanel } from '../kit/lazyPanel';
import './import.css';

const RatingsBox = lazyPanel(() => import('./RatingsBox'));

const isField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('input:not([type=file], [type=checkbox], [type=radio], [type=range]), textarea');

function importTransfer(data: DataTransfer | null): void {
  if (!data) return;
  const files = Array.from(data.files);
  const text = data.getData('text/plain');
  // Spreadsheets put a picture of the cells on the clipboard beside their text.
  if (text === '' || files.some(({ type }) => !type.startsWith('image/'))) return importFiles(files);
  // The event's own data are gone by the time that their reader has loaded.
  const copy = new DataTransfer();
  for (const type of ['text/plain', 'text/html']) copy.setData(type, data.getData(type));
  import('../kit/clipboard').then(
    ({ pastedText }) => importText(pastedText(copy)),
    () => importText(text),
  );
}

/** Imports whatever is pasted or dropped outside a field, and files dropped anywhere. */
function listenToPage(): () => void {
  const listeners = new AbortController();
  const takesDrop = ({ target, dataTransfer }: DragEvent): boolean =>
    !isField(target) || !!dataTransfer?.types.includes('Files');
  let dragsOwnText = false;
  const onDrag = (event: DragEvent): void => {
    if (dragsOwnText || !takesDrop(event)) return;
    event.preventDefault();
    if (event.type === 'drop') importTransfer(event.dataTransfer);
    else prepareImport();
  };
  const onPaste = (event: ClipboardEvent): void => {
    const { defaultPrevented, target, clipboardData } = event;
    const isForField = isField(target) && clipboardData?.getData('text/plain') !== '';
    if (!defaultPrevented && !isForField) importTransfer(clipboardData);
  };
  const options = { signal: listeners.signal };
  addEventListener('paste', onPaste, options);
  addEventListener('dragover', onDrag, options);
  addEventListener('drop', onDrag, options);
  addEventListener('dragstart', () => (dragsOwnText = true), options);
  addEventListener('dragend', () => (dragsOwnText = false), options);
  return () => listeners.abort();
}

export function ImportControls(): ReactElement {
  /** Undefined until it is first opened. Once hidden, the box keeps its text. */
  const [isOpen, setOpen] = useState<boolean>();
  const box = useRef<HTMLTextAreaElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(listenToPage, []);
  useEffect(() => {
    if (isOpen) box.current?.focus();
  }, [isOpen]);
  return (
    <div className="stack">
      <div className="row import-controls" onPointerEnter={prepareImport} onFocus={prepareImport}>
        <button
          ref={opener}
          className="primary"
          onClick={() => (isOpen ? box.current?.focus() : setOpen(true))}
        >
          Paste ratings
        </button>
        <label className="button file-button">
          Open files
          <input
            type="file"
            multiple
            onChange={({ target }) => {
              importFiles(Array.from(target.files ?? []));
              target.value = '';
            }}
          />
        </label>
        {isOpen ? (
          <button
            className="quiet"
            onClick={() => {
              setOpen(false);
              opener.current?.focus();
            }}
          >
            Hide the box
          </button>
        ) : (
          <span className="muted">CSV, Excel, Rayyan, Covidence and more</span>
        )}
      </div>
      <div hidden={!isOpen}>{isOpen !== undefined && <RatingsBox ref={box} />}</div>
    </div>
  );
}
