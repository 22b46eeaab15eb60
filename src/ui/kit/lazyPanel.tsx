import { useEffect, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { Alert } from './Alert';
import { Boundary } from './Boundary';

/** A component whose code is fetched once it is on the page, with its own error boundary and a retry. */
export function lazyPanel<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  placeholder: ReactNode = (
    <p className="muted" aria-busy>
      Loading…
    </p>
  ),
): ComponentType<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;
  return function LazyPanel(props: Props): ReactElement {
    const [module, setModule] = useState(loaded);
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      if (module || failed) return;
      load().then(
        (result) => setModule((loaded = result)),
        () => setFailed(true),
      );
    }, [module, failed]);
    if (failed)
      return (
        <Alert onRetry={() => setFailed(false)}>This part could not be loaded. Your data are intact.</Alert>
      );
    return <Boundary>{module ? <module.default {...props} /> : placeholder}</Boundary>;
  };
}
