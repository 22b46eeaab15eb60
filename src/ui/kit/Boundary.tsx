import { Component, type ReactNode } from 'react';
import { Alert } from './Alert';

interface BoundaryProps {
  children: ReactNode;
  onRetry?: () => void;
}

/** Keeps a failure in one part from taking the page with it. */
export class Boundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  private readonly retry = (): void => {
    this.props.onRetry?.();
    this.setState({ failed: false });
  };

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return <Alert onRetry={this.retry}>This part could not be shown. Your data are intact.</Alert>;
  }
}
