import type { ReactElement, ReactNode } from 'react';

interface AlertProps {
  children: ReactNode;
  onRetry?: () => void;
  onDismiss?: () => void;
}

export function Alert({ children, onRetry, onDismiss }: AlertProps): ReactElement {
  return (
    <div className="alert">
      <div role="alert">{children}</div>
      {onRetry && <button onClick={onRetry}>Try again</button>}
      {onDismiss && <button onClick={onDismiss}>Dismiss</button>}
    </div>
  );
}
