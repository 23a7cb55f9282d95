import { render } from 'preact';
import './base.css';
import './parts/parts.css';
import { App } from './app.tsx';

render(<App />, document.getElementById('app') ?? document.body);
