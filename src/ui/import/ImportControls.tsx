import { useEffect, useRef, useState, type ReactElement } from 'react';
import { importFiles, importText, prepareImport } from '../../state/importing';
import './import.css';
import { RatingsBox } from './RatingsBox';

const isField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('input:not([type=file], [type=checkbox], [type=radio], [type=range]), textarea');

function importTransfer(data: DataTransfer | null): void {
  // Spreadsheets put a picture of the cells on the clipboard beside their text.
  const files = Array.from(data?.files ?? []).filter(({ type }) => !type.startsWith('image/'));
  if (files.length > 0) importFiles(files);
  else importText(data?.getData('text/plain') ?? '');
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
    if (!event.defaultPrevented && !isField(event.target)) importTransfer(event.clipboardData);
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
  const [isOpen, setOpen] = useState(false);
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
      <div hidden={!isOpen}>
        <RatingsBox
          ref={box}
          label="Ratings"
          placeholder={'A column for each rater, such as\nInclude, Include\nExclude, Include'}
          onText={importText}
        />
      </div>
    </div>
  );
}
