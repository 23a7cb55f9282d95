import { render } from 'preact';
import './base.css';
import './parts/parts.css';
import { App } from './app.tsx';
import { saveForOffline } from './device/offline.ts';

saveForOffline();
render(<App />, document.getElementById('app') ?? document.body);
