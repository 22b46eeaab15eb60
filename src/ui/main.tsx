import { createRoot } from 'react-dom/client';
import './styles/base.css';
import './styles/kit.css';
import './styles/layout.css';
import './styles/print.css';
import { syncAddress } from '../state/address';
import { App } from './App';

syncAddress();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
